"""The players: who each is, what each is doing, their scores, and a computer's work."""

from qubic.engine.rules.position import Side
from qubic.game.screens.play.state import PlayState
from qubic.game.text import play, words
from qubic.game.ui.layout import Centre, Column, FirstFit, Grow, Node, Row, evenly
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, ROOM, SMALL, TIGHT, TITLE, WIDE
from qubic.game.ui.widgets import Behind, Divider, Name, Piece, Said, Text, Tone, side_tone


def cards(screen: PlayState) -> Node:
    """One above the other on a wide page, and otherwise side by side in a header."""
    if screen.wide:
        rows = (_card(screen, side, LEAD, NOTE, TITLE + GAP) for side in Side)
        return Column(*rows, Divider(), gap=ROOM)
    usual = evenly(_card(screen, side, BODY, SMALL, TITLE) for side in Side)
    return FirstFit(
        usual, evenly((_card(screen, side, SMALL, SMALL, ROOM) for side in Side), TIGHT)
    )


def _card(screen: PlayState, side: Side, large: float, small: float, piece: float) -> Node:
    game = screen.session.game
    position, score = screen.session.position, game.score
    active = side is (game.winner if game.is_over else game.to_move)
    name, status, wins = (
        words.side_title(game, side),
        _status(screen, side),
        (score.x, score.o)[side],
    )
    tone: Tone = side_tone(side) if active else "muted"
    lines = Column(Name(name, large, bold=True), Text(status, small, tone, bold=active), gap=0)
    tally = Text(str(wins), TITLE if screen.wide else max(large, BODY), bold=True)
    if screen.wide:
        row = Row(Piece(position.board, side, piece), Grow(lines), tally, gap=ROOM)
    else:
        counted = score.x or score.o or score.draws
        parts = (
            Piece(position.board, side, piece),
            Centre(lines, None, None),
            tally if counted else None,
        )
        row = Row(Grow() if side else None, *parts, gap=GAP if piece > WIDE else TIGHT)
    return Behind(
        Said(f"card:{side.name}", play.player(game.names[side] or name, side, status, wins)), row
    )


def _status(screen: PlayState, side: Side) -> str:
    session = screen.session
    game, position = session.game, session.position
    if screen.looking_back and side is position.to_move:
        state = "looking"
    elif side is game.resigner:
        state = "resigned"
    elif game.is_over:
        state = "draw" if game.winner is None else "won" if game.winner is side else "lost"
    elif side is not position.to_move:
        if position.moves and side is not screen.told_winner:
            return play.played(position.board, position.moves[-1])
        state = "proved" if position.moves else "second"
    elif game.awaits_player:
        state = "turn"
    elif game.seat is not None:
        state = "waiting"
    else:
        state = "failed" if session.failure else "thinking" if session.thinking else "paused"
    return play.STATUS[state]


def work(screen: PlayState) -> Node:
    """Two computers' last and total nodes, side by side."""

    def column(side: Side) -> Node:
        effort, total = screen.session.work_of(side)
        last = play.last_nodes(effort) if effort else play.NO_SEARCH
        size, tone = NOTE if screen.wide else SMALL, side_tone(side)
        lines = (Text(line, size, tone, align="centre") for line in (last, play.total_nodes(total)))
        said = play.work(words.side_title(screen.session.game, side), effort, total)
        piece = None if screen.upright else Piece(screen.session.position.board, side, ROOM + TIGHT)
        column = Centre(Column(piece, *lines, gap=0), height=None)
        return Behind(Said(f"work:{side.name}", said), column)

    return evenly(map(column, Side), WIDE if screen.wide else GAP)
