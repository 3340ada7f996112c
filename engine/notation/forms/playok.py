"""PlayOK's PGN: `[GameType "60,15"]`, and `1. g7 g8 2. h7 white 3. -- h9`.

After three stones the second player chooses a colour. With `white` the first player's turn is
written as skipped. With `black` the two change sides, but the tags and the result don't.
"""

import re

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.moves import SKIP
from qubic.engine.notation.record import O_WINS, X_WINS
from qubic.engine.problems import Problem

_GAME_TYPE = re.compile(r"6[0-9] ?, ?([0-9]{1,3})(,.*)?")
_NUMBER = re.compile(r"^[0-9]++\.++")
_CHOICE = 3
_SWAPPED = {X_WINS: O_WINS, O_WINS: X_WINS}


def translate(draft: Draft, tags: dict[str, str], given: Given) -> None:
    """Make ours of a game that was read as PGN. `tags` has its GameType, Black and White."""
    draft.form = "playok"
    if not (match := _GAME_TYPE.fullmatch(tags["gametype"])):
        draft.refuse(draft.line, NotationError(Problem.OTHER_GAME, text=excerpt(tags["gametype"])))
        return
    draft.set_five_in_a_row(draft.line, int(match[1]), int(match[1]), given)
    words = [(line, bare) for line, word in draft.words if (bare := _NUMBER.sub("", word).lower())]
    names = [tags.get("black", ""), tags.get("white", "")]
    match [word for _, word in words[_CHOICE : _CHOICE + 2]]:
        case ["white", *skip]:
            del words[_CHOICE : _CHOICE + 1 + (skip == [SKIP])]
        case ["black", *_]:
            del words[_CHOICE]
            names.reverse()
            if "result" in draft.tags:
                line, result = draft.tags["result"]
                draft.tags["result"] = line, _SWAPPED.get(result, result)
    if draft.brackets:
        draft.warn(draft.brackets[0], NotationError(Problem.PASSED_OVER, text="(...)"))
    draft.words, draft.brackets = words, []
    for tag, name in zip(("xname", "oname"), names, strict=True):
        draft.set_tag(draft.line, tag, name.strip("?"))
