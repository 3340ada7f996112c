"""Addresses, alone or in a sentence: ours, gamesolver's `?pos=4453` and gomocalc's `#/h8i9`."""

import re
from collections.abc import Iterator

from qubic.engine.errors import NotationError, QubicError, excerpt
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.forms import signs
from qubic.engine.notation.lines import Lines
from qubic.engine.notation.link import (
    POSITION_KEYS,
    players_from_keys,
    position_from_keys,
    position_keys,
    read_keys,
    result_from_keys,
    result_key,
    write_keys,
)
from qubic.engine.notation.moves import EMPTY, looks_like_move
from qubic.engine.notation.record import GameRecord, final_position, result_of
from qubic.engine.notation.variations import Variations, moves_of, read_lines
from qubic.engine.problems import Problem
from qubic.engine.rules.board import NAMED_BOARDS

_KEYS = POSITION_KEYS | {"x", "o", "xname", "oname", "result", "variations", "pos"}
_PAGE_KEYS = {"page", "id", "seat", "series", "at", "embed"}
"""They say how the page shows a game, and are no part of it."""
_MOST_NAMED = 5


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    number, text, _ = lines.take()
    links, prose = _split(text)
    for link in links or [text]:
        draft = Draft("link", number)
        if prose:
            draft.warn(number, NotationError(Problem.PASSED_OVER, text=excerpt(" ".join(prose))))
            prose = []
        try:
            _fill(draft, link)
        except QubicError as error:
            draft.refuse(number, error)
        yield draft


def _split(text: str) -> tuple[list[str], list[str]]:
    """The links, and the other words. A link that was pasted with spaces keeps its moves."""
    links: list[list[str]] = []
    prose: list[str] = []
    is_open = False
    for word in text.split():
        if signs.is_link(word) and not (is_open and word[0] == "&"):
            links.append([word])
            is_open = True
        elif is_open and ("=" in word or _are_moves(word)):
            links[-1].append(word)
        else:
            prose.append(word)
            is_open = False
        is_open = is_open and word[-1] not in ".!?)>"
    return [" ".join(link) for link in links], prose


def _are_moves(word: str) -> bool:
    return not word.isalpha() and all(map(looks_like_move, word.rstrip(".").split(",")))


def _fill(draft: Draft, link: str) -> None:
    line = draft.line
    if gomocalc := signs.GOMOCALC.search(link):
        run = link[gomocalc.end() :].rstrip(".,;:!?)]>\"'/")
        draft.form, draft.boards = "gomocalc", (NAMED_BOARDS["gomoku"],)
        for cell in signs.cells_of_run(run) or [run or EMPTY]:
            draft.add_word(line, cell)
        return
    keys = read_keys(_keys_part(link), None)
    used = _KEYS - {"pos"} if keys.keys() & {"moves", "setup"} else _KEYS
    if unused := tuple(map(excerpt, sorted(keys.keys() - used - _PAGE_KEYS)[:_MOST_NAMED])):
        draft.warn(line, NotationError(Problem.KEYS_UNUSED, keys=unused))
    if "pos" in used and ("pos" in keys or re.search(r"(?i)\bpos=", link)):
        draft.form, draft.boards, draft.is_bare = "gamesolver", (NAMED_BOARDS["connect4"],), True
        keys = {"page": "analysis"} | keys | {"moves": keys.get("pos", EMPTY)}
    elif keys.keys().isdisjoint(POSITION_KEYS):
        raise NotationError(Problem.NO_GAME)
    else:
        keys.setdefault("board", "qubic")
    keys["x"], keys["o"] = players_from_keys(keys)
    keys["result"] = result_from_keys(keys)
    for name in keys.keys() & _KEYS - {"moves", "variations", "pos"}:
        draft.set_tag(line, name, keys[name])
    if "variations" not in keys:
        draft.add_word(line, keys.get("moves", EMPTY))
        return
    game = position_from_keys(keys)
    tree = Variations(moves_of(game)).adding(read_lines(game.rewind(0), keys["variations"]), 0)
    depth = 0
    for word in tree.words():
        text = word if isinstance(word, str) else word[1]
        depth += text == "("
        (draft.add_aside if depth else draft.add_word)(line, text)
        depth -= text == ")"
    if not game.moves:
        draft.add_word(line, EMPTY)


def _keys_part(link: str) -> str:
    """The keys after an address's `?` and its `#`, as one fragment."""
    address = re.match(r"[^?#=]*+[?#]|[^?#=]*?%23|[^\w?#]*+", link)
    assert address
    return re.sub(r"#(?=\w++=)", "&", link[address.end() :])


def write(game: GameRecord) -> str:
    """The fragment. With variations it opens analysis, which is the page that shows them."""
    position = final_position(game)
    start = position_keys(position)
    moves = start.pop("moves", "")
    keys = {
        "page": "analysis" if game.variations else "",
        "board": start.pop("board"),
        "x": game.x,
        "o": game.o,
        **start,
        "xname": game.xname,
        "oname": game.oname,
        "result": "" if game.result == result_of(position) else result_key(game.result),
        "variations": game.variations,
        "moves": moves,
    }
    return write_keys(keys) + "\n"
