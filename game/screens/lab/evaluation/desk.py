"""The editor, what the code printed, and the tools that copy, save and replace the code."""

from collections.abc import Callable

from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.evaluation import Findings
from qubic.engine.student.typed import FILE
from qubic.game.context import Context
from qubic.game.host import Code
from qubic.game.screens.lab.evaluation.draft import Draft
from qubic.game.text import evaluation
from qubic.game.text.starter import EVALUATE
from qubic.game.ui.controls import Action, Button, Field, tool
from qubic.game.ui.layout import Column, Grow, Node, Row
from qubic.game.ui.style import NOTE, SMALL, TIGHT
from qubic.game.ui.widgets import Behind, Said, Text


class Desk:
    """`on_change` hears of every change to the code but a repair."""

    def __init__(self, context: Context, on_change: Action, run: Action) -> None:
        self._context, self._on_change, self._run = context, on_change, run
        self._draft = Draft(context.store)

    @property
    def code(self) -> str:
        return self._draft.code

    def catch_up(self) -> None:
        self._change(self._draft.catch_up)

    def take_mended(self, code: str) -> None:
        """So that what is saved from here runs elsewhere too."""
        self._draft.type(code)
        self._context.notify(evaluation.MENDED)

    def layout(self, found: Findings, marked_line: int | None, roomy: bool) -> Node:
        context = self._context
        size = (NOTE if roomy else SMALL) * context.viewport.zoom
        keys = "" if context.touch else evaluation.KEYS
        editor = Field(
            "code",
            evaluation.EDITOR,
            self.code,
            keys,
            lambda code: self._change(lambda: self._draft.type(code)),
            lambda code: self._run(),
            multiline=True,
            code=Code(size, marked_line),
        )
        printout = None
        if found.printed:
            text = evaluation.printout(found.printed, found.printed_more)
            box = Field("printed", evaluation.PRINTED, text, "", multiline=True, code=Code(size))
            printout = Grow(Column(Text(evaluation.PRINTED, SMALL, "muted"), Grow(box), gap=0))
        caption = Text(keys, SMALL, "muted", align="centre") if keys and roomy else None
        return Column(Grow(editor, 2.5), caption, printout, gap=TIGHT)

    def tools(self) -> list[Button]:
        draft = self._draft

        def replacing(change: Callable[[], None], said: str) -> Action:
            def act() -> None:
                self._change(change)
                self._context.notify(said)

            return act

        start_again = replacing(draft.start_again, evaluation.STARTED_AGAIN)
        bring_back = replacing(draft.bring_back, evaluation.BROUGHT_BACK)
        return [
            tool("copy", evaluation.COPY, "copy", self._copy),
            tool("save", evaluation.SAVE, "save", lambda: self._context.save_text(FILE, self.code)),
            tool("starter", evaluation.STARTER, "reset", start_again, "", self.code != EVALUATE),
            tool("earlier", evaluation.EARLIER, "undo", bring_back, "", draft.has_earlier),
        ]

    def reference(self, position: Position) -> Node:
        """What the function can ask of its game."""
        rows = (
            Behind(
                Said(f"reference:{name}", f"{name}: {meaning}"),
                Row(Text(name, NOTE, bold=True), Grow(Text(meaning, NOTE, "muted", align="right"))),
            )
            for name, meaning in evaluation.reference(position.board).items()
        )
        return Column(*rows, gap=TIGHT)

    def _change(self, change: Callable[[], None]) -> None:
        before = self.code
        change()
        if self.code != before:
            self._on_change()

    def _copy(self) -> None:
        self._context.copy(self.code, evaluation.COPIED, evaluation.NOT_COPIED)
