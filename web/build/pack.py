"""Choose the Python that goes to the browser, and have pygbag pack it and write the page."""

import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from qubic.support.archives import read_folder, unzip_file, write_folder
from qubic.web.build.archive import archive
from qubic.web.errors import SiteError
from qubic.web.runtime.programs import run_program

_SHIPPED = ("__init__.py", "public.py", "engine/", "game/", "web/__init__.py", "web/browser/")
_LEFT_OUT = ("game/desktop/", "game/art/", "game/text/picture.py")
_DISGUISE = ".data"


class Packed(NamedTuple):
    """What pygbag made: the .apk as an `archive`, with everything under assets/, and the page."""

    archive: bytes
    page: str


def app_files(sources: Mapping[str, bytes], media: Path) -> dict[str, bytes]:
    """Return the files that run in the browser, by their path beside main.py."""
    files = {
        f"qubic/{name}": content
        for name, content in sources.items()
        if name.startswith(_SHIPPED) and not name.startswith(_LEFT_OUT)
    }
    files |= {f"qubic/game/media/{name}": content for name, content in read_folder(media).items()}
    del files["qubic/game/media/icon.png"]  # The page has its own copy.
    files["main.py"] = sources["web/browser/main.py"]
    return files


def pack(files: Mapping[str, bytes], template: bytes, icon: Path) -> Packed:
    """Run pygbag on `files`. Given a local template and icon, it uses no network."""
    # pygbag leaves out bytecode and some kinds of data by their endings, and insists on a main.py.
    staged = {f"{name}{_DISGUISE}": content for name, content in files.items()} | {"main.py": b""}
    with tempfile.TemporaryDirectory() as scratch:
        app = Path(scratch, "app")
        write_folder(app, staged)
        Path(scratch, "page.html").write_bytes(template)
        options = ["--build", "--title", "Qubic", "--no_opt"]
        page: list[str | Path] = ["--template", Path(scratch, "page.html"), "--icon", icon]
        run_program(
            [sys.executable, "-m", "pygbag", *options, *page, app],
            job="pack the game with pygbag",
            folder=Path(scratch),
        )
        built = app / "build/web"
        packed = {
            name.removesuffix(_DISGUISE): content
            for name, content in unzip_file(built / "app.apk").items()
            if name.endswith(_DISGUISE)
        }
        if lost := [name for name in files if f"assets/{name}" not in packed]:
            raise SiteError(f"pygbag left {lost[0]} out of the game. Rename it or its folder.")
        # pygbag's zip follows the file system's order and times, which differ between builds.
        return Packed(archive(packed), (built / "index.html").read_text(encoding="utf-8"))
