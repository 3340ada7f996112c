"""The notices that must travel with the third-party software in the site, with either wheel."""

from importlib import metadata, resources
from pathlib import Path

from qubic.web.runtime import pyodide
from qubic.web.runtime.source.recipe import PYGAME_VERSION

_INTRODUCTION = f"""\
Third-party notices

Qubic is under the MIT licence. This site also carries the works below, each under its own
licence. pygame is a separate file, pygame.zip.gz, which you may replace with your own build.
The Python of Pyodide, CPython and pygame is compiled without the modules not in use. For a quicker
start, Pyodide's event loop and package installer, CPython's asyncio and platform, and pygame's
sprite, sysfont and _debug are left out, importlib.abc and pygame.pkgdata don't import
importlib.resources, nor urllib.parse ipaddress, and dataclasses compiles methods at their first
use. Those edits are in web/build/shortcuts.py of Qubic's source, under each work's own
licence.

Pyodide {pyodide.VERSION}: Mozilla Public License 2.0
    Source: https://github.com/pyodide/pyodide/tree/{pyodide.VERSION}
CPython: Python Software Foundation License
    Source, and the notices of the libraries within it: https://docs.python.org/3.13/license.html
Emscripten's runtime: MIT licence
    Source: https://github.com/emscripten-core/emscripten
pygame-ce {PYGAME_VERSION}: GNU Lesser General Public License 2.1
    Source: https://github.com/pygame-community/pygame-ce
SDL, SDL_image, SDL_mixer and SDL_ttf: zlib licence
    Source: https://github.com/libsdl-org
    SDL_image may include stb_image, miniz and TinyJPEG, which are in the public domain.
SDL_gfx, within pygame-ce: zlib licence
    Copyright (c) A. Schiffler.
FreeType: FreeType License
    Portions of this software are copyright (c) The FreeType Project (www.freetype.org).
    All rights reserved.
Source Sans Pro, cut down to the characters in use: SIL Open Font License 1.1
    Source: https://github.com/adobe-fonts/source-sans
bitbully-databases, from which Connect Four's table of opening values is derived: MIT licence
    Copyright (c) Markus Thill. Source: https://github.com/MarkusThill/bitbully-databases
webencodings: BSD licence, three clauses
    Copyright (c) Simon Sapin. Source: https://github.com/CourtBouillon/webencodings
yelp_encodings, by Buck Golemon at Yelp, with Protocol imported from typing: public domain
    Source: https://github.com/Yelp/yelp_encodings

pygame.zip.gz comes either from Pyodide's build of pygame-ce or from Qubic's smaller one.
Pyodide's also links the works below, as Emscripten's ports build them.
    Recipe: https://github.com/pyodide/pyodide-recipes/tree/main/packages/pygame-ce
    Ports: https://github.com/emscripten-core/emscripten/tree/main/tools/ports

HarfBuzz: "Old MIT" licence
    Source: https://github.com/harfbuzz/harfbuzz
libpng: PNG Reference Library License 2
    Source: https://github.com/pnggroup/libpng
libjpeg: the Independent JPEG Group's licence
    This software is based in part on the work of the Independent JPEG Group (www.ijg.org).
Ogg and Vorbis: BSD licence, three clauses
    Source: https://xiph.org/downloads/
mpg123: GNU Lesser General Public License 2.1
    Copyright (c) Michael Hipp and others. Source: https://www.mpg123.de
libmodplug: public domain
    Source: https://github.com/jancc/libmodplug
TiMidity, within SDL_mixer: GNU Lesser General Public License 2.1, among a choice of licences
    Copyright (c) 1995 Tuukka Toivonen.
QOI, within SDL_image: MIT licence
NanoSVG, within SDL_image: zlib licence
    Copyright (c) Mikko Mononen.
"""


def notices() -> str:
    """Return the list of third-party works, followed by their licences in full."""
    licences = resources.files("qubic.web.build") / "licences"
    texts = {
        "Pyodide": licences / "mpl-2.0.txt",
        "CPython": licences / "python.txt",
        "Emscripten": licences / "emscripten.txt",
        "pygame-ce, mpg123 and TiMidity": licences / "lgpl-2.1.txt",
        "SDL": licences / "sdl.txt",
        "FreeType": licences / "freetype.txt",
        "Source Sans Pro": resources.files("font_source_sans_pro") / "files" / "LICENSE.txt",
        "bitbully-databases": _licence_of("bitbully-databases"),
        "webencodings": _licence_of("webencodings"),
        "HarfBuzz": licences / "harfbuzz.txt",
        "libpng": licences / "libpng.txt",
        "Ogg and Vorbis": licences / "xiph.txt",
        "QOI": licences / "qoi.txt",
    }
    sections = (
        f"\n{'=' * 80}\n{work}\n{'=' * 80}\n\n{text.read_text(encoding='utf-8-sig')}"
        for work, text in texts.items()
    )
    return _INTRODUCTION + "".join(sections)


def _licence_of(package: str) -> Path:
    [found] = (file for file in metadata.files(package) or () if file.name == "LICENSE")
    return Path(found.locate())
