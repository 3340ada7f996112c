"""The real packer and page, around stand-ins for the interpreter and the wheel."""

import io
import re
import shutil
import zipfile

import pytest

from qubic.game.art import cached_media
from qubic.web.archives import write_folder
from qubic.web.build import NOTICES, PACKAGE, site_files
from qubic.web.runtime.pyodide import FILES


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime")
    write_folder(folder, {"pygame.whl": b"wheel"} | {f"python/{name}": b"." for name in FILES})
    return lambda tree: site_files(tree, folder / "python", folder / "pygame.whl", cached_media())


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return shutil.copytree(PACKAGE, tmp_path_factory.mktemp("tree") / "qubic")


@pytest.fixture(scope="module")
def site(build, package):
    return build(package)


def test_the_page_names_only_files_of_the_site(site):
    page = site["index.html"].decode()
    named = set(re.findall(r"static/[\w./-]+\.\w+", page))
    assert {"apk", "whl", "wasm", "js", "png"} <= {name.rpartition(".")[2] for name in named}
    assert named <= set(site)
    assert not re.search(r"""@@|cookiecutter|(?:src|href)=["'](?:/|http)""", page)


def test_the_pack_has_the_game_and_none_of_the_tools(site):
    (pack,) = (content for name, content in site.items() if name.endswith(".apk"))
    archive = zipfile.ZipFile(io.BytesIO(pack))
    names = {name.removeprefix("assets/") for name in archive.namelist()}
    assert {"main.py", "qubic/engine/service.py", "qubic/game/media/win.wav"} <= names
    assert not [name for name in names if re.search(r"/(cli|art|desktop|runtime|tools)/", name)]
    assert b".wav" in archive.read("assets/qubic/web/browser/host.py")


def test_an_edit_renames_the_pack_and_leaves_the_other_bytes_alone(site, build, package, tmp_path):
    edited = shutil.copytree(package, tmp_path / "qubic", copy_function=shutil.copyfile)
    assert build(edited) == site
    (edited / "game/extra.py").write_text("EXTRA = 1\n")
    after = build(edited)
    changed = {name.rpartition("/")[2] for name in after if after[name] != site.get(name)}
    assert changed == {"index.html", "qubic.apk"}
    assert [name for name in set(after) - set(site) if name.endswith(".apk")]


def test_the_site_carries_the_licences(site):
    text = " ".join(site[NOTICES].decode().lower().split())
    for title in (
        "mozilla public license version 2.0",
        "python software foundation license version 2",
        "emscripten authors",
        "gnu lesser general public license version 2.1",
        "sam lantinga",
        "the freetype project license",
        "sil open font license version 1.1",
    ):
        assert title in text
