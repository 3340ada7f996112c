"""The words of a game by link, and of what a link can mean for a kept game."""

from qubic.game.model.arrival import News
from qubic.game.model.game import Game
from qubic.game.text import common, words
from qubic.game.text.letters import drawable

SEND = "Send the link"
SEND_AGAIN = "Send again"
THE_LINK = "The link for your friend"
COACH_WAITS = "Hints, analysis and review wait until a game by link is over."
ALREADY_SENT = "That move has been sent, so it stands."

_NEWS = {
    News.MOVED_FOR_YOU: "This link has a move of yours that wasn’t made on this device.",
    News.STALE: "That link is out of date. Here is the newer position.",
    News.EARLIER: "That link is an earlier move of this game.",
    News.FRIENDS_SEAT: "You sent this link, so a move here would be your friend’s.",
}


def _friend(game: Game) -> str:
    """Their name, if they have one."""
    return "" if game.seat is None else drawable(game.names[game.seat.other])


def news(game: Game, what: News | None) -> str:
    if what is not News.DIVERGED:
        return _NEWS.get(what, "") if what else ""
    if game.seat is None:
        return "This link differs from the game that you have. Both versions are in My games."
    return "This link rewrites earlier moves. Both versions are in My games."


def waiting(game: Game) -> str:
    """Between the player's move and the friend's reply."""
    name = _friend(game)
    if game.unsent or not game.line:
        return f"Now send the link to {name}." if name else "Now send the link to your friend."
    if name:
        return f"Waiting for {name}. Open the link that comes back."
    return "Waiting for your friend. Open the link that comes back."


def sending(game: Game, outcome: str) -> str:
    name = _friend(game)
    if outcome == "copied":
        paste = (
            f"Paste it in a chat with {name}." if name else "Paste it in a chat with your friend."
        )
        return common.sentences(common.LINK_COPIED, paste)
    return {
        "shared": "Link shared.",
        "cancelled": "The link was not sent.",
        "failed": "The link could not be copied. Copy it from this box.",
    }[outcome]


def invitation(game: Game) -> str:
    """What goes with the link, from the player to the friend. It doesn't give the result away."""
    title = words.board_title(game.position.board)
    if game.is_over:
        return f"See how our game of {title} ended:"
    if len(game.moves) > 1:
        return f"Your move in our game of {title}:"
    return (
        f"A rematch of {title}? Your move:"
        if any(game.earlier)
        else f"Play {title} with me! Your move:"
    )
