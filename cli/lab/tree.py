"""`qubic lab tree`: a search's tree as text, as JSON or as a picture."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qubic.cli import options
from qubic.engine.errors import QubicError

if TYPE_CHECKING:
    from qubic.engine.lab.tree.outline import Outline
    from qubic.engine.lab.tree.subject import Subject

commands = typer.Typer()


@commands.command()
def tree(
    numbers: Annotated[
        str | None, typer.Argument(metavar="TREE", help='A tree of numbers: "[[3,12],[2,4]]".')
    ] = None,
    board: Annotated[str | None, typer.Option(metavar="B", help="A name or a size.")] = None,
    moves: Annotated[str | None, typer.Option(metavar="M", help="The moves so far.")] = None,
    first: options.First = "x",
    algorithm: Annotated[str, typer.Option(metavar="minimax|alphabeta")] = "alphabeta",
    depth: options.Depth = None,
    score: Annotated[str | None, typer.Option(metavar="plain|depth")] = None,
    evaluation: Annotated[
        str, typer.Option("--eval", metavar="E", help="none, lines, centre or threats.")
    ] = "none",
    ordering: Annotated[bool, typer.Option("--ordering", help="Try likely moves first.")] = False,
    use: Annotated[
        str,
        typer.Option(metavar="T,U", help="Any of ordering, table, symmetry, deepening; or all."),
    ] = "",
    only: Annotated[
        int | None, typer.Option("--round", min=1, metavar="N", help="One round of deepening.")
    ] = None,
    nodes: options.Nodes = None,
    unfold: Annotated[
        str, typer.Option("--open", metavar="PATHS", help="Nodes to unfold, such as 2,2.1.")
    ] = "",
    seed: Annotated[int | None, typer.Option(min=0, help="Make up a tree of numbers.")] = None,
    branching: Annotated[int, typer.Option(help="A seeded tree's children to a node.")] = 3,
    levels: Annotated[int, typer.Option(help="A seeded tree's depth.")] = 3,
    steps: Annotated[bool, typer.Option("--steps", help="Tell the search step by step.")] = False,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a picture.")] = None,
    blank: Annotated[bool, typer.Option("--blank", help="Leave the picture unsolved.")] = False,
    as_json: options.Json = False,
) -> None:
    """Draw the search of a position or of a tree of numbers; by default, a late 3x3 position."""
    from qubic.engine.lab.method import Method
    from qubic.engine.lab.tree.numbers import parse_numbers, seeded_numbers, write_numbers
    from qubic.engine.lab.tree.outline import Outline, parse_paths
    from qubic.engine.lab.tree.recorder import search_numbers
    from qubic.engine.lab.tree.story import Story
    from qubic.engine.lab.tree.subject import DEFAULT_NODES, Subject, example_position
    from qubic.engine.notation.moves import parse_board, parse_position, parse_side
    from qubic.engine.service.jobs.tree import RecordTree
    from qubic.engine.service.server import Service
    from qubic.game.text.tree import outcome, step_words

    placed = board is not None or moves is not None
    if placed + (numbers is not None) + (seed is not None) > 1:
        raise QubicError("Give only one of a tree of numbers, --seed and a position.")
    if blank and png is None:
        raise QubicError("--blank is for a picture. Add --png FILE.")
    given = None if numbers is None else parse_numbers(numbers)
    if seed is not None:
        given = seeded_numbers(seed, branching, levels)
    if given is not None and (ordering or use or only or depth is not None or nodes is not None):
        flags = "--depth, --nodes, --ordering, --use and --round"
        raise QubicError(f"{flags} are for positions, not trees of numbers.")
    position = example_position()
    if placed:
        position = parse_position(parse_board(board or "qubic"), moves or "", parse_side(first))
    keys = {"algorithm": algorithm, "eval": evaluation, "use": f"{use},{'ordering' * ordering}"}
    keys["score"] = score or ("depth" if placed else "plain")
    keys["depth"] = "end" if depth is None else str(depth)
    subject = Subject(position, Method.from_keys(keys), given, seed)
    if only and "deepening" not in subject.method.techniques:
        raise QubicError("--round is for iterative deepening. Add --use deepening.")
    opened = parse_paths(unfold)
    if given is None:
        cap = DEFAULT_NODES if nodes is None else nodes
        root = Service().run(RecordTree(position, subject.method, cap, opened))
    else:
        root = search_numbers(given, subject.method.algorithm)
    roots = [*root.earlier, root]
    if only and only > len(roots):
        raise QubicError(f"There is no round {only}: the search ended in round {len(roots)}.")
    shown = roots[only - 1 : only] if only else roots
    outlines = [Outline(each, subject.levels(each), opened) for each in shown]
    if png is not None:
        _save(subject, outlines[-1], png, blank, finished=root.value is not None)
    if as_json:
        *earlier, last = (each.to_record(subject.name if given is None else int) for each in shown)
        print(json.dumps(last | {"earlier": earlier, "total": root.total._asdict()}))
    elif steps:
        stories = (Story(outline, subject.method.algorithm) for outline in outlines)
        for story in stories:
            for count, step in enumerate(story.steps, 1):
                print(_plain(f"{count:>3}. {step_words(subject, step)}"))
    else:
        if given is not None:
            print(write_numbers(given))
        if not blank:
            lines = (line for outline in outlines for line in _lines(subject, outline))
            print(_plain("\n".join([*lines, outcome(root)])))


def _plain(text: str) -> str:
    """Without the symbols that some terminals can't encode."""
    words = {"\u03b1": "alpha", "β": "beta", "≥": ">=", "≤": "<=", "∞": "inf", "\u2212": "-"}
    return text.translate(str.maketrans(words)).replace("\xa0", " ")


def _lines(subject: Subject, outline: Outline) -> list[str]:
    from qubic.game.text.tree import node_label, node_name, node_player, window

    lines = [f"Round {outline.root.round}"] if outline.root.round else []
    for node in outline.walk():
        facts = [node_label(node) or node.state]
        if node.twin_of is not None:
            facts = [f"twin of {subject.name(node.twin_of)}"]
        if source := node.source:
            line = " ".join(map(subject.name, source.line))
            mirrored = ", mirrored" * source.mirrored
            facts.append(f"table hit from node {source.number:,} ({line}{mirrored})")
        if node.nodes > 1:
            facts = [f"{node_player(node)} {facts[0]}", f"{node.nodes:,} nodes"]
            if subject.method.algorithm == "alphabeta":
                facts.append(f"from {window(node.alpha, node.beta)}")
        facts += ["best last time"] * node.favoured + ["cut"] * node.cut
        facts += ["folded"] * bool(outline.hidden(node))
        lines.append(f"{'  ' * len(node.path)}{node_name(subject, node)}: {'; '.join(facts)}")
    return lines


def _save(subject: Subject, outline: Outline, file: Path, blank: bool, finished: bool) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from qubic.game.art import cached_media
    from qubic.game.paint.assets import Assets
    from qubic.game.paint.png import png_bytes
    from qubic.game.screens.lab.tree.diagram import Diagram
    from qubic.game.screens.lab.tree.picture import picture

    assets = Assets(cached_media())
    diagram = Diagram(subject, outline, assets)
    at = -1 if blank else len(diagram.steps) - 1
    file.write_bytes(png_bytes(picture(diagram, assets, at, finished)))
