"""The lab's Tree view."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from qubic.engine.lab.method import Method
from qubic.engine.lab.tree.outline import Outline
from qubic.engine.lab.tree.story import COUNTED, Kind
from qubic.engine.lab.tree.subject import DEFAULT_NODES, example_position
from qubic.engine.rules.position import Position
from qubic.game.context import Context
from qubic.game.host import Event, Key
from qubic.game.screen import Display
from qubic.game.screens.lab.page import SETTINGS, Search
from qubic.game.screens.lab.search_page import SearchPage
from qubic.game.screens.lab.tree import study as studies
from qubic.game.screens.lab.tree.area import ZOOM, TreeArea
from qubic.game.screens.lab.tree.bar import node_tools, statuses
from qubic.game.screens.lab.tree.diagram import Diagram
from qubic.game.screens.lab.tree.panels import big_board, listing
from qubic.game.screens.lab.tree.picture import picture
from qubic.game.screens.lab.tree.rounds import Rounds
from qubic.game.screens.lab.tree.setup import Setup
from qubic.game.screens.parts.board_page import MORE, Panel
from qubic.game.text import common, lab, tree
from qubic.game.ui.controls import Action, Button, icon_button, tool
from qubic.game.ui.layout import Column, FirstFit, Grow, Node, Pad, Row, Sized, evenly
from qubic.game.ui.style import (
    BODY,
    GAP,
    LEAD,
    LINE_HEIGHT,
    NOTE,
    RAIL,
    SMALL,
    TARGET,
    TIGHT,
    TITLE,
)
from qubic.game.ui.widgets import Text, card

KEYS = studies.KEYS | {"projector"}
_STEP_SECONDS, _CUT_SECONDS = 1.1, 5.0


class TreeScreen(SearchPage):
    def __init__(
        self, context: Context, position: Position | None, keys: Mapping[str, str]
    ) -> None:
        super().__init__(context, "tree", position)
        self._study = studies.Study(context, position, keys)
        self._area = TreeArea(context, self._study)
        self._setup = Setup(context, self._study, self._show_example)
        self._large = keys.get("projector", "0").lower() not in ("0", "no", "off", "false")
        self._aside = ""
        """What shares the tree's room, on a page whose panel is too small for it."""
        self._next_step: float | None = None
        """While playing, when the next step is due."""

    def keys(self) -> dict[str, str]:
        return self._study.keys() | {"projector": "1" * self._large}

    @property
    def search(self) -> Search:
        return self._study.subject.position, self._study.subject.method

    def adopt(self, position: Position, method: Method) -> None:
        """A tree of numbers gives way only to a new position."""
        study = self._study
        if study.subject.numbers is not None and position == study.subject.position:
            study.subject = replace(study.subject, method=method)
        else:
            self._setup.show_position(position, method)

    def _show_example(self) -> None:
        self.position = example_position()
        self._setup.show_position(self.position, replace(self.search[1], depth=None))

    def enter(self) -> None:
        self._study.resume()

    def leave(self) -> None:
        super().leave()
        self._study.pause()
        self._next_step = None

    def tick(self) -> None:
        if self._next_step is not None and self.context.host.now() >= self._next_step:
            self._go(self._study.at + 1, playing=True)

    def idle_for(self) -> float | None:
        due = self._next_step
        return None if due is None else max(0, due - self.context.host.now())

    def handle(self, event: Event) -> bool:
        study = self._study
        actions: dict[str, Callable[[], object]] = {
            "PageDown": self._forward,
            "PageUp": partial(self._go, study.at - 1),
            "Home": self._rewind,
            "End": self._finish,
            " ": self._play,
            "p": self._project,
            "P": self._project,
            "[": partial(study.move, -1),
            "]": partial(study.move, 1),
        }
        for kind, (_, key) in tree.SEEKING.items():
            actions[key] = actions[key.lower()] = partial(self._seek, kind)
        if isinstance(event, Key) and not event.control and event.name in actions:
            actions[event.name]()
            return True
        return self._area.handle(event)

    def dismiss(self) -> bool:
        if super().dismiss():
            return True
        was_large, self._large = self._large, False
        return was_large

    def display(self) -> Display:
        self._area.large = self._large
        view, panel = self._wide_parts() if self.wide else self._compact_parts()
        return Display(
            self.window_title,
            self.beside(lab.TITLE, view, panel),
            pointer="grabbing" if self._area.gestures.dragging else "default",
        )

    def _wide_parts(self) -> tuple[Node, Panel]:
        """The sentence stands under the tree, where a class is looking."""
        size = TITLE if self._large else LEAD
        sentence = Pad(self.prose(Text(self._sentence(), size, id="sentence")), GAP, 0)
        view = Column(Grow(self._tree()), Sized(sentence, height=3 * size * LINE_HEIGHT))
        others = self.settings_button(tree.SETUP), self._projector(), self.more_button()
        quiet = (replace(each, look="quiet", icon="", stacked=False) for each in others)
        actions = Column(evenly(self._transport(), TIGHT), evenly(quiet, TIGHT))
        return view, Panel(Node(), actions, details=self._details())

    def _details(self) -> Node:
        study = self._study
        listings = [listing(study, size) for size in (LEAD, BODY, NOTE)]
        if study.subject.numbers is not None or self.sheet == SETTINGS:
            return FirstFit(*listings)
        return FirstFit(*(Column(Grow(big_board(study)), each) for each in listings))

    def _compact_parts(self) -> tuple[Node, Panel]:
        study, view = self._study, self._tree()
        board = big_board(study) if study.subject.numbers is None else None
        aside: Node | None = None
        code = listing(study, NOTE)
        code = code if self.upright else FirstFit(code, listing(study, SMALL))
        if self._aside == "code":
            aside = code
        if self._aside == "board" and self.upright and board:
            aside = Sized(board, height=RAIL)
        sizes = (LEAD, BODY, NOTE) if self._large else (NOTE,)
        *larger, least = (
            Text(self._sentence(), size, id="sentence", align="centre") for size in sizes
        )
        message: Node = FirstFit(*larger, self.prose(least))
        actions = evenly([*self._transport(), replace(self.more_button(), text="")], TIGHT)
        if self.upright:
            view = Column(Grow(view), aside and card(aside, GAP), gap=TIGHT)
            return Pad(view, GAP, 0), Panel(message, actions)
        if aside or not self._large:
            message = Sized(message, height=TARGET if aside else 2 * TARGET + GAP)
            return view, Panel(message, actions, details=aside or board or code)
        return view, Panel(message, actions)

    def _sentence(self) -> str:
        study = self._study
        if study.running and study.last.value is None:
            return tree.searching(study.last.total.nodes)
        if not study.started:
            return tree.estimate(study.expected, DEFAULT_NODES)
        return self._area.sentence()

    def _tree(self) -> Node:
        study = self._study
        whole = icon_button("whole", tree.WHOLE_TREE, "fit", self._area.camera.fit, "0")
        setup = replace(self.settings_button(tree.SETUP), stacked=True, look="quiet")
        tools = [*self._zooms(), whole] if self.wide else [whole, setup]
        seekers = self._seekers()[: None if self.wide else 1]
        named = study.subject.numbers is None and not (self.upright and self._aside)
        name = Pad(self.search_name(), GAP, 0) if named else None
        *longer, brief = statuses(study, self.wide)
        status: Node = Pad(FirstFit(*longer, self.prose(brief)), GAP, 0)
        if self.wide and name:
            status, name = Column(Sized(status, height=LEAD * LINE_HEIGHT), name, gap=0), None
        else:
            status = Sized(status, height=TARGET)
        bar = Row(
            Grow(status),
            *(Pad(replace(each, look="quiet"), TIGHT * self.wide, 0) for each in seekers),
            *node_tools(study),
            *tools,
            gap=0,
        )
        rounds = Rounds(study.rounds, study.root, self._show_round) if study.root.round else None
        content = Column(bar, rounds, Grow(self._area), name, gap=TIGHT)
        return card(content, GAP if self.wide else TIGHT)

    def _seekers(self) -> list[Button]:
        """Next cut, and the like for each technique that has been at work."""
        study = self._study
        return [
            tool(kind, label, kind, partial(self._seek, kind), key, study.has(kind))
            for kind, (label, key) in tree.SEEKING.items()
            if kind == "cut" or study.has(kind)
        ]

    def _zooms(self) -> list[Button]:
        zoom = self._area.camera.zoom
        return [
            icon_button("zoom:out", tree.ZOOM_OUT, "zoom_out", partial(zoom, 1 / ZOOM), "-"),
            icon_button("zoom:in", tree.ZOOM_IN, "zoom_in", partial(zoom, ZOOM), "+"),
        ]

    def _transport(self) -> list[Node]:
        study = self._study
        back, onward = (study.started and not end for end in (study.at_start, study.at_end))

        def step(icon: str, label: str, go: Action, enabled: bool) -> Button:
            made = icon_button(f"step:{icon}", label, icon, go, tree.KEYS[icon], enabled)
            return replace(made, look="plain")

        if study.running:
            main = Button("main", lab.STOP, study.stop)
        elif study.last.value is None:
            main = Button("main", lab.RUN, study.run)
        else:
            playing = self._next_step is not None
            label, icon = (tree.PAUSE, "pause") if playing else (common.PLAY, "play")
            main = icon_button("main", label, icon, self._play, tree.KEYS["play"])
        return [
            step("first", tree.FIRST_STEP, self._rewind, back),
            step("back", tree.STEP_BACK, partial(self._go, study.at - 1), back),
            Grow(replace(main, look="primary"), 1.5),
            step("forward", tree.STEP_FORWARD, self._forward, onward),
            step("last", tree.LAST_STEP, self._finish, onward),
        ]

    def _projector(self) -> Button:
        made = tool("projector", tree.PROJECTOR, "tutorial", self._project, "P")
        return replace(made, role="switch", checked=self._large)

    def sheet_content(self, name: str) -> Node:
        if name == SETTINGS:
            return self.drawer(self._setup.rows())
        boards = self._study.subject.numbers is None
        homework = {"solved": tree.SAVE_SOLVED, "blank": tree.SAVE_BLANK}
        saves = [
            tool(f"save:{kind}", label, "save", partial(self._save, kind))
            for kind, label in ({"tree": lab.SAVE_PNG} if boards else homework).items()
        ]
        if self.wide:
            return self.more(*saves)
        return self.more(
            *self._seekers()[1:],
            self._aside_tool("code", tree.CODE, "moves"),
            self._aside_tool("board", tree.BOARD, "flat") if boards and self.upright else None,
            self._projector(),
            *(replace(each, text=None, stacked=True, look="plain") for each in self._zooms()),
            *saves,
        )

    def _aside_tool(self, aside: str, label: str, icon: str) -> Button:
        shown = self._aside == aside
        made = tool(f"aside:{aside}", label, icon, partial(self._set_aside, "" if shown else aside))
        return replace(made, role="switch", checked=shown)

    def _set_aside(self, aside: str) -> None:
        self._aside = aside
        self.open_sheet(None)

    def _save(self, kind: str) -> None:
        """Homework has the tree that was typed last, with nothing folded."""
        if not self._setup.draw_typed():
            return
        study, assets = self._study, self.context.assets
        diagram, at = study.diagram, study.at
        if kind != "tree":
            whole = Outline(study.root, study.subject.levels(study.root))
            diagram = Diagram(study.subject, whole, assets)
            at = -1 if kind == "blank" else len(diagram.steps) - 1
        made = picture(diagram, assets, at, finished=study.last.value is not None)
        self.context.save_picture(f"qubic-{kind}.png", made)

    def _project(self) -> None:
        self._large = not self._large

    def _forward(self) -> None:
        self._go(self._study.at + 1)

    def _rewind(self) -> None:
        self._show_round(1, step=1)

    def _finish(self) -> None:
        self._show_round(len(self._study.rounds))

    def _show_round(self, number: int, step: int | None = None) -> None:
        self._study.show_round(number, step)
        self._arrive()

    def _seek(self, kind: Kind) -> None:
        if self.sheet == MORE:
            self.open_sheet(None)  # It would hide the sentence.
        self._next_step = None
        self._study.seek(kind, self._arrive)

    def _play(self) -> None:
        study = self._study
        if self._next_step is not None:
            self._next_step = None
        elif study.at_end:
            study.show_round(1, step=1)
            self._arrive(playing=True)
        else:
            self._go(study.at + 1, playing=True)

    def _go(self, at: int, playing: bool = False) -> None:
        self._study.go_to(at)
        self._arrive(playing)

    def _arrive(self, playing: bool = False) -> None:
        study, host = self._study, self.context.host
        host.announce(self._sentence())
        lingers = study.diagram.steps[study.at].kind in COUNTED
        pause = _CUT_SECONDS if lingers else _STEP_SECONDS
        self._next_step = host.now() + pause if playing and not study.at_end else None
