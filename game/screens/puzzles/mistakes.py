"""Puzzles from the player's own games: the search for the next one, and its page."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from qubic.engine.coach.mistake import Merit, Mistake
from qubic.engine.coach.puzzle_task import Exercise
from qubic.engine.errors import QubicError
from qubic.engine.notation.link import read_keys, write_keys
from qubic.engine.rules.board import Line
from qubic.engine.service.jobs.puzzle import PuzzleFromGame
from qubic.game.context import Context
from qubic.game.model.game import Game, id_from
from qubic.game.model.game_link import review_link
from qubic.game.model.progress import Progress, Sitting
from qubic.game.screen import Display, Screen
from qubic.game.screens.home.start import start_game
from qubic.game.screens.parts.board_page import MORE
from qubic.game.screens.parts.page import Page
from qubic.game.screens.puzzles.page import PuzzlePage
from qubic.game.text import common, lessons, puzzles, review
from qubic.game.ui.controls import Button, tool
from qubic.game.ui.layout import Centre, Column, Node, evenly
from qubic.game.ui.style import BODY, NOTE, PANEL, ROOM, TITLE
from qubic.game.ui.widgets import Text
from qubic.game.view import Mark

_LINK = "page=mistakes"
_MOST_GAMES = 50
"""Only the latest games that are still to be learnt from are searched."""


def open_page(context: Context, fragment: str) -> Screen:
    wanted = read_keys(fragment, frozenset({"game"})).get("game", "")
    return SearchScreen(context, Progress(context.store), first=f"game-{wanted}")


def _name(game: Game) -> str:
    """Its puzzle's id, which is the same wherever the game is kept."""
    return "game-" + id_from(" ".join((*game.start, game.record.moves)))


class SearchScreen(Page):
    """Gives way to the first puzzle that it finds, or says that there is none."""

    def __init__(
        self, context: Context, progress: Progress, first: str = "", after: str = ""
    ) -> None:
        """`first` names a puzzle to prefer, and `after` the one to go on from."""
        super().__init__(context)
        self._progress, self._first, self._after = progress, first, after
        self._games: Iterator[Game] = iter(())
        self._if_none = puzzles.NO_GAMES
        self._searching = True

    def link(self) -> str:
        return _LINK

    def enter(self) -> None:
        self._progress.refresh()
        own = [game for game in self.context.library.games() if game.is_over and game.own_sides]
        own.sort(key=lambda game: game.imported)
        if own:
            self._if_none = puzzles.NO_MORE_MISTAKES if self._after else puzzles.NO_MISTAKES
        self._games, self._searching = self._in_turn(own), True
        self._ask()

    def _in_turn(self, games: list[Game]) -> Iterator[Game]:
        """Failed ones that are due, then the untried in a ring, then the other failed ones."""
        solved, training = self._progress.solved, self._progress.training
        kept = {self._first, self._after, *training.failed}
        named = ((_name(game), game) for game in games)
        unlearnt = ((name, game) for name, game in named if name in kept or name not in solved)
        latest = dict(islice(unlearnt, _MOST_GAMES))
        names = list(latest)
        if self._after in latest:
            here = names.index(self._after)
            names = names[here + 1 :] + names[:here]
        names.sort(
            key=lambda name: (
                name != self._first,
                not training.is_due(name),
                name in training.failed,
            )
        )
        return map(latest.__getitem__, names)

    def _ask(self) -> None:
        for game in self._games:
            sides = sorted(game.own_sides, key=lambda side: side is game.winner)
            try:
                job = PuzzleFromGame(game.position, tuple(sides))
            except QubicError:
                continue  # My games says that it is damaged.
            self.context.engine.ask(job, partial(self._heard, game), on_error=self._failed)
            return
        self._searching = False
        self.context.host.announce(". ".join(self._if_none))

    def _heard(self, game: Game, found: tuple[Mistake, Exercise] | None) -> None:
        if found:
            self.context.become(MistakeScreen(self.context, game, *found, self._progress))
        else:
            self._ask()

    def _failed(self, why: str) -> None:
        self._searching, self._if_none = False, (puzzles.NOT_SEARCHED, why)
        self.context.host.announce(why)

    def display(self) -> Display:
        context = self.context
        if self._searching:
            looking = Text(puzzles.LOOKING, BODY, "muted", id="looking", align="centre")
            return replace(self._page(looking), state="thinking")
        headline, rest = self._if_none
        ways = [
            Button(
                "play", puzzles.PLAY_A_GAME, lambda: context.go(start_game(context)), look="primary"
            ),
            Button("puzzles", puzzles.TITLE, partial(context.go, "page=puzzles")),
        ]
        return self._page(
            Column(
                Text(headline, TITLE, id="none", bold=True, align="centre"),
                Text(rest, BODY, "muted", id="why", align="centre"),
                evenly(ways),
                gap=ROOM,
            )
        )

    def _page(self, content: Node) -> Display:
        return self.page(puzzles.MISTAKES, Centre(content, PANEL, height=None))


class MistakeScreen(PuzzlePage):
    title = puzzles.MISTAKES_IN_SHORT

    def __init__(
        self, context: Context, game: Game, mistake: Mistake, exercise: Exercise, progress: Progress
    ) -> None:
        self._game, self._mistake, self._name = game, mistake, _name(game)
        super().__init__(context, exercise, progress, Sitting(progress, self._name), self._explain)

    def link(self) -> str:
        return f"{_LINK}&{write_keys({'game': self._name.partition('-')[2]})}"

    def about(self) -> str:
        return puzzles.about_game(self._game, self._mistake)

    def definition(self) -> str:
        return puzzles.what_happened(self._game.position, self._mistake)

    def _mended_by(self, cell: int) -> Mistake:
        return replace(self._mistake, better=cell, merit=Merit.STOPS)

    def _explain(self, cell: int) -> str:
        return puzzles.what_it_teaches(self._game.position, self._mended_by(cell))

    def drawing(self) -> tuple[tuple[Mark, ...], tuple[Line, ...]]:
        """The move that was played is marked, and at the end what was wrong with it."""
        attempt, game, (marks, lines) = self.attempt, self._game.position, super().drawing()
        if attempt.walk.at:
            return marks, lines
        played = game.moves[self._mistake.ply - 1]
        if attempt.position.owner(played) is None and played not in attempt.walk.moves:
            marks += (Mark(played, None, "label", review.QUERY),)
        if attempt.answer is not None:
            lines = lessons.mistake_lines(game, self._mended_by(attempt.answer))
            marks += tuple(
                Mark(cell, attempt.side.other, "ring") for cell in self._mistake.punishment[:1]
            )
        return marks, lines

    def go_on(self) -> None:
        self.progress.leave(self._name)
        # There may be too few others for it ever to fall due.
        self.progress.train(lambda training: training.afresh(self._name))
        self.context.become(SearchScreen(self.context, self.progress, after=self._name))

    def _review(self) -> None:
        self.context.go(review_link(self._game))

    def shortcuts(self) -> Node:
        return Button("shortcut:review", puzzles.REVIEW_GAME, self._review, size=NOTE)

    def sheet_content(self, name: str) -> Node:
        if name != MORE:
            return super().sheet_content(name)
        look_back = tool("review", common.REVIEW, "analyse", self._review)
        others = tool("puzzles", puzzles.TITLE, "puzzle", partial(self.context.go, "page=puzzles"))
        return self.toolbox([self.update_tool(), look_back, others, self.view_tool()])
