"""Where Back goes: one stack of screens, in step with the host's history."""

from collections.abc import Callable

from qubic.game.host import Host, Navigated
from qubic.game.model.address import view_of
from qubic.game.model.embedding import embedded_link
from qubic.game.screen import Screen

HOME = ""
_SCREENS_KEPT = 12
_SECONDS_TO_GO_BACK = 1.0


class Navigator:
    """Each entry of the history has a link, from which its screen can be made again.

    Recent screens are also kept as they were left, so Back finds the same page, tab and typing.
    """

    def __init__(
        self, host: Host, open_link: Callable[[str], Screen], between: Callable[[], None]
    ) -> None:
        """`between` is called after one screen has left, and before the next enters."""
        self.screen: Screen | None = None
        self._host, self._open_link, self._between = host, open_link, between
        self._depth = 0
        self._link = HOME
        self._kept: dict[int, tuple[str, Screen]] = {}
        self._left_at: float | None = None
        """When the host was asked to go back, until it has."""

    def arrive(self, event: Navigated) -> None:
        """Follow the host: it has gone Back or Forward, or been given a link."""
        self.leave()
        link, kept = self._kept.pop(event.depth, (None, None))
        self._depth, self._link = event.depth, event.fragment
        self._enter(kept if kept and link == event.fragment else self._open_link(event.fragment))

    def go(self, destination: Screen | str, replace: bool = False) -> None:
        """Open a screen or a link. With `replace`, Back skips the screen that shows now."""
        self.leave()
        self._depth += not replace
        self._kept = {depth: kept for depth, kept in self._kept.items() if depth < self._depth}
        screen = self._open_link(destination) if isinstance(destination, str) else destination
        link = screen.link()
        self._link = (
            link if link is not None else destination if isinstance(destination, str) else HOME
        )
        self._show(self._link, new_entry=not replace)
        self._enter(screen)

    def back(self) -> None:
        """To where the player came from, or home if they came from outside the game."""
        if self._going_back:
            return  # A second step might leave the site.
        if self._depth and self._left_at is None:
            self._left_at = self._host.now()
            self._host.go_back()
        elif self._link != HOME:  # The browser may also have forgotten the earlier entries.
            self.go(HOME, replace=True)

    @property
    def _going_back(self) -> bool:
        return self._left_at is not None and self._host.now() - self._left_at < _SECONDS_TO_GO_BACK

    def follow(self) -> None:
        """Keep the address up with the screen."""
        link = self.screen.link() if self.screen else None
        # While the host goes back, a change of address might land on the wrong entry.
        if link is not None and link != self._link and not self._going_back:
            self._link = link
            self._show(link)

    def _show(self, link: str, new_entry: bool = False) -> None:
        self._host.set_link(link, new_entry=new_entry)

    def leave(self) -> None:
        self._left_at = None
        if self.screen:
            self.screen.leave()
            self._kept[self._depth] = self._link, self.screen
            self._kept = dict(list(self._kept.items())[-_SCREENS_KEPT:])
            self._between()

    def _enter(self, screen: Screen) -> None:
        self.screen = screen
        self.follow()
        screen.enter()


class Framed(Navigator):
    """Stays on one view, and adds nothing to the history, which a frame shares with its page."""

    def go(self, destination: Screen | str, replace: bool = False) -> None:
        link = destination if isinstance(destination, str) else destination.link()
        if link and view_of(link) == view_of(self._link):
            super().go(destination, replace=True)

    def back(self) -> None:
        """There is nowhere to go."""

    def _show(self, link: str, new_entry: bool = False) -> None:
        super()._show(embedded_link(link))
