"""Edits to the libraries' Python that spare the start what the game never uses.

Stock, Pyodide's own start imports asyncio and a package installer, with sockets, logging, zip files
and temporary files behind them. Each edit suits the pinned Pyodide and pygame, and a build fails if
one no longer fits. The site's notices say what is changed.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from qubic.web.errors import SiteError

_WHOLE = r"(?s)\A.+"
_LATE_METHODS = "_late_methods.py"

_EDITS = {
    # Importing this module for its base classes brings in all of importlib.resources.
    "importlib/abc.py": {
        r"from \.resources import abc as _resources_abc": "",
        r"if name in _resources_abc\.__all__": "if False",
    },
    # Pyodide's JavaScript reads these three as it starts. The rest installs packages.
    "pyodide/_package_loader.py": {
        _WHOLE: "import pathlib, site\n"
        "SITE_PACKAGES = pathlib.Path(site.getsitepackages()[0])\n"
        "DSO_DIR = pathlib.Path('/usr/lib')\n"
        "def init_loaded_packages(): pass\n"
    },
    "dataclasses.py": {
        r"import abc(?=\n)": "import abc, _late_methods",
        r"exec\(txt, self\.globals, ns\)": "",
        r"ns\['__create_fn__'\]\(\*\*self\.locals\)": "_late_methods.methods(self)",
        # A signature for a docstring would compile __init__.
        r"str\(inspect\.signature\(cls\)\)": "''",
    },
    # Only splitting an IPv6 address needs it, and the game just quotes and unquotes.
    "urllib/parse.py": {r"import ipaddress\n": ""},
    # Without importlib.resources, it opens the same files by their paths.
    "pygame/pkgdata.py": {r"from importlib\.resources import files": "raise ImportError"},
    # pygame imports these as it starts, and the game has no sprites or system fonts.
    "pygame/sprite.py": {_WHOLE: ""},
    "pygame/sysfont.py": {_WHOLE: "SysFont = get_fonts = match_font = None"},
    "pygame/_debug.py": {_WHOLE: "print_debug_info = None"},
    # Only pygame's greeting, which is switched off, asks which Python this is.
    "platform.py": {_WHOLE: ""},
    # The backport would be five times the size of the whole decoder.
    "yelp_encodings/internet.py": {r"from typing_extensions import": "from typing import"},
}
_WITHOUT_ASYNCIO = {
    # Pyodide's C imports it at the start, but looks inside only when something is awaited.
    "asyncio/__init__.py": {_WHOLE: ""},
    "pyodide/__init__.py": {r"(?s)from \.webloop import .+": ""},
}


def with_shortcuts(sources: Mapping[str, bytes], *, keep_asyncio: bool) -> dict[str, bytes]:
    """The files of `sources` that have edits, edited, and the module that those need."""
    edits = _EDITS if keep_asyncio else _EDITS | _WITHOUT_ASYNCIO
    edited = {name: _edit(name, sources[name], edits[name]) for name in edits if name in sources}
    return edited | {_LATE_METHODS: Path(__file__).with_name("late_methods.py").read_bytes()}


def _edit(name: str, source: bytes, edits: Mapping[str, str]) -> bytes:
    text = source.decode()
    for pattern, replacement in edits.items():
        text, count = re.subn(pattern, replacement, text)
        if count != 1:
            raise SiteError(f"{name} has changed, so web/build/shortcuts.py must follow it.")
    return text.encode()
