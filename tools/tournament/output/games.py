"""A tournament's games in the forms that the site and `qubic convert` read."""

from collections.abc import Iterable, Iterator

from qubic.engine.notation.link import write_keys
from qubic.engine.notation.players import HUMAN, LONGEST_NAME, clean_name
from qubic.engine.notation.record import GameRecord
from qubic.engine.notation.writer import write
from qubic.tools.tournament.records import Played, Results


class Games:
    def __init__(self, results: Results, site: str) -> None:
        self.site, self._results = site, results
        self._names = dict(_short_names(standing.name for standing in results.standings))
        self._links: dict[Played, str] = {}

    def pgn(self) -> str:
        return "".join(write(map(self._record, self._results.games), "pgn"))

    def link(self, game: Played) -> str:
        if game not in self._links:
            self._links[game] = f"{self.site}#{self._written(game, 'link')}"
        return self._links[game]

    def last_position_link(self, game: Played) -> str:
        keys = {"page": "analysis", "board": self._results.settings.board}
        return f"{self.site}#{write_keys(keys | {'moves': game.moves.replace(' ', ',')})}"

    def python(self, game: Played) -> str:
        return f'qubic.Game("{self._results.settings.board}", "{game.moves}")'

    def diagram(self, game: Played) -> str:
        return self._written(game, "diagram")

    def _written(self, game: Played, form: str) -> str:
        return "".join(write([self._record(game)], form)).rstrip()

    def _record(self, game: Played) -> GameRecord:
        """Both sides are people, so that the site makes no move of its own in a game."""
        board, names = self._results.settings.board, (self._names[game.x], self._names[game.o])
        return GameRecord(board, HUMAN, HUMAN, "X", "", game.moves, game.result, "", *names)


def _short_names(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """A record has little room for a name. Two that would be cut to the same are numbered."""
    taken: set[str] = set()
    for name in sorted(names, key=lambda name: (len(name), name)):
        short, number = clean_name(name), 1
        while short in taken:
            ending = f"~{(number := number + 1)}"
            short = clean_name(name)[: LONGEST_NAME - len(ending)] + ending
        taken.add(short)
        yield name, short
