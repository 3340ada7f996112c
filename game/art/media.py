"""The media folder: what is in it, and the user's cached copy."""

from importlib.metadata import version
from pathlib import Path

from qubic.game.text.letters import LETTERS
from qubic.support.cache import cached_folder, sha256

_TOOLS = ("font-source-sans-pro", "fonttools", "numpy", "pygame-ce")


def build_media(folder: Path) -> None:
    """Write every sprite, sound and font into `folder`. The same tools give the same bytes."""
    # Imported here so that a start with a warm cache doesn't pay for numpy and fonttools.
    from qubic.game.art.fonts import write_fonts
    from qubic.game.art.sounds import write_sounds
    from qubic.game.art.sprites import write_sprites

    folder.mkdir(parents=True, exist_ok=True)
    write_sprites(folder)
    write_sounds(folder)
    write_fonts(folder)


def cached_media() -> Path:
    """A whole media folder in the user's cache, built first if the art is new or damaged."""
    sources = [sha256(path) for path in sorted(Path(__file__).parent.glob("*.py"))]
    recipe = [sources, sorted(LETTERS), [version(tool) for tool in _TOOLS]]
    return cached_folder("media", recipe, build_media)
