"""The project's own files and its libraries', wherever they are installed."""

from importlib import import_module
from pathlib import Path

from qubic.support.archives import read_folder

_PACKAGES = ("engine", "game", "web")
_API = ("__init__.py", "public.py")
_LIBRARIES = ("webencodings", "yelp_encodings")


def source_folders() -> dict[str, Path]:
    """The folders that a site is made from, by their path in the package. Links are followed."""
    return {"": _folder("qubic")} | {f"{name}/": _folder(f"qubic.{name}") for name in _PACKAGES}


def read_sources() -> dict[str, bytes]:
    """Their files, by their path in the package, such as engine/budget.py."""
    folders = source_folders()
    api = folders.pop("")
    return {name: (api / name).read_bytes() for name in _API} | {
        prefix + name: content
        for prefix, folder in folders.items()
        for name, content in read_folder(folder).items()
    }


def read_libraries() -> dict[str, bytes]:
    """The modules of the pure Python libraries that the game imports, by their import path."""
    return {
        f"{library}/{name}": content
        for library in _LIBRARIES
        for name, content in read_folder(_folder(library)).items()
        if name.endswith(".py")
    }


def _folder(package: str) -> Path:
    return Path(str(import_module(package).__file__)).resolve().parent
