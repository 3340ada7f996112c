"""What the app expects of a screen."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from qubic.game.host import Event, Grid, PointerShape, State
from qubic.game.ui.layout import Node
from qubic.game.ui.widgets import Canvas


class Stage(Protocol):
    """A screen's board. It can move and be pointed at without the screen being laid out again."""

    @property
    def moving(self) -> bool: ...

    @property
    def pointer(self) -> PointerShape: ...

    def picture(self) -> Canvas: ...

    def grid(self) -> Grid: ...

    def deselect(self) -> None:
        """Forget a first tap, since the player has turned to something else."""


@dataclass(frozen=True)
class Display:
    """A screen at one moment."""

    title: str
    content: Node
    state: State = "menu"
    stage: Stage | None = None
    """It must be within `content`."""
    winner: str | None = None
    pointer: PointerShape = "default"
    """For a screen with no stage."""
    games: tuple[str, ...] = ()
    """The links of all the games that it lists."""


class Screen:
    """Keeps its own state, and describes itself afresh after every event."""

    TAKES_PASTE: ClassVar[bool] = False
    """Whether Ctrl+V brings a game here."""

    def display(self) -> Display:
        raise NotImplementedError

    def link(self) -> str | None:
        """The fragment that opens this screen as it is now; None leaves the address alone."""
        return None

    def enter(self) -> None:
        """Called when it comes on screen, which may happen again after `leave`."""

    def leave(self) -> None:
        """Called when it gives way to another. Its job in the engine is cancelled for it."""

    def catch_up(self) -> None:
        """Called when another tab may have changed what is stored."""

    def handle(self, event: Event) -> bool:
        """React to input that no control took, in layout units. True if it was used."""
        return False

    def dismiss(self) -> bool:
        """Close the last thing opened, for Escape or the Back button. False if nothing is open."""
        return False

    def tick(self) -> None:
        """Called before a frame, after an event or when `idle_for` is up."""

    def idle_for(self) -> float | None:
        """Seconds until it needs a `tick`, or None. Its stage asks for frames by itself."""
        return None


def soonest(*waits: float | None) -> float | None:
    return min((wait for wait in waits if wait is not None), default=None)
