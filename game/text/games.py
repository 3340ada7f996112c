"""The words of My games."""

from dataclasses import replace

from qubic.engine.errors import quote
from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.position import Side
from qubic.game.model.game import Game
from qubic.game.model.tally import Tally
from qubic.game.text import common, words

TITLE = "My games"
OPENING = "My games."
SHOW = "Show"
TABS = {"games": "Games", "record": "Record", "transfer": "Transfer"}

NO_GAMES = "No games yet"
NO_GAMES_NOTE = "Every game that you play is kept here, on this device, finished or not."
NEWER = "Newer games"
OLDER = "Older games"
DELETE = "Delete"
UNDO = "Undo"
DELETED = "Game deleted."
RESTORED = "The game is back."
NOT_DELETED = "The game could not be deleted: storage is closed to the game."
COPY = "Copy"
EXPORT_ALL = "Export all"
COPY_ALL = "Copy all"
COPIED = "Copied as text."
NOT_COPIED = "The text could not be copied. Export it as a file instead."

RECORD = "Your record"
ALL_BOARDS = "All boards"
PREVIOUS_BOARD = "Record of the previous board"
NEXT_BOARD = "Record of the next board"
RESULTS = ("Won", "Drawn", "Lost")

BACK_UP = "Back up"
BACK_UP_NOTE = "One file with your games, puzzles and settings"
IMPORT = "Import or restore"
IMPORT_NOTE = "Choose saved games or a backup, or drop files here."
CHOOSE_FILE = "Choose a file"
PASTE = "Paste games"
PASTE_HERE = "Or paste games here"
DROP_FILE = "Drop the file on this window to import it."
CHECK_IMPORT = "Before importing"
SAVE_LIST = "Save this list"
CANCEL = "Cancel"
LAST_POSITION = "The last position"


def verdict(game: Game) -> str:
    """Who plays, and how it stands or ended."""
    winner, you = game.winner, game.you
    if you is not None:
        other = words.side_title(game, you.other)
        if not game.is_over:
            return f"Your move against {other}" if game.awaits_player else _waiting(game, other)
        if winner is None:
            return f"You and {other} drew"
        return f"You beat {other}" if winner is you else f"You lost to {other}"
    x, o = (words.side_title(game, side) for side in Side)
    if winner is not None:
        return f"{x} beat {o}" if winner is Side.X else f"{o} beat {x}"
    return f"{x} and {o} drew" if game.is_over else f"{x} against {o}, unfinished"


def heading(game: Game) -> str:
    """Above a picture that others may see, so nobody is "you"."""
    if game.moves:
        return verdict(replace(game, imported=True, seat=None))
    return "A set-up position" if game.is_over else f"{game.to_move.name} to move"


def _waiting(game: Game, other: str) -> str:
    return f"Send your move to {other}" if game.unsent else f"Waiting for {other}"


def details(game: Game, unsaved: bool) -> str:
    return common.facts(
        "Not saved" if unsaved else "",
        words.board_title(parse_board(game.record.board)),
        words.moves(len(game.moves)),
        game.record.date.replace(".", "-"),
        f"version {game.fork + 1}" if game.fork else "",
        _kind(game),
    )


def _kind(game: Game) -> str:
    if game.imported:
        return "imported"
    if game.seat is not None:
        return "not yet sent" if game.unsent and game.is_over else "by link"
    if game.record.setup:
        return "from a set-up"
    if game.you is None or not (game.took_back or game.hinted):
        return ""
    if game.took_back and game.hinted:
        return "with take-backs and hints"
    return "with take-backs" if game.took_back else "with hints"


def described(game: Game, unsaved: bool) -> str:
    """A game's row, read aloud."""
    return common.sentences(f"{verdict(game)}.", details(game, unsaved))


def delete_game(number: int) -> str:
    return f"Delete game {number}"


def undelete_game(number: int) -> str:
    return f"Undo deleting game {number}"


def open_game(number: int) -> str:
    return f"Open game {number}"


def review_game(number: int) -> str:
    return f"Review game {number}"


def more_for_game(number: int) -> str:
    return f"More for game {number}"


def export_game(number: int) -> str:
    return f"Export game {number}"


def copy_game(number: int) -> str:
    return f"Copy game {number}"


def turned_to(page: int, pages: int) -> str:
    return f"Page {page} of {pages}."


def tally(level: str, count: Tally) -> str:
    results = (
        f"{words.player_title(level)}: {count.won} won, {count.drawn} drawn, {count.lost} lost"
    )
    return f"{results}. {helped(count)}" if helped(count) else results


def helped(count: Tally) -> str:
    """Which of the wins had help."""
    if count.took_back and count.hinted:
        return f"Wins: {count.took_back:,} with take-backs, {count.hinted:,} with hints"
    if count.took_back:
        return f"Wins: {count.took_back:,} with take-backs"
    return f"Wins: {count.hinted:,} with hints" if count.hinted else ""


def record_of(board: str | None) -> str:
    return words.board_title(parse_board(board)) if board else ALL_BOARDS


def reading(count: int) -> str:
    if count <= 1:
        return "Reading… 1 game" if count else "Reading…"
    return f"Reading… {count:,} games"


def imported(added: int, skipped: int) -> str:
    new = "Imported 1 game." if added == 1 else f"Imported {added:,} games."
    old = "1 was already here." if skipped == 1 else f"{skipped:,} were already here."
    return common.sentences(new, old if skipped else "")


def left_out(count: int) -> str:
    return "1 could not be read." if count == 1 else f"{count:,} could not be read."


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def findings(good: int, bad: int, doubtful: int) -> str:
    """What a file holds, above the list of its faults and warnings."""
    if not good:
        return f"None of the {bad:,} games can be read."
    return common.sentences(
        f"{_games(good)} can be imported.",
        f"{_games(bad)} can’t be read, and will be left out." if bad else "",
        f"{_games(doubtful)} may not be what was meant." if doubtful else "",
    )


def in_file(name: str, question: str) -> str:
    """`name` is given where there are several files."""
    return f"In {quote(name)}: {question}" if name else question


def import_them(count: int) -> str:
    return f"Import {_games(count)}"


def unlisted(count: int) -> str:
    return f"And {count:,} more. The saved list has them all."


def restored(added: int) -> str:
    games = "1 game was added." if added == 1 else f"{added:,} games were added."
    return common.sentences("The backup is restored, with its puzzles and settings.", games)


def refused(why: str, name: str) -> str:
    """`name` is given where there were several files."""
    nothing = f"Nothing was imported from {quote(name)}." if name else "Nothing was imported."
    return common.sentences(nothing, why)
