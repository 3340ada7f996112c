"""The manager's end: a Gomocup engine as the player of one game."""

from qubic.engine.errors import QubicError, quote
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.tools.arena.faults import Forfeit, printable
from qubic.tools.arena.gomocup.points import LINE_LENGTH, OPPONENTS, OWN, read_point, write_point
from qubic.tools.arena.program import Program

_UNLIMITED = 2**31 - 1
"""The protocol's `time_left` where only the turns are timed."""


def check_board(board: Board) -> None:
    if board.is_cube or board.gravity or board.k != LINE_LENGTH:
        raise QubicError(
            "A pbrain: engine plays five in a row on a flat board without gravity, "
            f"not {board.name}. Add --board gomoku."
        )


class Manager:
    def __init__(self, program: Program, seconds: float, grace: float) -> None:
        self._program, self._seconds, self._patience = program, seconds, seconds + grace
        self._has_started = False

    def move(self, position: Position) -> int:
        """Its move, each time that it is its turn. Raises `Forfeit`."""
        board = position.board
        if self._has_started:
            question = [f"TURN {write_point(board, position.moves[-1])}"]
        else:
            self._start(board)
            question = _first_question(position)
        answer = self._ask(f"INFO time_left {_UNLIMITED}", *question)
        if _keyword(answer) == "SUGGEST":
            answer = self._ask(f"PLAY {answer[len('SUGGEST') :].strip()}")
        try:
            return position.play(read_point(board, answer)).moves[-1]
        except QubicError as error:
            raise Forfeit(f"It answered {quote(answer)}. {error}") from None

    def end(self) -> None:
        self._tell("END")

    def _start(self, board: Board) -> None:
        width, height = board.sides
        command = f"START {width}" if width == height else f"RECTSTART {width},{height}"
        if not (answer := self._ask(command)).upper().startswith("OK"):
            raise Forfeit(f"It answered {quote(answer)} to {command}, not OK.")
        milliseconds = max(1, round(1000 * self._seconds))
        self._tell(f"INFO timeout_turn {milliseconds}", "INFO timeout_match 0", "INFO rule 0")
        self._has_started = True

    def _tell(self, *lines: str) -> None:
        self._program.send("".join(f"{line}\r\n" for line in lines))

    def _ask(self, *lines: str) -> str:
        self._tell(*lines)
        answer = self._program.receive(
            self._patience, skip=lambda line: _keyword(line) in ("MESSAGE", "DEBUG")
        )
        if _keyword(answer) in ("ERROR", "UNKNOWN"):
            raise Forfeit(f"It refused to play: {printable(answer)}")
        return answer


def _keyword(line: str) -> str:
    return line.split()[0].upper()


def _first_question(position: Position) -> list[str]:
    """The stones go in the order of play, which some engines rely on."""
    if not position.moves:
        return ["BEGIN"]
    own, _ = position.sides
    stones = (
        f"{write_point(position.board, cell)},{OWN if own >> cell & 1 else OPPONENTS}"
        for cell in position.moves
    )
    return ["BOARD", *stones, "DONE"]
