"""The screen on which an experiment is chosen, run, read and saved."""

from collections.abc import Mapping
from typing import Literal

from qubic.engine.lab.experiments.plan import OPTIONS, Plan
from qubic.engine.lab.experiments.records import Record
from qubic.engine.lab.experiments.results import with_conditions
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.experiment import Records, RunExperiment
from qubic.game.context import Context
from qubic.game.screen import Display
from qubic.game.screens.lab import scale
from qubic.game.screens.lab.chart import chart, chart_picture
from qubic.game.screens.lab.experiments.options import option_rows
from qubic.game.screens.lab.experiments.sheet import Sheet
from qubic.game.screens.lab.page import SETTINGS, LabPage
from qubic.game.screens.parts.board_page import Panel
from qubic.game.text import common, experiments, lab
from qubic.game.text.experiments import Report, cost, report
from qubic.game.text.figure import Figure
from qubic.game.ui.controls import Button, choices, tool
from qubic.game.ui.layout import Column, FirstFit, Grow, Node, Pad, Sized, Tiles, evenly
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, PAGE, ROOM, TARGET, TIGHT, WIDE
from qubic.game.ui.widgets import Text, card

KEYS = frozenset({"experiment", "on", scale.KEY}.union(*OPTIONS.values()) - {"board"})
"""The experiment's board is `on`, since `board` belongs to the position that the views share."""


class ExperimentsScreen(LabPage):
    _phase: Literal["ready", "running", "stopped", "done"]
    _latest: Report | None
    """The report on the records, made when it is first needed."""

    def __init__(
        self, context: Context, position: Position | None, keys: Mapping[str, str]
    ) -> None:
        super().__init__(context, "experiments", position)
        options = dict(keys)
        if "on" in keys:
            options["board"] = keys["on"]
        elif position and "experiment" in keys:
            options["board"] = position.board.name
        self._plans: dict[str, Plan] = {}
        self._table_wanted = False
        self._scale = scale.Scale(keys)
        self._adopt(Plan.from_keys(keys.get("experiment", "games"), options))

    def keys(self) -> dict[str, str]:
        options = self._plan.to_keys().items()
        own = {"on" if key == "board" else key: value for key, value in options}
        return {"experiment": self._plan.name} | own | self._scale.keys()

    def enter(self) -> None:
        if self._phase == "ready" and self._plan.is_short:
            self._run()

    def leave(self) -> None:
        super().leave()
        if self._phase == "running":
            self._phase = "stopped"

    @property
    def _report(self) -> Report:
        if self._latest is None:
            self._latest = report(self._plan, self._records, self._phase == "done")
        return self._latest

    @property
    def _figure(self) -> Figure:
        figure = self._report.figure
        return experiments.linear(figure) if self._scale.linear else figure

    @property
    def _sentence(self) -> str:
        if self._phase == "ready":
            return experiments.READY
        leads = {"running": experiments.RUNNING, "stopped": experiments.STOPPED}
        return common.sentences(leads.get(self._phase, ""), self._report.sentence)

    def _adopt(self, plan: Plan) -> None:
        self._plan = self._plans[plan.name] = plan
        self._estimate = cost(plan)
        self._phase = "ready"
        self._records: list[Record] = []
        self._latest = None
        self.pager("rows").turn_to(0)
        self.pager("columns").turn_to(0)

    def _choose(self, name: str) -> None:
        self.context.engine.cancel()
        self._adopt(self._plans.get(name) or Plan.from_keys(name, {}))
        self.enter()

    def _change(self, key: str, value: str) -> None:
        self.context.engine.cancel()
        self._adopt(Plan.from_keys(self._plan.name, self._plan.to_keys() | {key: value}))
        self.context.host.announce(common.sentences(experiments.option(key, value), self._estimate))

    def _run(self) -> None:
        self._adopt(self._plan)
        self._phase = "running"
        self.context.engine.ask(RunExperiment(self._plan), self._finish, self._hear, self._fail)

    def _stop(self) -> None:
        self.context.engine.cancel()
        self._phase = "stopped"
        self.context.host.announce(self._sentence)

    def _hear(self, news: Records) -> None:
        news.update(self._records)
        self._latest = None

    def _finish(self, records: Records) -> None:
        self._hear(records)
        self._phase = "done"
        self.context.host.announce(common.sentences(experiments.FINISHED, self._sentence))

    def _fail(self, why: str) -> None:
        self._phase = "stopped"
        self.context.warn(why)

    def _toggle_table(self) -> None:
        self._table_wanted = not self._table_wanted

    def _save_table(self) -> None:
        table = with_conditions(self._report.table, self._plan, self._phase == "done")
        self.context.save_text(f"qubic-{self._plan.name}.csv", table.csv())

    def _save_chart(self) -> None:
        caption = experiments.caption(self._plan, self._report, self._phase == "done")
        picture = chart_picture(self._figure, caption, self.context.assets)
        self.context.save_picture(f"qubic-{self._plan.name}.png", picture)

    def display(self) -> Display:
        self.settle_settings()
        shown = self._table_wanted
        table = Button("table", experiments.TABLE, self._toggle_table, role="switch", checked=shown)
        options = None if self.wide else self.settings_button(experiments.OPTIONS)
        actions = self.action_bar(self._phase == "running", self._run, self._stop, table, options)
        names = choices(
            "experiment",
            experiments.EXPERIMENT,
            experiments.TITLES,
            self._plan.name,
            self._choose,
            BODY if self.wide else NOTE,
        )
        picture, panel = (self._wide_parts if self.wide else self._compact_parts)(names, actions)
        return Display(self.window_title, self.beside(lab.TITLE, picture, panel))

    def _wide_parts(self, names: list[Button], actions: Node) -> tuple[Node, Panel]:
        size = LEAD if self.context.viewport.area.width > PAGE else BODY
        large, usual = (Text(self._sentence, each, id="finding") for each in (size, BODY))
        finding = Pad(FirstFit(large, self.prose(usual)), GAP, 0)
        results = card(self._results(), WIDE, ROOM)
        picture = Column(Grow(results), Sized(finding, height=TARGET + WIDE))
        question = Text(experiments.QUESTIONS[self._plan.name], BODY, "muted", id="question")
        estimate = self.prose(Text(self._estimate, NOTE, "muted", id="estimate"))
        rows = self.listed(Pad(question, 0, TIGHT), *option_rows(self._plan, self._change))
        return picture, Panel(estimate, actions, Tiles(names, 2, TIGHT), rows)

    def _compact_parts(self, names: list[Button], actions: Node) -> tuple[Node, Panel]:
        question = common.sentences(experiments.QUESTIONS[self._plan.name], self._estimate)
        message = self.say("finding", question if self._phase == "ready" else self._sentence)
        results = card(self._results(), GAP + TIGHT, GAP)
        if self.upright:
            picture = Column(evenly(names, TIGHT), Grow(results))
            return Pad(picture, GAP, TIGHT), Panel(message, actions)
        steady = Sized(message, height=2 * TARGET + WIDE)
        return results, Panel(steady, actions, details=Column(Tiles(names, 2, TIGHT)))

    def _results(self) -> Node:
        if not self._table_wanted:
            return chart(self._figure, large=self.wide)
        pagers = self.pager("rows"), self.pager("columns")
        return Sheet(self._plan, self._report.table, BODY if self.wide else NOTE, *pagers)

    def sheet_content(self, name: str) -> Node:
        if name == SETTINGS:
            return self.drawer(option_rows(self._plan, self._change))
        some = bool(self._records)
        return self.more(
            tool("csv", lab.SAVE_CSV, "save", self._save_table, enabled=some),
            tool("png", lab.SAVE_PNG, "save", self._save_chart, enabled=some),
            self._scale.switch(stacked=True) if self._report.figure.logarithmic else None,
        )
