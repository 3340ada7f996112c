"""A command's lines: those that it is sent, and its answers, each of which goes out at once."""

import json
import sys
from collections.abc import Iterator
from io import BufferedReader
from typing import Any, cast

import typer

from qubic.game.model.decoding import chunks_of, text_lines

BAD_INPUT = 2

Answer = dict[str, Any]


def input_lines() -> Iterator[str]:
    """Each line of standard input as soon as it arrives."""
    if sys.stdin is not None:
        yield from text_lines(chunks_of(cast(BufferedReader, sys.stdin.buffer)))


def input_trickles() -> bool:
    """Whether the first line has come alone, as from a script that waits for each answer."""
    arrived = cast(BufferedReader, sys.stdin.buffer).peek() if sys.stdin is not None else b""
    return len(arrived.splitlines()) == 1


class Output:
    """A fault spoils no other answer, but sets the exit status."""

    def __init__(self, as_json: bool) -> None:
        self.as_json, self._failed = as_json, False

    def answer(self, found: Answer) -> None:
        print(json.dumps(found), flush=True)

    def warn(self, place: str, warning: object) -> None:
        _complain(f"{place}: warning: {warning}")

    def refuse(self, place: str, cause: object) -> None:
        """With JSON, the fault takes the answer's place."""
        self._failed = True
        if self.as_json:
            self.answer({"error": f"{place}: {cause}"})
        else:
            _complain(f"{place}: {cause}")

    def finish(self) -> None:
        if self._failed:
            raise typer.Exit(BAD_INPUT)


def _complain(message: str) -> None:
    typer.echo(f"qubic: {' '.join(message.splitlines())}", err=True)
