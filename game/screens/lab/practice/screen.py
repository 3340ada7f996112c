"""The lab's Practice view."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from qubic.engine.errors import QubicError
from qubic.engine.lab.practice.work import parse_value
from qubic.engine.lab.tree.outline import write_paths
from qubic.engine.notation.link import write_keys
from qubic.engine.rules.position import Position
from qubic.game.box import Box
from qubic.game.context import NEW_CONTROL, Context
from qubic.game.host import Element, Event, Key
from qubic.game.screen import Display
from qubic.game.screens.lab.page import SETTINGS, LabPage
from qubic.game.screens.lab.practice.desk import Desk
from qubic.game.screens.lab.practice.keypad import keypad
from qubic.game.screens.lab.practice.setup import Setup
from qubic.game.screens.lab.practice.source import KEYS, Source, read_source
from qubic.game.screens.lab.practice.worksheet import WorkArea
from qubic.game.screens.lab.tree.area import ZOOM
from qubic.game.screens.lab.tree.panels import Listing
from qubic.game.screens.parts.board_page import Panel
from qubic.game.text import common, lab, practice, tree
from qubic.game.ui.controls import Button, Field, icon_button, tool
from qubic.game.ui.layout import Centre, Column, FirstFit, Grow, Node, Pad, Row, Sized, evenly
from qubic.game.ui.pen import Align
from qubic.game.ui.style import BODY, GAP, LEAD, LINE_HEIGHT, NOTE, SMALL, TARGET, TIGHT, TITLE
from qubic.game.ui.widgets import Picture, Text, Tone, card

__all__ = ["KEYS", "PracticeScreen"]

_FIELD = "answer"
_BEGINS_AN_ANSWER = frozenset("0123456789-\u2212+.,i∞x?!<")


class _Reference(Listing):
    """The algorithm to look things up in, with no line running."""

    def element(self, box: Box) -> Element | None:
        return Element("listing", "text", "; ".join(map(str.strip, self.lines)), box)


class PracticeScreen(LabPage):
    DOCK = 6

    def __init__(
        self, context: Context, position: Position | None, keys: Mapping[str, str]
    ) -> None:
        super().__init__(context, "practice", position)
        source, self._refusal = read_source(position, keys)
        self._setup = Setup(context, self._take_up)
        self._lay(source)

    def link(self) -> str:
        """Without the other views' position, which may not be the exercise's."""
        return write_keys({"lab": "practice"} | self._desk.source.keys())

    def enter(self) -> None:
        self.catch_up()
        self._introduce()
        if self._refusal:
            self.context.notify(self._refusal)
            self._refusal = ""

    def catch_up(self) -> None:
        self._desk.catch_up()

    def handle(self, event: Event) -> bool:
        desk = self._desk
        match event:
            case Key(name, _, False) if name in _BEGINS_AN_ANSWER and self._types:
                self._draft += name
                self.context.focus(_FIELD)
            case Key(" "):
                pass  # After a click it would press whichever key has come under the focus.
            case Key("PageDown" | "PageUp" as name, _, False):
                desk.move(1 if name == "PageDown" else -1)
            case Key("Delete" | "Backspace", _, False):
                desk.rub_out()
            case _:
                return self._area.handle(event)
        return True

    def display(self) -> Display:
        desk = self._desk
        controls = self._ending() if desk.solved else self._controls()
        question = self._verdict() if desk.solved else self.say("question", desk.question())
        if self.upright:
            question = self._upright_message(question)
            view: Node = Pad(
                Column(Grow(card(self._area, TIGHT)), self._field(), gap=TIGHT), GAP, 0
            )
        else:
            size = LEAD if self.wide else NOTE
            text = desk.remark or practice.rules(desk.exercise)
            remark = self.prose(Text(text, size, self._tone, id="remark"))
            under = Sized(Pad(remark, GAP, 0), height=3 * size * LINE_HEIGHT)
            view = Column(Grow(self._tree()), under)
        panel = Panel(question, controls, details=self._details())
        return Display(
            self.window_title,
            self.beside(lab.TITLE, view, panel),
            pointer="grabbing" if self._area.gestures.dragging else "default",
        )

    def sheet_content(self, name: str) -> Node:
        desk = self._desk
        if name == SETTINGS:
            return self.drawer(self._setup.rows(desk.source))
        rubs = not desk.solved and desk.stop in desk.work.answers
        return self.more(
            tool("next", practice.NEXT_EXERCISE, "forward", self._next),
            tool("again", practice.START_AGAIN, "undo", self._start_again),
            self.way_out(tool("solution", practice.SOLUTION, "branch", self._show_solution)),
            tool("rub", practice.RUB_OUT, "bin", self._rub_out, enabled=rubs),
            tool("whole", practice.WHOLE, "fit", self._area.camera.fit) if self.upright else None,
        )

    @property
    def _types(self) -> bool:
        return self._has_keyboard and not (self._desk.solved or self.sheet)

    @property
    def _has_keyboard(self) -> bool:
        """A phone's own would cover the tree."""
        return self.wide or not self.context.touch

    @property
    def _tone(self) -> Tone:
        desk = self._desk
        return "error" if desk.is_wrong else "text" if desk.remark else "muted"

    def _verdict(self) -> Node:
        align: Align = "left" if self.wide else "centre"
        cheer = Text(
            self._desk.headline(), TITLE, "x", id="cheer", role="heading", bold=True, align=align
        )
        return Centre(Column(cheer, self.say("question", self._desk.verdict())), height=None)

    def _upright_message(self, question: Node) -> Node:
        """One place for the exercise's name, its rules, the question and any remark."""
        desk = self._desk
        if desk.remark:
            asked = Text(desk.question(), SMALL, id="question", align="centre")
            remark = Text(desk.remark, NOTE, self._tone, id="remark", align="centre")
            both = common.sentences(desk.remark, desk.question())
            roomy = Centre(Column(asked, remark, gap=TIGHT), height=None)
            return FirstFit(roomy, self.say("remark", both, self._tone))
        title = practice.title(desk.exercise, desk.source.recipe)[0]
        name = Text(title, SMALL, "muted", id="exercise", bold=True, align="centre")
        text = practice.rules(desk.exercise)
        rules = (
            None if desk.work.answers else Text(text, SMALL, "muted", id="rules", align="centre")
        )
        options = (name, rules), (rules,), ()
        return FirstFit(*(Column(*above, Grow(question), gap=0) for above in options))

    def _tree(self) -> Node:
        desk, camera = self._desk, self._area.camera
        zooms = [
            icon_button("zoom:out", tree.ZOOM_OUT, "zoom_out", partial(camera.zoom, 1 / ZOOM)),
            icon_button("zoom:in", tree.ZOOM_IN, "zoom_in", partial(camera.zoom, ZOOM)),
        ]
        whole = icon_button("whole", tree.WHOLE_TREE, "fit", camera.fit)
        size = LEAD if self.wide else NOTE
        names = practice.title(desk.exercise, desk.source.recipe)
        name = FirstFit(*(Text(each, size, id="exercise", bold=True) for each in names))
        bar = Row(
            Grow(Pad(name, GAP, 0)),
            *(zooms if self.wide else ()),
            whole,
            self._setup_button(),
            gap=0,
        )
        content = Column(Sized(bar, height=TARGET), Grow(self._area), gap=TIGHT)
        return card(content, GAP if self.wide else TIGHT)

    def _setup_button(self) -> Button:
        return replace(self.settings_button(tree.SETUP), stacked=not self.wide, look="quiet")

    def _details(self) -> Node | None:
        """The board in hand, or else the algorithm."""
        desk, subject = self._desk, self._desk.subject
        if subject.numbers is None:
            path = desk.stop.path
            line = (desk.exercise.node(path[: at + 1]) for at in range(len(path)))
            label = tree.board_label([tree.node_name(subject, node) for node in line])
            return Picture(subject.position_at(desk.root, desk.marked), label, "node")
        if not self.wide:
            return None
        lines = tree.LISTINGS[desk.source.algorithm]
        return FirstFit(*(_Reference(lines, (), size) for size in (BODY, NOTE)), Node())

    def _controls(self) -> Node:
        desk = self._desk

        def step(icon: str, label: str, by: int) -> Button:
            enabled = desk.beside(by) is not None
            key = tree.KEYS[icon]
            return icon_button(f"step:{icon}", label, icon, partial(desk.move, by), key, enabled)

        main = Button("check", practice.CHECK, desk.check, look="primary")
        if desk.is_shown:
            main = replace(main, label=practice.GO_ON, action=partial(desk.move, 1))
        actions = Row(
            step("back", practice.PREVIOUS, -1),
            step("forward", practice.NEXT, 1),
            Grow(Button("hint", practice.HINT, desk.hint, look="quiet", once=True)),
            Grow(main, 1.4),
            self._setup_button() if self.upright else None,
            replace(self.more_button(), text=""),
            gap=TIGHT,
        )
        field = None if self.upright else self._field()
        advice = Text(practice.KEYS_ADVICE, SMALL, "muted", id="advice") if self.wide else None
        makes_way = desk.is_shown and self.upright  # For the question and its hint together.
        pad = None if makes_way else keypad(self.context, desk, self.pager("keys"))
        return Column(pad, field, advice, actions, gap=GAP if self.wide else TIGHT)

    def _ending(self) -> Node:
        others = (
            Button("again", practice.START_AGAIN, self._start_again, look="quiet"),
            self.way_out(Button("solution", practice.SOLUTION, self._show_solution, look="quiet")),
            replace(self.settings_button(tree.SETUP), icon="", look="quiet")
            if self.upright
            else None,
            replace(self.more_button(), icon=""),
        )
        onward = Button("next", practice.NEXT_EXERCISE, self._next, look="primary", size=LEAD)
        return Column(onward, evenly(others, TIGHT))

    def _field(self) -> Node | None:
        if not self._types:
            return None
        example = practice.placeholder(self._desk.stop, self._desk.is_cut_off)
        return Field(_FIELD, practice.ANSWER, self._draft, example, self._edit, self._submit)

    def _edit(self, text: str) -> None:
        self._draft = text

    def _submit(self, text: str) -> None:
        desk, self._draft, self.context.toast = self._desk, "", None
        match practice.COMMANDS.get(text.strip().lower()):
            case "cut":
                desk.cut()
            case "hint":
                desk.hint()
            case "check":
                desk.check()
            case "back":
                desk.move(-1)
            case _ if not text.strip():
                desk.go_on()
            case _ if desk.stop.slot == "cut":
                self.context.warn(practice.NOT_AT_A_BOX)
            case _:
                try:
                    desk.write(parse_value(text, desk.exercise.values))
                except QubicError as error:
                    self.context.warn(str(error))

    def _lay(self, source: Source) -> None:
        self._desk = Desk(self.context, source)
        self._area = WorkArea(self.context, self._desk)
        self._draft = ""

    def _take_up(self, source: Source) -> None:
        self._lay(source)
        self._introduce()

    def _introduce(self) -> None:
        desk = self._desk
        name = practice.title(desk.exercise, desk.source.recipe)[0]
        self.context.host.announce(
            common.sentences(f"{name}.", desk.verdict() if desk.solved else desk.spoken())
        )

    def _resume(self) -> None:
        self.sheet = None
        self.context.focus(_FIELD if self._types else NEW_CONTROL)

    def _next(self) -> None:
        """As a page of its own, so that Back returns to this exercise."""
        keys = self._desk.source.following().keys()
        self.context.go(PracticeScreen(self.context, self.position, keys))
        self.sheet = None
        self.context.focus(_FIELD if self._has_keyboard else NEW_CONTROL)

    def _start_again(self) -> None:
        self._desk.start_again()
        self._resume()

    def _rub_out(self) -> None:
        self._desk.rub_out()
        self._resume()

    def _show_solution(self) -> None:
        """In Tree, with every searched node unfolded."""
        desk = self._desk
        desk.peek()
        keys = {"lab": "tree"} | desk.source.tree_keys()
        if desk.subject.numbers is None:
            inner = (node.path for node in desk.exercise.solution.walk() if node.nodes > 1)
            keys["open"] = write_paths(frozenset(filter(None, inner)))
        self.context.go(write_keys(keys))
