"""Zip files whose bytes depend on their contents alone."""

import gzip
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

_UNIX = 3


def read_folder(folder: Path) -> dict[str, bytes]:
    """Return every file under `folder` by its relative path, apart from caches and dotfiles."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part == "__pycache__" or part.startswith(".") for part in path.parts)
    }


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write `files` under `folder`, making the folders that their paths name."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def zip_files(files: Mapping[str, bytes], level: int = 6) -> bytes:
    """Return a zip of `files` in name order, with fixed dates and permissions.

    Level 0 stores them as they are. Level 9 takes several times as long as 6 on bytecode.
    """
    method = zipfile.ZIP_DEFLATED if level else zipfile.ZIP_STORED
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], method, compresslevel=level)
    return buffer.getvalue()


def unzip_file(path: Path) -> dict[str, bytes]:
    """Return the files in the zip at `path`."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def gzipped(content: bytes) -> bytes:
    """The same bytes at any time, and on any system."""
    packed = gzip.compress(content, 6, mtime=0)
    # Before Python 3.13, the tenth byte names the system that did the packing.
    return packed[:9] + b"\xff" + packed[10:]
