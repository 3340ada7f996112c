"""An experiment's table in words. The engine's table has the keys and tokens of its CSV."""

from collections.abc import Sequence

from qubic.engine.lab.experiments.findings import AT_LEAST, NOT_RUN
from qubic.engine.lab.experiments.plan import Plan
from qubic.engine.lab.table import Cell
from qubic.game.text import lab
from qubic.game.text.experiments import rival

OTHER_COLUMNS = "Other columns"
EMPTY = "No results yet"
HEADINGS = {
    "game": "Game",
    "move": "Move",
    "board": "Board",
    "cells": "Cells",
    "depth": "Depth",
    "minimax": "Minimax",
    "alphabeta": "Alpha-beta",
    "ratio": "Ratio",
    "values": "Values",
    "full tree": "Full tree",
    "best case": "Best case",
    "minimax b*": "Minimax b*",
    "alphabeta b*": "Alpha-beta b*",
    "first": "First",
    "winner": "Winner",
    "moves": "Moves",
    "A points": "A’s total",
    "B points": "B’s total",
}
TOTAL = "all"
"""The token of a row that adds others up."""

_TOKENS = {TOTAL: "All", "agree": "Agree", "differ": "Differ", "draw": "Draw", NOT_RUN: "not run"}


def cell(plan: Plan, column: str, value: Cell, short: bool = False) -> str:
    """If `short`, with signs in place of words and of more than twelve digits."""
    if value is None:
        return ""
    if isinstance(value, int) and short and value >= 10**12:
        digits, power = f"{value:.1e}".split("e")
        return f"{digits}×10^{int(power)}"
    if not isinstance(value, str):
        return f"{value:g}" if column in ("A points", "B points") else f"{value:,}"
    if value.startswith(AT_LEAST):
        count = int(value.removeprefix(AT_LEAST))
        return f"≥\xa0{count:,}" if short else lab.at_least(count)
    if column == "board":
        return value.replace("x", "×")
    seat = next((seat for seat, name in plan.rivals.items() if name == value), None)
    return rival(plan, seat) if seat else _TOKENS[value]


def row(plan: Plan, columns: Sequence[str], values: Sequence[Cell]) -> str:
    """For a screen reader."""
    pairs = zip(columns, values, strict=True)
    return "; ".join(
        f"{HEADINGS[name]}: {cell(plan, name, value)}" for name, value in pairs if value is not None
    )
