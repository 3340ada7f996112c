"""The words of the lab's Compare view."""

from math import ceil

from qubic.engine.lab.method import Method
from qubic.engine.rules.position import Position, Side
from qubic.game.text import common, lab, words

POSITION = "Position"
SWITCHES = "Switches"
TAKE_BACK = "Take back"
NEXT_BOARD = "Next board"
BEST = "best"

SAVING = "These never change the value"
VALUING = "These can change the value"
HELP = (
    "Ordering tries likely moves first, so cuts come sooner. The table remembers positions met "
    "before, and symmetry their mirror images. Deepening repeats the search to order its moves. "
    "An evaluation guesses the value where the depth runs out."
)

FIGURES = {
    "move": "Move",
    "value": "Value",
    "nodes": "Nodes",
    "cutoffs": "Cut-offs",
    "hits": "Table hits",
    "seconds": "Time",
}
STEPS = lab.ALGORITHMS | {
    "ordering": "+ move ordering",
    "table": "+ transposition table",
    "symmetry": "+ symmetry",
    "deepening": "+ iterative deepening",
}
NOTHING = "–"
ABOUT_NODES = "A node is each position that a search visits, the first one included."
WHY_DEEPENING_COSTS = "Deepening pays for every round, to have a move whenever time runs out."
SCALES = {False: "The bars’ scale is logarithmic.", True: "The bars’ scale is linear."}
"""By whether it is linear."""

SEARCHING = "Searching…"
NOT_RUN = "Press Run for the bars that are missing."
CUT_SHORT = "A search was cut short, so it has no value, and its counts are only “at least”."
VALUES_DIFFER = "The values differ, which should never happen. Please report this link."


def value(worth: float | None) -> str:
    if worth is None:
        return NOTHING
    return f"{worth:+g}".replace("-", "−") if worth else "0"


def figure(name: str, minimax: str, alphabeta: str) -> str:
    return f"{name}: minimax {minimax}; alpha-beta {alphabeta}"


def bar(name: str, nodes: str) -> str:
    return f"{name}: {nodes}" if nodes else f"{name}: not run"


def saving(share: float) -> str:
    """The share of the nodes that a step saves over the one before."""
    return f"saves {min(share, 0.999):.1%}" if share >= 0 else f"costs {-share:.1%} more"


def share(part: float) -> str:
    return f"{part:.0%}"


def why_no_hits(method: Method) -> str:
    if method.depth is not None and method.depth <= 3:
        return (
            "No table hits: two orders of moves first meet after 3 moves, and the last level is "
            "scored without the table. Try depth 4."
        )
    return "No table hits: no position came up again with an entry that could answer it."


def agreement(worth: float | None, mover: Side, ratio: float) -> str:
    return common.sentences(
        f"The values agree: {value(worth)} for {mover.name}.",
        f"Here minimax needs {ratio:,.1f} times the nodes."
        if ratio >= 1.05
        else "Here nothing is saved.",
    )


def estimate(nodes: float, cap: int, seconds: float) -> str:
    if (size := lab.roughly(nodes)) is None:
        need = f"Estimate: minimax needs over a trillion nodes, so it will stop at {cap:,}."
    elif nodes > cap:
        need = f"Estimate: minimax needs {size} nodes, so it will stop at {cap:,}."
    else:
        need = f"Estimate: minimax needs {size} nodes."
    return common.sentences(need, f"About {ceil(seconds)} s.", "Press Run.")


def position(shown: Position) -> str:
    turn = "The game is over" if shown.is_over else f"{shown.to_move.name} to move"
    return common.facts(words.board_title(shown.board), turn)


PLAY_MOVES = "Play moves on the board to change the position."
