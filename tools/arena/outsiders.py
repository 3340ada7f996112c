"""Programs as players: `pipe:COMMAND` and `pbrain:COMMAND`.

Only a command line may name one. `parse_player`, which reads links, records and files, knows
neither, and this module never goes to the browser.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from qubic.engine.agents.match import Mover
from qubic.engine.errors import QubicError, quote
from qubic.engine.notation.moves import parse_move, write_moves
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.tools.arena.faults import Forfeit
from qubic.tools.arena.gomocup.manager import Manager, check_board
from qubic.tools.arena.janitor import Janitor
from qubic.tools.arena.program import Program, split_command

_PROTOCOLS = ("pipe", "pbrain")


def names_a_program(name: str) -> bool:
    return name.partition(":")[0].strip().lower() in _PROTOCOLS


@dataclass(frozen=True)
class Outsider:
    """A checked name. Nothing runs until `playing`."""

    is_brain: bool
    words: tuple[str, ...]

    @staticmethod
    def named(name: str, board: Board) -> "Outsider":
        protocol, _, command = name.partition(":")
        if is_brain := protocol.strip().lower() == "pbrain":
            check_board(board)
        return Outsider(is_brain, tuple(split_command(command)))

    @contextmanager
    def playing(self, janitor: Janitor, seconds: float, grace: float) -> Iterator[Mover]:
        """A new process, for one game. Its mover raises `Forfeit` after `seconds` and `grace`."""
        with closing(Program(janitor, list(self.words))) as program:
            if self.is_brain:
                manager = Manager(program, seconds, grace)
                yield manager.move
                manager.end()
            else:
                yield _piped(program, seconds + grace)
            program.dismiss()


def _piped(program: Program, seconds: float) -> Mover:
    has_moved = False

    def move(position: Position) -> int:
        nonlocal has_moved
        if has_moved and (extra := program.unasked()):
            raise Forfeit(f"It wrote a second line, {quote(extra)}, after its move.")
        has_moved = True
        program.send(f"{write_moves(position)}\n")
        answer = program.receive(seconds)
        try:
            return parse_move(position, answer)
        except QubicError as error:
            raise Forfeit(f"It answered {quote(answer)}. {error}") from None

    return move
