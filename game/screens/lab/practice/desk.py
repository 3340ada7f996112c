"""The exercise in hand: where the student is, and what each answer, check and hint does."""

from dataclasses import replace

from qubic.engine.lab.practice.finding import Finding
from qubic.engine.lab.practice.marking import Marker
from qubic.engine.lab.practice.tour import Tour
from qubic.engine.lab.practice.work import NUMBER_SLOTS, Slot, Stop, Work
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.outline import write_path
from qubic.game.context import Context
from qubic.game.screens.lab.practice.attempt import Attempt, read_attempt, record_key
from qubic.game.screens.lab.practice.source import Source
from qubic.game.screens.lab.practice.worksheet import Worksheet
from qubic.game.text import common, practice


class Desk:
    """Every change is stored at once, on top of whatever another tab has stored."""

    def __init__(self, context: Context, source: Source) -> None:
        self._context, self.source = context, source
        self.exercise = exercise = source.exercise
        self.subject, self.root = exercise.subject, exercise.whole
        self._marker, self._tour = Marker(exercise), Tour(exercise)
        self.diagram = Worksheet(exercise, context.assets)
        self.at = 0
        """Counts the changes, so that the area redraws and follows each one."""
        self.remark = ""
        """What the last check or hint said."""
        self.is_shown = False
        """Whether a hint has just answered the question in hand."""
        self._key = record_key(source)
        self._stored: Attempt | None = None
        self._show(self._blank())
        self.catch_up()

    @property
    def work(self) -> Work:
        return self._attempt.work

    @property
    def stop(self) -> Stop:
        return self._attempt.stop

    @property
    def marked(self) -> Node:
        return self.exercise.node(self.stop.path)

    chosen = marked

    @property
    def is_cut_off(self) -> bool:
        return bool(self.work.marks_over(self.stop.path))

    @property
    def is_wrong(self) -> bool:
        """Whether the box in hand has just been marked as a mistake."""
        return self.diagram.wrong

    def question(self) -> str:
        return practice.question(self.exercise, self.work, self.stop)

    def headline(self) -> str:
        return practice.WITH_HELP if self._attempt.hints else practice.ALL_RIGHT

    def verdict(self) -> str:
        attempt = self._attempt
        return practice.solved(self.exercise, len(attempt.mistakes), attempt.hints, attempt.peeked)

    def spoken(self) -> str:
        """All that a screen reader needs at this stop."""
        return common.sentences(self.question(), practice.held(self.exercise, self.work, self.stop))

    def catch_up(self) -> None:
        stored = self._context.store.read(self._key, read_attempt)
        if stored and stored != self._stored:
            self._stored = stored
            self._show(stored if self._fits(stored) else self._blank())

    def beside(self, by: int) -> Stop | None:
        return self._tour.beside(self.stop, self.work, by)

    def move(self, by: int) -> None:
        """Going on from the last box hands the work in."""
        if stop := self.beside(by):
            self._go(stop)
        elif by > 0:
            self.check()

    def go_on(self) -> None:
        """Where a cut is asked about, to go on is to answer that the branch is searched."""
        if (stop := self.stop).slot == "cut" and not self.is_cut_off:
            self.catch_up()
            self._answer(stop, self.work.search(stop.path))
        else:
            self.move(1)

    def choose(self, node: Node) -> None:
        """Take up a node at its first empty box."""
        path = node.path
        if not self.exercise.prunes:
            self._go(Stop(path if node.children else path[:-1], "value"))
        elif not node.children or self.work.marks_over(path):
            self._go(Stop(path, "cut"))
        else:
            empty = (slot for slot in NUMBER_SLOTS if self.work.at(path, slot) is None)
            self._go(self._tour.at(path, next(empty, "value"), self.work))

    def choose_slot(self, slot: Slot) -> None:
        stop = self.stop
        self._go(stop if slot == stop.slot else self._tour.at(stop.path, slot, self.work))

    def toggle(self, node: Node) -> None:
        """A second tap goes round a node's boxes, and at a leaf makes or undoes a cut."""
        if self.stop.slot == "cut":
            self.cut()
        elif self.exercise.prunes:
            self.choose_slot(NUMBER_SLOTS[NUMBER_SLOTS.index(self.stop.slot) - 2])

    def write(self, value: float) -> None:
        stop = self.stop
        self.catch_up()
        self._answer(stop, self.work.write(stop, value))

    def rub_out(self) -> None:
        stop = self.stop
        self.catch_up()
        self._answer(stop, self.work.write(stop, None), onward=False)

    @property
    def branch(self) -> Node:
        """What a cut would cut off: the node in hand or, between its children, the next of them."""
        node, after = self.marked, self.stop.after
        return node.children[after] if 0 < after < len(node.children) else node

    def cut(self) -> None:
        """Cut off the branch, or undo the cut that prunes the node in hand."""
        stop, path, undo = self.stop, self.branch.path, self.is_cut_off
        if not (path and self.exercise.prunes):
            self._context.warn(practice.NOTHING_TO_CUT[self.exercise.prunes])
            return
        self.catch_up()
        if undo:
            self._answer(stop, self.work.uncut(stop.path), onward=False)
        else:
            self._answer(Stop(path, "cut"), self.work.cut(path))

    def check(self) -> None:
        self.catch_up()
        if (finding := self._marker.first(self.work)) is None:
            self._say(self.verdict())
        elif finding.slip:
            self._keep(self._counting(finding), wrong=True)
            self._context.sound("error")
            self.remark = practice.mistake(finding)
            self._say(self.question(), self.remark)
        else:
            self._keep(replace(self._attempt, stop=finding.stop))
            self.remark = practice.NO_MISTAKE
            self._say(self.remark, self.question())

    def hint(self) -> None:
        """Put the first mistake right, or else take the search's next step."""
        self.catch_up()
        if finding := self._marker.first(self.work):
            attempt = self._counting(finding)
            self._keep(replace(attempt, work=finding.mended(self.work), hints=attempt.hints + 1))
            if self.solved:
                self._finish()
            else:
                self.remark, self.is_shown = practice.shown_step(finding), True
                self._say(self.question(), self.remark)

    def peek(self) -> None:
        self.catch_up()
        if not self.solved:
            self._keep(replace(self._attempt, peeked=True))

    def start_again(self) -> None:
        self._keep(self._blank())
        self._say(self.spoken())

    def _blank(self) -> Attempt:
        return Attempt(self._tour.stops[0], Work())

    def _fits(self, attempt: Attempt) -> bool:
        work = attempt.work
        named = {attempt.stop, *work.answers, *(Stop(path, "cut") for path in work.cuts)}
        return named <= set(self._tour.stops)

    def _counting(self, finding: Finding) -> Attempt:
        """At the finding's stop, with its mistake counted."""
        path, slot, after = finding.stop
        new = {f"{write_path(path)}:{slot}:{after}:{finding.wrote}"} if finding.slip else set()
        return replace(self._attempt, stop=finding.stop, mistakes=self._attempt.mistakes | new)

    def _go(self, stop: Stop) -> None:
        self.catch_up()
        self._keep(replace(self._attempt, stop=stop))
        self._say(self.spoken())

    def _answer(self, stop: Stop, work: Work, onward: bool = True) -> None:
        if self.solved:
            return
        following = self._tour.beside(stop, work, 1) if onward else stop
        self._keep(replace(self._attempt, work=work, stop=following or stop))
        if self.solved:
            self._finish()
        elif following:
            self._say(self.spoken())
        else:
            self.check()

    def _finish(self) -> None:
        self._context.sound("win")
        self._context.focus("cheer")  # Not on a button, which one Enter too many would press.
        self._say(self.verdict())

    def _say(self, *sentences: str) -> None:
        self._context.host.announce(common.sentences(*sentences))

    def _keep(self, attempt: Attempt, wrong: bool = False) -> None:
        """Looking around stores nothing. A refusal is reported only when work is at stake."""
        worth_keeping = self._stored or attempt != Attempt(attempt.stop, Work())
        quietly = attempt.work == self.work
        if worth_keeping and self._context.store.write(self._key, attempt.to_record(), quietly):
            self._stored = attempt
        self._show(attempt, wrong)

    def _show(self, attempt: Attempt, wrong: bool = False) -> None:
        self._attempt, self.remark, self.is_shown = attempt, "", False
        self.solved = self._marker.first(attempt.work) is None
        self.diagram.show(attempt.work, None if self.solved else attempt.stop, wrong)
        self.at += 1
