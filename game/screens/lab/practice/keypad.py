"""The buttons that answer: a node's boxes, the values to put in them, and the cut."""

from collections.abc import Callable
from functools import partial
from math import isinf

from qubic.engine.lab.practice.exercise import leaf_values
from qubic.engine.lab.practice.work import NUMBER_SLOTS
from qubic.game.context import NEW_CONTROL, Context
from qubic.game.screens.lab.practice.desk import Desk
from qubic.game.text import common, practice
from qubic.game.ui.controls import Action, Button, icon_button
from qubic.game.ui.layout import Column, Node, Sized, Tiles, evenly
from qubic.game.ui.paging import Pager
from qubic.game.ui.style import BODY, NOTE, TARGET, TIGHT

_ACROSS = 6
_WIDE_ACROSS = 4
"""For numbers too long for a finger's width."""
_SHORT = 4


def keypad(context: Context, desk: Desk, pager: Pager) -> Node:
    """It has one height throughout an exercise, so that nothing moves under a finger."""

    def keeping_focus(action: Action) -> Action:
        def act() -> None:
            was_cut = desk.stop.slot == "cut"
            action()
            if was_cut != (desk.stop.slot == "cut") and not desk.solved:
                context.focus(NEW_CONTROL)

        return act

    if not desk.exercise.prunes:
        return _values(desk, pager, keeping_focus)
    if desk.stop.slot == "cut":
        pad = _cut_or_not(desk, keeping_focus)
    else:
        pad = Column(_boxes(desk, keeping_focus), _values(desk, pager, keeping_focus), gap=TIGHT)
    return Sized(pad, height=3 * TARGET + 2 * TIGHT)


def _cut_or_not(desk: Desk, wrap: Callable[[Action], Action]) -> Node:
    onward, cut = practice.SEARCH_IT, practice.CUT_HERE
    if desk.is_cut_off:
        onward, cut = practice.GO_ON, practice.UNDO_CUT
    buttons = (
        Button("search", onward, wrap(desk.go_on), once=True),
        Button("cut", cut, wrap(desk.cut), once=True),
    )
    return evenly(buttons, TIGHT)


def _boxes(desk: Desk, wrap: Callable[[Action], Action]) -> Node:
    held = {slot: desk.work.shown(desk.stop.path, slot, desk.stop) for slot in NUMBER_SLOTS}
    boxes = (
        Button(
            f"box:{slot}",
            practice.spoken_box(slot, held[slot]),
            partial(desk.choose_slot, slot),
            text=practice.box_button(slot, held[slot]),
            role="radio",
            group=practice.BOXES,
            checked=slot == desk.stop.slot,
            look="quiet",
        )
        for slot in NUMBER_SLOTS
    )
    cut = Button("cut", practice.CUT, wrap(desk.cut), enabled=bool(desk.branch.path), once=True)
    return evenly([*boxes, cut], TIGHT)


def _values(desk: Desk, pager: Pager, wrap: Callable[[Action], Action]) -> Node:
    """All of the tree's values. If they take pages, those around the node in hand come first."""
    values = desk.exercise.values
    short = all(len(practice.key(value)) <= _SHORT for value in values)
    across = _ACROSS if short else _WIDE_ACROSS
    places, more = 2 * across, None
    if len(values) > places:
        pager.follow(desk.at)
        each = places - 1
        pages = -(-len(values) // each)
        values = sorted(_nearest_first(desk)[pager.within(pages) * each :][:each])
        more = icon_button("key:more", common.OTHERS, "more", pager.onward(pages))
    else:
        across = max(2, -(-len(values) // 2))
    keys = [
        Button(
            f"key:{index}",
            practice.key(value),
            wrap(partial(desk.write, value)),
            group=practice.VALUES,
            size=BODY if short else NOTE,
            once=True,
        )
        for index, value in enumerate(values)
    ]
    tiles = Tiles([*keys, *filter(None, [more])], across, TIGHT)
    return Sized(tiles, height=2 * TARGET + TIGHT)


def _nearest_first(desk: Desk) -> list[float]:
    """It looks only at what is on the sheet, so the order is no clue."""
    exercise, work, path = desk.exercise, desk.work, desk.stop.path
    line = [exercise.node(path[:length]) for length in range(len(path), -1, -1)]
    near = [
        *filter(isinf, exercise.values),
        *(work.shown(node.path, slot, desk.stop) for node in line[:2] for slot in NUMBER_SLOTS),
        *(work.worth(child) for node in line for child in node.children),
        *(value for node in line for value in leaf_values(node)),
    ]
    return [value for value in dict.fromkeys(near) if value is not None]
