"""SGF's syntax: trees of nodes, each a list of properties."""

import re
from dataclasses import dataclass, field

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.notation.draft import Draft
from qubic.engine.notation.lines import Line, Lines, at_line
from qubic.engine.problems import Problem

_DEEPEST_TREE = 1000
"""Every fork of a game nests the rest of it, so this is more than the variations' own limit."""
_TOKEN = re.compile(r"\[(?:[^\]\\]++|\\.?)*+(\])?|[a-zA-Z]++|\S")
_REST_OF_VALUE = re.compile(r"(?:[^\]\\]++|\\.?)*+(\])?")
_ROOT = re.compile(r"\(\s*+;\s*+(FF|GM|SZ)\[", re.IGNORECASE)

Node = dict[str, list[tuple[int, str]]]
"""Each property's values, with their lines."""


@dataclass
class Tree:
    nodes: list[Node] = field(default_factory=list)
    branches: list["Tree"] = field(default_factory=list)


def broken(text: str) -> NotationError:
    return NotationError(Problem.BROKEN_FORM, text=excerpt(text), form="SGF")


class Tokens:
    """Brackets, semicolons, names and values. A value begins with `[`, and has lost its `]`."""

    def __init__(self, lines: Lines) -> None:
        self._lines, self._line, self._at = lines, lines.take(), 0
        self.draft: Draft | None = None

    def next(self, within_line: bool = False) -> tuple[int, str] | None:
        while not (match := _TOKEN.search(self._line.text, self._at)):
            if within_line or not self._advance():
                return None
        number, pieces, self._at = self._line.number, [match[0]], match.end()
        while pieces[0][0] == "[" and not match[1]:
            if not self._advance():
                return None
            match = _REST_OF_VALUE.match(self._line.text)
            assert match and self.draft
            self.draft.count_token(number, match[0])
            pieces.append(match[0])
            self._at = match.end()
        token = " ".join(pieces)
        return number, token[:-1] if token[0] == "[" else token

    def rest_of_line(self) -> str:
        rest, self._at = self._line.text[self._at :], len(self._line.text)
        return rest

    def at_next_game(self) -> bool:
        """Whether this line is spent, and the next one begins with a tree's root."""
        return self._at == len(self._line.text) and bool(_ROOT.match(self._lines.text()))

    def _advance(self) -> Line | None:
        if self.draft and self._lines.peek():
            self._line, self._at = self._lines.take(), 0
            return self._line
        return None


def parse(tokens: Tokens, draft: Draft) -> Tree:
    """The tree whose bracket has just opened."""
    root, name, tokens.draft = Tree(), "", draft
    open_ = [root]
    while open_:
        found = None if root.nodes and tokens.at_next_game() else tokens.next()
        if found is None:
            draft.refuse(draft.line, NotationError(Problem.CUT_SHORT, form="SGF"))
            break
        line, token = found
        draft.count_token(line, token)
        tree = open_[-1]
        if name and token[0] != "[" and name not in tree.nodes[-1]:
            draft.refuse(line, broken(name))
        if token == "(":
            if len(open_) > _DEEPEST_TREE:
                raise at_line(line, NotationError(Problem.NESTED_TOO_DEEP, most=_DEEPEST_TREE))
            tree.branches.append(Tree())
            open_.append(tree.branches[-1])
        elif token == ")":
            open_.pop()
        elif token == ";" and not tree.branches:
            tree.nodes.append({})
        elif token[0] == "[" and name:
            tree.nodes[-1].setdefault(name, []).append((line, token[1:]))
            continue
        elif token.isalpha() and tree.nodes and not tree.branches:
            # Old files spell names out, as in AddBlack, and only the capitals count.
            capitals = re.sub("[a-z]", "", token)
            name = capitals if len(token) > 2 and capitals else token.upper()
            continue
        else:
            draft.refuse(line, broken(token))
        name = ""
    return root
