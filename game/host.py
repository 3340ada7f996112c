"""What the game needs from a platform, and what a platform tells the game.

A host owns the window. It turns the platform's input into events for `App.handle`, calls
`App.frame` when `App.idle_for` says so, and makes each `Page` usable: it gives the page's
elements focus, activation and text entry. All positions and sizes are in CSS pixels.
"""

from binascii import b2a_base64
from dataclasses import dataclass
from typing import Literal, Protocol, Self

from qubic.engine.service.wire import Message
from qubic.game.box import Box

State = Literal["menu", "playing", "thinking", "over"]
PointerShape = Literal["default", "pointer", "grab", "grabbing"]
Role = Literal["button", "radio", "switch", "tab", "textbox", "heading", "text", "img", "timer"]


@dataclass(frozen=True)
class Code:
    """Makes a text box an editor: monospace, with numbered lines, in which Tab and Enter indent.

    Ctrl+Enter submits. Just after Escape, or after arriving by Tab, Tab moves the focus.
    """

    size: float
    """Of its type."""
    marked_line: int | None = None
    """Counted from 1. The host scrolls to it."""


@dataclass(frozen=True)
class Element:
    """One widget, as a keyboard, a screen reader or a test meets it."""

    id: str
    role: Role
    label: str
    box: Box
    enabled: bool = True
    checked: bool = False
    """Whether a radio, a switch or a tab is on."""
    group: str = ""
    """The name of the radio group or tab list. A group's elements are next to each other."""
    value: str = ""
    """A text box's text. The host puts it in the field only when it changes."""
    hint: str = ""
    """A text box's placeholder, or any other control's tooltip."""
    game: str = ""
    """The link of the kept game that it opens."""
    sends: bool = False
    """Whether it sends a game's link to the other player."""
    multiline: bool = False
    """Whether a text box takes several lines."""
    code: Code | None = None


@dataclass(frozen=True)
class GridCell:
    """One cell of the board: its full coordinate, what to say of it, and where it is drawn."""

    name: str
    label: str
    box: Box


@dataclass(frozen=True)
class Grid:
    """The board. Its only tab stop is the cell named `cursor`."""

    label: str
    rows: tuple[tuple[GridCell, ...], ...]
    cursor: str


@dataclass(frozen=True)
class Page:
    """Everything on screen, in reading order; the grid comes after the first heading."""

    state: State
    title: str
    elements: tuple[Element, ...]
    grid: Grid | None = None
    winner: str | None = None
    pointer: PointerShape = "default"
    """The mouse pointer's shape where no element is under it."""
    games: tuple[str, ...] = ()
    """The links of all the games in a list, including those on its other pages."""
    takes_paste: bool = False
    """Whether what is pasted comes whole, as `Received`, unless it goes into a text box."""
    embedded: bool = False
    """Whether the platform too must store nothing, not even the game's own files."""


GRID = "grid"
"""The id that stands for the grid's cursor cell in `Host.focus` and `Focused`."""


@dataclass(frozen=True)
class Resized:
    """The window's size. The surface passed to `App.frame` is `ratio` times as large."""

    width: float
    height: float
    ratio: float


@dataclass(frozen=True)
class Preferences:
    """The system's colour scheme and motion setting, and whether its main pointer is a finger."""

    dark: bool
    reduced_motion: bool
    touch: bool = False


@dataclass(frozen=True)
class Pointer:
    """A mouse, pen or finger. Presses on controls are not sent; mouse movement always is."""

    phase: Literal["down", "move", "up", "cancel", "leave"]
    x: float
    y: float
    id: int = 0
    touch: bool = False
    secondary: bool = False
    """The right or middle button, or Shift held."""
    repeat: bool = False
    """On `up`: this is the second or later part of a double click or tap."""


@dataclass(frozen=True)
class Wheel:
    """A turn of the wheel, in pixels; positive scrolls down."""

    x: float
    y: float
    amount: float


@dataclass(frozen=True)
class Key:
    """A key, named as in the DOM (`a`, `ArrowLeft`, `Enter`, ` `, `PageUp`, `Escape`).

    Not sent: Tab, function keys, anything with Alt, Enter and Space on a control, arrows in a
    radio group or a tab list, and keys in a text box other than Escape.
    """

    name: str
    shift: bool = False
    control: bool = False
    """Ctrl, or Command on a Mac."""


@dataclass(frozen=True)
class Activated:
    """A control was clicked, tapped or pressed by key."""

    id: str
    repeat: bool = False
    """Whether this is the second or later part of a double click or tap."""


@dataclass(frozen=True)
class CellActivated:
    """Assistive technology clicked a grid cell."""

    name: str


@dataclass(frozen=True)
class Typed:
    """A text box's text changed, or Enter was pressed in it (`submitted`)."""

    id: str
    text: str
    submitted: bool = False


@dataclass(frozen=True)
class Focused:
    """Focus moved to an element, to `GRID` (then `cell` names the cell), or away (None)."""

    id: str | None
    cell: str | None = None


@dataclass(frozen=True)
class Navigated:
    """The address's fragment, without its `#`: sent at the start and when the user changes it."""

    fragment: str
    depth: int = 0
    """How many entries of the history, before this one, are the game's own."""
    query: str = ""
    """What followed the address's `?`. `Host.set_link` removes it."""


@dataclass(frozen=True)
class Answered:
    """A message from the engine. It may belong to a request that has been abandoned."""

    message: Message


@dataclass(frozen=True)
class Copied:
    """How `Host.copy` ended."""

    succeeded: bool


@dataclass(frozen=True)
class Shared:
    """How `Host.share` ended."""

    outcome: Literal["shared", "copied", "cancelled", "failed"]


PASTE_BOX = "paste"
"""A paste that would replace all the text in the box with this id comes as `Received` too."""


@dataclass(frozen=True)
class Received:
    """A file that was picked or dropped, or pasted text in UTF-8. `size` is in bytes."""

    size: int
    base64: str | None
    """None if it could not be read, or is over `qubic.engine.notation.text.LARGEST_FILE`."""
    name: str = ""
    """The file's. Pasted text has none."""

    @classmethod
    def of(cls, content: bytes, name: str = "") -> Self:
        return cls(len(content), b2a_base64(content).decode(), name)


@dataclass(frozen=True)
class Stored:
    """Another tab has changed the storage."""


@dataclass(frozen=True)
class Visibility:
    """The window was hidden or shown."""

    visible: bool


@dataclass(frozen=True)
class UpdateReady:
    """A new release has been downloaded."""


Event = (
    Resized
    | Preferences
    | Pointer
    | Wheel
    | Key
    | Activated
    | CellActivated
    | Typed
    | Focused
    | Navigated
    | Answered
    | Copied
    | Shared
    | Received
    | Stored
    | Visibility
    | UpdateReady
)


class StorageError(Exception):
    """The platform would not read or write stored data."""


class Storage(Protocol):
    """Texts by key."""

    def load(self, key: str) -> str | None:
        """The text stored under `key`, or None. May raise `StorageError`."""

    def store(self, key: str, text: str) -> None:
        """Keep `text` between visits. May raise `StorageError`."""

    def load_all(self, prefix: str) -> dict[str, str]:
        """The texts whose keys start with `prefix`. May raise `StorageError`."""

    def remove(self, key: str) -> None:
        """Drop what is stored under `key`, if anything. May raise `StorageError`."""

    def persist(self) -> None:
        """Ask the platform not to erase the storage of its own accord."""


class Host(Storage, Protocol):
    """A platform. No method calls back into the game before it returns."""

    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def ask(self, request: Message) -> None:
        """Abandon any running request and start this one; `Answered` events follow.

        An engine that dies is restarted and asked again. If it keeps dying, the host answers
        `{"id": ..., "kind": "error"}` itself. `service/wire.py` says how an untrusted one differs.
        """

    def cancel(self) -> None:
        """Abandon the running request, if any. Its search stops within 100 ms."""

    def set_link(self, fragment: str, *, new_entry: bool = False) -> None:
        """Put `fragment` in the address, with no `Navigated` event; "" gives the bare address."""

    def go_back(self) -> None:
        """Return to the history's previous entry; a `Navigated` event follows."""

    def link(self, fragment: str) -> str:
        """The whole address that opens `fragment`."""

    def copy(self, text: str) -> None:
        """Put `text` on the clipboard; a `Copied` event follows."""

    def share(self, sentence: str, address: str) -> None:
        """Offer the system's ways of sharing, or else copy both; a `Shared` event follows."""

    def save_file(self, name: str, content: bytes) -> str:
        """Give the user a file, replacing none, and say where it is. May raise `StorageError`."""

    def pick_file(self) -> bool:
        """Open a file picker, while handling `Activated`; `Received` may follow. False if none."""

    def update(self) -> None:
        """Restart at the same address, in the release that `UpdateReady` told of."""

    def announce(self, text: str) -> None:
        """Say `text` in the status region, even if it was just said."""

    def play_sound(self, name: str) -> None:
        """Play media/`name`.wav, or do nothing if sound is unavailable."""

    def present(self, page: Page) -> None:
        """Mirror `page`. Called only when it has changed."""

    def focus(self, element_id: str) -> None:
        """Move focus to an element, or to `GRID`, of the page presented last."""
