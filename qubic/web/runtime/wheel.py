"""The pygame-ce wheel for WebAssembly: downloaded, or compiled, as `QUBIC_RUNTIME` asks."""

import json
import os
from pathlib import Path

import pooch

from qubic.web.errors import SiteError
from qubic.web.runtime import pyodide
from qubic.web.runtime.cache import cached_folder, check_download
from qubic.web.runtime.progress import progress_bar
from qubic.web.runtime.source.compiler import compiled_wheel

PYODIDE_PACKAGES = f"https://cdn.jsdelivr.net/pyodide/v{pyodide.VERSION}/full/"


def pygame_wheel() -> Path:
    """Return the cached wheel, getting it first if need be."""
    way = os.environ.get("QUBIC_RUNTIME", "").strip().lower() or "download"
    if way == "source":
        return compiled_wheel()
    if way != "download":
        raise SiteError(f"QUBIC_RUNTIME must be download or source, not {way!r}.")
    lock = json.loads((pyodide.pyodide_folder() / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["pygame-ce"]
    return downloaded_wheel(entry["file_name"], entry["sha256"])


def downloaded_wheel(name: str, checksum: str) -> Path:
    """Return Pyodide's own wheel `name`, from its CDN or from `QUBIC_WHEEL_MIRROR`."""
    base = os.environ.get("QUBIC_WHEEL_MIRROR", "").strip() or PYODIDE_PACKAGES

    def fetch(folder: Path) -> None:
        _download(f"{base.rstrip('/')}/{name}", folder / name)
        check_download(folder / name, checksum)

    return cached_folder("pygame-download", [name, checksum], fetch) / name


def _download(url: str, path: Path) -> None:
    try:
        with progress_bar("Downloading pygame-ce") as bar:
            pooch.HTTPDownloader(progressbar=bar, chunk_size=1 << 16)(url, str(path), None)
    except OSError as error:  # Every error of requests is an OSError.
        status = getattr(getattr(error, "response", None), "status_code", None)
        cause = f"HTTP {status}" if status else type(error).__name__
        raise SiteError(
            f"could not download {url} ({cause}). Check your network, or set QUBIC_RUNTIME=source "
            "to compile it, which needs Debian or Ubuntu and micromamba."
        ) from error
