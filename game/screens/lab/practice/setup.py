"""The controls that choose an exercise."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from qubic.engine.errors import QubicError
from qubic.engine.lab.practice.exercise import of_numbers
from qubic.engine.lab.practice.seeded import Recipe
from qubic.engine.lab.tree.numbers import parse_numbers
from qubic.game.context import Context
from qubic.game.screens.lab.practice.source import Source, read_seed, seeded
from qubic.game.text import lab, practice, tree
from qubic.game.ui.controls import Button, Field, choices
from qubic.game.ui.layout import Grow, Node, Row, evenly
from qubic.game.ui.style import NOTE, TIGHT


class Setup:
    def __init__(self, context: Context, take_up: Callable[[Source], object]) -> None:
        self._context, self._take_up = context, take_up
        self._draft = ""

    def rows(self, source: Source) -> list[Node]:
        def use(algorithm: Any) -> None:
            self._take_up(source.using(algorithm))

        def row(name: str, group: str, options: Mapping[Any, str]) -> Node:
            chosen = getattr(source.recipe, name, None)
            change = partial(self._change, source, name)
            return evenly(choices(name, group, options, chosen, change, NOTE), TIGHT)

        algorithms = choices(
            "algorithm", tree.ALGORITHM, lab.ALGORITHMS, source.algorithm, use, NOTE
        )
        submit = partial(self._open, source)
        field = Field("own", practice.OWN, self._draft, practice.OWN_EXAMPLE, self._edit, submit)
        button = Button("open", practice.OPEN, partial(submit, self._draft), size=NOTE)
        return [
            evenly(algorithms, TIGHT),
            row("kind", tree.SOURCE, practice.KINDS),
            row("size", practice.SIZE, practice.SIZES),
            row("difficulty", practice.DIFFICULTY, practice.DIFFICULTIES),
            Row(Grow(field), button, gap=TIGHT),
        ]

    def _change(self, source: Source, name: str, value: Any) -> None:
        recipe = replace(source.recipe or Recipe(), **{name: value})
        self._take_up(seeded(recipe, source.algorithm))

    def _edit(self, text: str) -> None:
        self._draft = text

    def _open(self, source: Source, text: str) -> None:
        self._draft = text
        try:
            if text.strip().isdecimal():
                self._change(source, "seed", read_seed(text.strip()))
            else:
                self._take_up(Source(of_numbers(parse_numbers(text), source.algorithm)))
        except QubicError as error:
            self._context.warn(str(error))
