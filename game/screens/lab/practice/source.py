"""Which exercise a link names. It never holds an answer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from qubic.engine.errors import QubicError, quote
from qubic.engine.lab.method import METHOD_KEYS, Algorithm, Method
from qubic.engine.lab.practice.exercise import Exercise, check_method, of_numbers, of_position
from qubic.engine.lab.practice.seeded import DIFFICULTIES, KINDS, LAST_SEED, SIZES, Recipe
from qubic.engine.lab.tree.numbers import parse_numbers, write_numbers
from qubic.engine.notation.link import position_keys
from qubic.engine.rules.position import Position
from qubic.game.text import lab, practice

_RECIPE_KEYS = frozenset({"seed", "of", "size", "difficulty"})
KEYS = METHOD_KEYS | _RECIPE_KEYS | {"tree"}

_Name = TypeVar("_Name", bound=str)


@dataclass(frozen=True)
class Source:
    exercise: Exercise
    recipe: Recipe | None = None
    """None for a teacher's own tree or position."""

    @property
    def algorithm(self) -> Algorithm:
        return self.exercise.subject.method.algorithm

    def using(self, algorithm: Algorithm) -> "Source":
        return replace(self, exercise=self.exercise.using(algorithm))

    def following(self) -> "Source":
        """The same for a whole class."""
        recipe = self.recipe or Recipe(0)
        return seeded(replace(recipe, seed=recipe.seed % LAST_SEED + 1), self.algorithm)

    def keys(self) -> dict[str, str]:
        if (recipe := self.recipe) is None:
            return self.tree_keys()
        return {
            "algorithm": self.algorithm,
            "of": recipe.kind,
            "size": recipe.size,
            "difficulty": recipe.difficulty,
            "seed": str(recipe.seed),
        }

    def tree_keys(self) -> dict[str, str]:
        """The tree itself, as the Tree view reads it too."""
        subject = self.exercise.subject
        if subject.numbers is None:
            return position_keys(subject.position) | subject.method.to_keys()
        return {"algorithm": self.algorithm, "tree": write_numbers(subject.numbers)}


def seeded(recipe: Recipe, algorithm: Algorithm) -> Source:
    return Source(recipe.exercise().using(algorithm), recipe)


def read_source(position: Position | None, keys: Mapping[str, str]) -> tuple[Source, str]:
    """The exercise, and why it is not of `position`, if that makes none. Raises `QubicError`."""
    guess = {"eval": "lines"} if keys.get("depth", "end") != "end" else {}
    method = check_method(Method.from_keys(guess | dict(keys)))
    if "tree" in keys:
        return Source(of_numbers(parse_numbers(keys["tree"]), method.algorithm)), ""
    refusal = ""
    if position and not _RECIPE_KEYS & keys.keys():
        try:
            return Source(of_position(position, method)), ""
        except QubicError as error:
            refusal = practice.instead(str(error))
    recipe = Recipe(
        read_seed(keys.get("seed", "1")),
        _choice(keys, "of", KINDS),
        _choice(keys, "size", SIZES),
        _choice(keys, "difficulty", DIFFICULTIES),
    )
    return seeded(recipe, method.algorithm), refusal


def read_seed(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 10 and int(text) <= LAST_SEED):
        raise QubicError(lab.not_in_range("seed", 0, LAST_SEED, quote(text)))
    return int(text)


def _choice(keys: Mapping[str, str], key: str, names: tuple[_Name, ...]) -> _Name:
    text = keys.get(key, names[0])
    for name in names:
        if name == text.lower():
            return name
    raise QubicError(practice.not_a_choice(key, quote(text), names))
