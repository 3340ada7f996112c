"""Source Sans Pro, cut down to the characters that the game can show."""

from importlib.resources import as_file, files
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from qubic.game.text.letters import LETTERS

# Not for players: these are the fonts' names.
_WEIGHTS = {"regular": "Regular", "bold": "Semibold"}
_COPYRIGHT_NAMES_AND_LICENCE = [0, 1, 2, 13, 14]


def write_fonts(folder: Path) -> None:
    """Write regular.ttf and bold.ttf."""
    options = subset.Options(
        hinting=False,
        layout_features=[],
        notdef_outline=True,
        name_IDs=_COPYRIGHT_NAMES_AND_LICENCE,
    )
    # The browser's SDL_ttf has no HarfBuzz to read these, and text must measure alike everywhere.
    options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "SVG", "kern"]
    for name, weight in _WEIGHTS.items():
        source = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
        with as_file(source) as path, TTFont(path, recalcTimestamp=False) as font:
            subsetter = subset.Subsetter(options)
            subsetter.populate(unicodes=sorted(map(ord, LETTERS)))
            subsetter.subset(font)
            font.save(folder / f"{name}.ttf")
