"""The words that many screens share."""

from typing import NamedTuple


class Stepper(NamedTuple):
    """The name of a number, and of the two buttons that change it."""

    name: str
    decrease: str
    increase: str


QUBIC = "Qubic"
BACK = "Back"
CLOSE = "Close"
MORE = "More"
OTHERS = "Others"
HOME = "Home"
SHARE = "Share"
EXPORT = "Export"
SOUND = "Sound"
PLAY = "Play"
ANALYSE = "Analyse"
REVIEW = "Review"
LAB = "Lab"
RULES = "Rules"
TRY_AGAIN = "Try again"
READ_ON = "Read on"
PREVIOUS_PAGE = "Previous page"
NEXT_PAGE = "Next page"
DEPTH = Stepper("Depth", "Decrease depth", "Increase depth")
ESCAPE = "Escape"

COPY_LINK = "Copy link"
LINK_COPIED = "Link copied."
UPDATE_READY = "A new version is ready."
LATER_VERSION = "A newer version saved some of your data. Update to use it."
UPDATE = "Update"
LATER = "Later"


def window_title(page: str) -> str:
    return page if page == QUBIC else f"{page} · Qubic"


def key(name: str) -> str:
    return f"Key: {name}"


def named_key(label: str, name: str) -> str:
    return f"{label}. Key: {name}"


def page(number: int, pages: int) -> str:
    return f"{number} of {pages}"


def sound(on: bool) -> str:
    return "Sound is on." if on else "Sound is off."


def saved_as(place: str) -> str:
    return f"Saved as {place}"


def facts(*parts: str) -> str:
    """Phrases that each stand alone, on one line."""
    return " · ".join(filter(None, parts))


def sentences(*parts: str) -> str:
    """Whole sentences, one after another."""
    return " ".join(filter(None, parts))
