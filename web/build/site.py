"""Assemble the static site.

The files at the top have fixed names. Every other is in a folder under static/ that is named after
its contents, so it can be cached for ever. All that a browser fetches is named by a relative
address, and the same inputs give the same bytes.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path

from qubic.openings.cached import NAME as TABLE
from qubic.openings.cached import gzipped_table
from qubic.support.site_address import CARD, addressed
from qubic.web.build.card import cached_card
from qubic.web.build.notices import notices
from qubic.web.build.offline import ON_DEMAND, digests, with_offline
from qubic.web.build.output import built_files, write_site
from qubic.web.build.pack import app_files, pack
from qubic.web.build.sources import read_libraries, read_sources
from qubic.web.build.trim import LIBRARY, trim
from qubic.web.errors import SiteError
from qubic.web.runtime.pyodide import pyodide_folder
from qubic.web.runtime.wheel import pygame_wheel

NOTICES = "THIRD-PARTY-NOTICES.txt"

_LARGE_INTERPRETER_FILES = ("pyodide.asm.wasm", "pyodide.asm.js", LIBRARY)
_LOADED_APART = ("mend.js", "splash.js", "worker.js")


def build_site(out: Path, url: str = "") -> None:
    """Write the site to `out`: a new folder, an empty one, or one with an earlier build.

    `url` is the folder in which it will be served, ending in a slash, if that is known.
    """
    from qubic.game.art import cached_media

    built_files(out)  # Refuse a wrong folder before the slow steps.
    made = pyodide_folder(), pygame_wheel(), cached_media(), gzipped_table()
    files = site_files(read_sources(), *made)
    write_site(out, files | {"index.html": addressed(files["index.html"], url)})


def site_files(
    sources: Mapping[str, bytes], interpreter: Path, wheel: Path, media: Path, table: bytes
) -> dict[str, bytes]:
    """Return the whole site by relative path, given the result of `read_sources`."""
    site: dict[str, bytes] = {}

    def add_folder(name: str, files: Mapping[str, bytes]) -> str:
        folder = f"static/{name}-{_content_hash(files)}"
        site.update({f"{folder}/{path}": content for path, content in files.items()})
        return folder

    def add_file(folder: str, name: str, content: bytes) -> str:
        return f"{add_folder(folder, {name: content})}/{name}"

    trimmed = trim(interpreter, wheel, app_files(sources, media), read_libraries())
    packed = pack(trimmed.game, sources["web/page/index.html"], media / "icon.png")
    pyodide = add_folder("pyodide", trimmed.interpreter)
    paths = {
        "wheel": add_file("pygame", "pygame.zip.gz", trimmed.pygame),
        "pack": add_file("game", "qubic.apk.gz", packed.archive),
    }
    large = [*(f"{pyodide}/{name}" for name in _LARGE_INTERPRETER_FILES), *paths.values()]
    scripts = _scripts_and_styles(sources)
    app = add_folder("app", scripts)
    values = {
        "PYODIDE": pyodide,
        "APP": app,
        "PRELOADS": "\n  ".join(
            f'<link rel="modulepreload" href="{app}/{name}">' for name in _modules_of(scripts)
        ),
        "ICON": add_file("icon", "icon.png", (media / "icon.png").read_bytes()),
        "FONT": add_file("font", "regular.ttf", (media / "regular.ttf").read_bytes()),
    }
    paths["table"] = add_file(ON_DEMAND, TABLE, table)
    config = {
        "pyodide": f"{pyodide}/",
        **paths,
        "sizes": {path: len(site[path]) for path in large},
        "digests": digests(site),
    }
    values["CONFIG"] = json.dumps(config).replace("<", "\\u003c")
    site["index.html"] = _fill(packed.page, values).encode()
    unvisited = {NOTICES: notices().encode(), CARD: cached_card(sources, media).read_bytes()}
    return with_offline(site, sources["web/service_worker/sw.js"], values["ICON"]) | unvisited


def _scripts_and_styles(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    return {
        name.removeprefix("web/page/"): content
        for name, content in sources.items()
        if name.startswith("web/page/") and name.endswith((".js", ".css"))
    }


def _modules_of(scripts: Mapping[str, bytes]) -> list[str]:
    """The page's modules, which it asks for at once instead of finding them import by import."""
    return sorted(name for name in scripts if name.endswith(".js") and name not in _LOADED_APART)


def _content_hash(files: Mapping[str, bytes]) -> str:
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:12]


def _fill(template: str, values: Mapping[str, str]) -> str:
    def value(match: re.Match[str]) -> str:
        if match[1] not in values:
            raise SiteError(f"the page's template uses {match[0]}, which the build doesn't define.")
        return values[match[1]]

    return re.sub(r"@@(\w+)@@", value, template)
