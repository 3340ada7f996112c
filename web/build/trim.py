"""Cut the standard library and pygame down to what the game imports, and compile all three.

Imports are read from the source, so those within functions count, and every module of the game
is a starting point, whether or not anything imports it by name.
"""

# ruff: noqa: SIM905 - a list of names would take a line for each

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from encodings import normalize_encoding
from encodings.aliases import aliases
from pathlib import Path
from typing import NamedTuple

from qubic.support.archives import read_folder, unzip_file
from qubic.web.build.archive import archive
from qubic.web.build.shortcuts import with_shortcuts
from qubic.web.runtime.bytecode.compiler import Compiler, Module

LIBRARY = "python_stdlib.zip.gz"

_IMPORTED_UNSEEN = (
    # By the interpreter as it starts, and by its C modules.
    "site zipimport warnings copyreg re typing _pylong "
    "_sysconfigdata__emscripten_wasm32-emscripten "
    # By Pyodide's JavaScript and C.
    "_pyodide _pyodide._core_docs _pyodide._future_helper _pyodide.docstring _pyodide.jsbind "
    "pyodide pyodide.code pyodide.ffi pyodide._package_loader asyncio functools "
    # To show an exception.
    "traceback linecache tokenize"
).split()
_CODECS = (
    # Python itself asks for these: zip files name their members in cp437.
    "ascii cp437 latin_1 raw_unicode_escape unicode_escape utf_8 utf_8_sig "
    # webencodings, for byte-order marks.
    "utf_16_be utf_16_le"
).split()

_NOT_FOLLOWED = frozenset(
    """
    argparse difflib doctest getopt optparse pdb pickletools py_compile pydoc statistics
    logging tracemalloc unittest _pyrepl pyodide.console rlcompleter
    _ios_support asyncio.windows_events asyncio.windows_utils ctypes plistlib
    concurrent.futures.process multiprocessing pickle subprocess
    email http pyodide.http socket urllib.request webbrowser xml
    bz2 gzip importlib.metadata importlib.readers lzma tarfile
    _pydatetime _py_abc _threading_local _strptime locale sysconfig
    pygame.ftfont pygame.macosx pygame.sndarray pygame.surfarray
    """.split()
)
"""What the libraries import only for self-tests, debuggers and consoles, other systems, other
processes, the network, other archives, numpy, dates and locales, a greeting, or want of a C module
that Pyodide has. Any of them ships if the game imports it, or a module that ships always does."""

_FROZEN = frozenset(
    """
    _collections_abc _sitebuiltins abc codecs genericpath importlib._bootstrap
    importlib._bootstrap_external importlib.machinery importlib.util io ntpath os posixpath site
    stat zipimport
    """.split()
)
"""The interpreter has its own copy of these, and never looks for them in the library."""

_UNUSED_IN_WHEEL = re.compile(
    r"^pygame/(docs|examples|tests|include|__pyinstaller)/|\.dist-info/|/__pycache__/"
    r"|\.(pyi|pyx|pxd|h|ico|icns)$|/(freesansbold\.ttf|pygame_icon_mac\.bmp|py\.typed)$"
)
_QUOTED_WORD = re.compile(rb"""["']([\w.-]+)["']""")
_IMPORT_CALL = re.compile(rb"""(?:import_module|__import__)\(\s*["']([\w.]+)["']""")


class Trimmed(NamedTuple):
    """What goes to the browser, with a .pyc in place of each .py."""

    interpreter: dict[str, bytes]
    pygame: bytes
    """An archive to unpack in site-packages."""
    game: dict[str, bytes]


def trim(
    interpreter: Path, wheel: Path, game: Mapping[str, bytes], libraries: Mapping[str, bytes]
) -> Trimmed:
    """Compile `game`, and keep what it needs of Pyodide's folder, pygame's wheel and `libraries`.

    The last are packed with the game.
    """
    compiler = Compiler(interpreter)
    pygame = {
        name: content
        for name, content in unzip_file(wheel).items()
        if not name.endswith("/") and not _UNUSED_IN_WHEEL.search(name)
    }
    library = compiler.library()
    compiled = compiler.compile({**pygame, **libraries, **game})
    wanted = {
        found.partition(".")[0]
        for name in compiled.keys() & game.keys()
        for found in compiled[name].imports | compiled[name].late_imports
    }
    stock = unzip_file(interpreter / "python_stdlib.zip")
    edited = with_shortcuts({**stock, **pygame, **libraries}, keep_asyncio="asyncio" in wanted)
    modules = library | compiled | compiler.compile(edited)

    roots = {*_IMPORTED_UNSEEN, *(f"encodings.{codec}" for codec in _CODECS), "pygame"}
    roots.update(_named_in_binaries(pygame, modules))
    for name in compiled.keys() & game.keys():
        roots.update([_module_name(name)], compiled[name].late_imports, _named_in_text(game[name]))
    reached = _reachable(roots, modules)
    kept = {name: modules[name] for name in reached if _module_name(name) not in _FROZEN}

    files = read_folder(interpreter)
    del files["python_stdlib.zip"]
    files[LIBRARY] = archive(_shipped(dict.fromkeys(modules.keys() - compiled.keys(), b""), kept))
    lock = {"info": json.loads(files["pyodide-lock.json"])["info"], "packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    return Trimmed(files, archive(_shipped(pygame, kept)), _shipped({**game, **libraries}, kept))


def _shipped(files: Mapping[str, bytes], kept: Mapping[str, Module]) -> dict[str, bytes]:
    data = {name: content for name, content in files.items() if not name.endswith(".py")}
    return data | {f"{name}c": kept[name].bytecode for name in files if name in kept}


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _with_packages(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


def _is_followed(name: str) -> bool:
    return _NOT_FOLLOWED.isdisjoint(_with_packages(name))


def _reachable(roots: Iterable[str], modules: Mapping[str, Module]) -> set[str]:
    """The paths of the modules that importing `roots` and calling into them can load."""
    paths = {_module_name(path): path for path in modules}
    reached: set[str] = set()
    waiting = list(roots)
    while waiting:
        for name in _with_packages(waiting.pop()):
            if name in paths and paths[name] not in reached:
                reached.add(paths[name])
                module = modules[paths[name]]
                waiting += [*module.imports, *filter(_is_followed, module.late_imports)]
    return reached


def _named_in_text(source: bytes) -> Iterator[str]:
    """The modules that `source` imports by a quoted name, and the codecs that it names."""
    yield from (name.decode() for name in _IMPORT_CALL.findall(source))
    for word in _QUOTED_WORD.findall(source):
        codec = normalize_encoding(word.decode().lower())
        if not codec.isdigit():  # "950" is an alias too, but far likelier a number.
            yield f"encodings.{aliases.get(codec, codec)}"


def _named_in_binaries(wheel: Mapping[str, bytes], modules: Iterable[str]) -> Iterator[str]:
    """The modules whose names are C strings in the wheel, and so may be imported from C."""
    binary = b"\0".join(content for name, content in wheel.items() if name.endswith(".so"))
    strings = set(binary.split(b"\0"))
    for name in map(_module_name, modules):
        # The linker may store one string as the tail of another.
        in_pygame = name.startswith("pygame") and f"{name}\0".encode() in binary
        if (in_pygame or name.encode() in strings) and _is_followed(name):
            yield name
