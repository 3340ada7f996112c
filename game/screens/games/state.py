"""The list of kept games: what can be done with it."""

from typing import TYPE_CHECKING

from qubic.engine.errors import QubicError
from qubic.engine.notation.link import write_keys
from qubic.engine.notation.record import GameRecord
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.game.context import NEW_CONTROL, Context
from qubic.game.host import Event, Key, Received
from qubic.game.model.backup import write_backup
from qubic.game.model.game import Game
from qubic.game.model.game_link import export_link, record_analysis_link, review_link, write_link
from qubic.game.model.progress import Progress
from qubic.game.model.tally import counts, tallies
from qubic.game.screens.games.asking import question_of
from qubic.game.screens.parts.page import Page
from qubic.game.screens.parts.paste_box import PasteBox
from qubic.game.text import games as text
from qubic.game.text import home
from qubic.game.ui.widgets import TITLE_ID

if TYPE_CHECKING:
    from qubic.game.screens.games.importing import Importing

GAMES, RECORD, TRANSFER = text.TABS


class GamesState(Page):
    """All of the screen but its looks. The readers and writers load when they are first used."""

    TAKES_PASTE = True

    def __init__(self, context: Context, tab: str = GAMES, place: int | None = None) -> None:
        super().__init__(context)
        self.games: list[Game] = []
        """Those that wait for the player, the other unfinished ones, and the rest, latest first."""
        self.deleted: dict[tuple[str, int], Game] = {}
        """These keep their rows until the player leaves, so that they can be brought back."""
        self.links: tuple[str, ...] = ()
        self.tallies = tallies([])
        self.record_boards: list[str | None] = [None]
        self.record_board: str | None = None
        """Whose record shows, or None for all boards together."""
        self.tab = tab
        """Which part shows, where there is no room for all."""
        self.page_size = 1
        self.unfolded: Game | None = None
        """The game whose row shows its further actions."""
        self._place = place
        """The number of a game on the page that shows, or None for the first page. The last in
        the list is number 1, so new games and other page sizes leave the place where it was."""
        self.paste_box = PasteBox(context)
        self.importing: Importing | None = None
        """The latest import, running or ended."""
        self._kept: list[Game] = []

    def link(self) -> str:
        tab, place = "" if self.tab == GAMES else self.tab, str(self._place or "")
        return write_keys({"page": "games", "tab": tab, "game": place})

    def enter(self) -> None:
        self.context.host.announce(text.OPENING)
        self._reload()

    def leave(self) -> None:
        self.unfolded, self.deleted = None, {}
        self.paste_box.clear()

    def catch_up(self) -> None:
        self._reload()

    def handle(self, event: Event) -> bool:
        match event:
            case Key("PageUp" | "PageDown" as name):
                self.turn_page(-1 if name == "PageUp" else 1)
            case _:
                return False
        return True

    def dismiss(self) -> bool:
        if self.importing and self.importing.asking:
            self.importing.decline()
            return True
        if was_open := bool(self.unfolded):
            self.unfold(None)
        return was_open

    def idle_for(self) -> float | None:
        return 0 if self.importing and self.importing.busy else None

    def tick(self) -> None:
        if (importing := self.importing) is None or not importing.busy:
            return
        importing.advance()
        if importing.asking:
            self.context.host.announce(question_of(importing.asking))
            self.context.focus(TITLE_ID)
        elif importing.finished:
            if not importing.failed:
                self.paste_box.clear()
                self._place = None
            self.tab = TRANSFER
            self.context.host.announce(importing.outcome)
            self._reload()

    @property
    def page_index(self) -> int:
        return (len(self.games) - self._place) // self.page_size if self._place else 0

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.games) // self.page_size))

    def turn_page(self, step: int) -> None:
        index = max(0, min(self.page_index + step, self.pages - 1))
        self._place = len(self.games) - index * self.page_size if index else None
        self.unfolded = None
        self.context.host.announce(text.turned_to(index + 1, self.pages))

    def turn_record(self, step: int) -> None:
        boards = self.record_boards
        self.record_board = boards[(boards.index(self.record_board) + step) % len(boards)]
        self._count()

    def unfold(self, game: Game | None) -> None:
        self.unfolded = game
        self.context.focus(NEW_CONTROL)

    def show_tab(self, tab: str) -> None:
        self.tab = tab

    def open_game(self, game: Game) -> None:
        self.context.go(write_link(game))

    def review(self, game: Game) -> None:
        try:
            self.context.go(review_link(game))
        except QubicError as error:
            self.context.warn(home.broken_link(str(error)))

    def delete(self, game: Game) -> None:
        library = self.context.library
        game = library.latest(game) or game
        if not library.delete(game):
            self.context.warn(text.NOT_DELETED)
            return
        self.deleted[game.key] = game
        self.context.host.announce(text.DELETED)
        self.unfold(None)
        self._reload()

    def undelete(self, game: Game) -> None:
        self.context.host.announce(text.RESTORED)
        self.context.library.undelete(self.deleted.pop(game.key))
        self.unfold(None)
        self._reload()

    def analyse(self, record: GameRecord) -> None:
        self.context.go(record_analysis_link(record))

    def export(self, game: Game) -> None:
        self.context.go(export_link(game))

    def export_all(self) -> None:
        self.context.save_text("qubic-games.pgn", self._text(None))

    def copy(self, game: Game | None = None) -> None:
        self.context.copy(self._text(game), text.COPIED, text.NOT_COPIED)

    def back_up(self) -> None:
        context = self.context
        progress, games = Progress(context.store), reversed(context.library.games())
        context.save_text("qubic-backup.json", write_backup(context.settings, progress, games))

    def choose_file(self) -> None:
        if not self.context.host.pick_file():
            self.context.notify(text.DROP_FILE)

    def receive(self, source: Received) -> None:
        from qubic.game.screens.games.importing import Importing

        if self.importing is None or self.importing.finished:
            self.importing = Importing(self.context)
        self.importing.take(source)
        self.tab = TRANSFER

    def keep(self, record: GameRecord) -> None:
        """Import a game that has been read already."""
        self.receive(Received.of(_as_text([record]).encode()))

    def _text(self, game: Game | None) -> str:
        games = [game] if game else reversed(self.context.library.games())
        return _as_text([each.record for each in games if each.can_be_exported])

    def _reload(self) -> None:
        kept = self.context.library.games()
        keys = {game.key for game in kept}
        self.deleted = {key: game for key, game in self.deleted.items() if key not in keys}
        games = [*kept, *self.deleted.values()]
        games.sort(key=lambda game: game.recency, reverse=True)
        self.games = sorted(games, key=lambda g: (not is_urgent(g), g.is_over or g.imported))
        if kept != self._kept:
            self._kept = kept
            self.links = tuple(write_link(game) for game in self.games if game.key in keys)
            self._count()
        if self._place and self._place >= len(games):
            self._place = None

    def _count(self) -> None:
        counted = list(filter(counts, self._kept))
        played = {game.record.board for game in counted}
        named = [name for name in NAMED_BOARDS if name in played]
        self.record_boards = [None, *named, *sorted(played.difference(named))]
        if self.record_board not in played:
            self.record_board = None
        self.tallies = tallies(g for g in counted if self.record_board in (None, g.record.board))


def _as_text(records: list[GameRecord]) -> str:
    from qubic.engine.notation.writer import write

    return "".join(write(records, "pgn"))


def is_urgent(game: Game) -> bool:
    """Whether it waits for the player, to move or to send."""
    return game.unsent or (game.awaits_player and not game.imported)
