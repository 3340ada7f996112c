"""The controls that choose what the tree searches, and how."""

from dataclasses import replace
from functools import partial

from qubic.engine.errors import QubicError
from qubic.engine.lab.method import ALGORITHMS, TECHNIQUES, Method
from qubic.engine.lab.tree.numbers import EXAMPLE, parse_numbers, seeded_numbers, write_numbers
from qubic.engine.lab.tree.subject import Subject
from qubic.engine.rules.position import Position
from qubic.game.context import Context
from qubic.game.screens.lab.settings import technique, valuing
from qubic.game.screens.lab.tree.study import Study
from qubic.game.text import lab, tree
from qubic.game.ui.controls import Action, Button, Field, choices
from qubic.game.ui.layout import Grow, Node, Row, Tiles, evenly
from qubic.game.ui.style import NOTE, TIGHT
from qubic.game.ui.widgets import Text


class Setup:
    def __init__(self, context: Context, study: Study, show_example: Action) -> None:
        self._context, self._study, self._show_example = context, study, show_example
        self._numbers = parse_numbers(EXAMPLE)
        """Those to come back to, while a position is shown."""
        self._draft: str | None = None

    def rows(self) -> list[Node]:
        subject = self._study.subject
        method, numeric = subject.method, subject.numbers is not None
        sources = choices("source", tree.SOURCE, tree.SOURCES, numeric, self._use_numbers, NOTE)
        algorithms = choices(
            "algorithm",
            tree.ALGORITHM,
            {name: lab.ALGORITHMS[name] for name in ALGORITHMS},
            method.algorithm,
            lambda name: self._use_method(replace(method, algorithm=name)),
            NOTE,
        )
        rows = self._for_numbers() if numeric else self._for_board()
        return [evenly(sources, TIGHT), evenly(algorithms, TIGHT), *rows]

    def draw_typed(self) -> bool:
        """Draw a tree that has been typed and left. False if it can't be read."""
        if self._draft is not None and self._study.subject.numbers is not None:
            self._type(self._draft)
            return self._draft is None
        return True

    def show_position(self, position: Position, method: Method) -> None:
        self._numbers = self._study.subject.numbers or self._numbers
        self._study.change(Subject(position, method))

    def _for_board(self) -> list[Node]:
        position, method = self._study.subject.position, self._study.subject.method
        return [
            Tiles((technique(name, method, self._use_method) for name in TECHNIQUES), 2, TIGHT),
            *valuing(method, position.empty_count, self._use_method),
            Button("example", tree.EXAMPLE, self._show_example, size=NOTE),
        ]

    def _for_numbers(self) -> list[Node]:
        written = write_numbers(self._study.subject.numbers or self._numbers)
        text = written if self._draft is None else self._draft
        field = Field("numbers", tree.NUMBERS, text, EXAMPLE, self._edit, self._type)
        draw = Button("draw", tree.DRAW, partial(self._type, text), look="primary")
        seeds = (
            Button(f"random:{shape[0]}", name, partial(self._seed, *shape), size=NOTE)
            for shape, name in tree.RANDOM_TREES.items()
        )
        return [
            Row(Grow(field), draw, gap=TIGHT),
            evenly(seeds, TIGHT),
            Text(tree.ORDER_ADVICE, NOTE, "muted", id="advice"),
        ]

    def _use_method(self, method: Method) -> None:
        self._study.change(replace(self._study.subject, method=method))

    def _use_numbers(self, wanted: bool) -> None:
        subject = self._study.subject
        if not wanted:
            self.show_position(subject.position, subject.method)
        elif subject.numbers is None:
            self._study.change(replace(subject, numbers=self._numbers))

    def _edit(self, text: str) -> None:
        self._draft = text

    def _type(self, text: str, seed: int | None = None) -> None:
        try:
            numbers = parse_numbers(text)
        except QubicError as error:
            self._draft = text
            self._context.warn(str(error))
        else:
            self._draft = None
            self._study.change(replace(self._study.subject, numbers=numbers, seed=seed))

    def _seed(self, branching: int, levels: int) -> None:
        seed = self._context.rng.randrange(10**9)
        self._type(write_numbers(seeded_numbers(seed, branching, levels)), seed)
