"""The real packer and page, with the real compiler, around a stand-in for the wheel."""

import gzip
import io
import re
import zipfile

import pygame
import pytest

from qubic.game.art import cached_media
from qubic.support.archives import gzipped, zip_files
from qubic.web.build.shortcuts import with_shortcuts
from qubic.web.build.site import NOTICES, site_files
from qubic.web.build.sources import read_sources
from qubic.web.errors import SiteError
from qubic.web.runtime.pyodide import pyodide_folder

WHEEL = {
    "pygame/__init__.py": b"from . import used",
    "pygame/used.py": b"",
    "pygame/from_c.py": b"",
    "pygame/unused.py": b"import mailbox",
    "pygame/used.pyi": b"",
    "pygame/examples/data/chimp.png": b"",
    "pygame/unknown.dat": b"data",
    "pygame_static.so": b"\0pygame.from_c\0colorsys\0",
}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    wheel = tmp_path_factory.mktemp("runtime") / "pygame.whl"
    wheel.write_bytes(zip_files(WHEEL))
    interpreter, media = pyodide_folder(), cached_media()
    return lambda tree: site_files(tree, interpreter, wheel, media, gzipped(b"table"))


@pytest.fixture(scope="module")
def sources():
    return read_sources()


@pytest.fixture(scope="module")
def site(build, sources):
    return build(sources)


def members(site, ending):
    (content,) = (content for name, content in site.items() if name.endswith(f"{ending}.gz"))
    archive = zipfile.ZipFile(io.BytesIO(gzip.decompress(content)))
    return {name.removeprefix("assets/"): archive.read(name) for name in archive.namelist()}


def test_the_page_names_only_files_of_the_site(site):
    page = site["index.html"].decode()
    named = set(re.findall(r"static/[\w./-]+\.\w+", page))
    assert {"gz", "wasm", "js", "png"} <= {name.rpartition(".")[2] for name in named}
    assert named <= set(site)
    assert not re.search(r"""@@|cookiecutter|(?:src|href)=["'](?:/|http)""", page)


def test_the_page_preloads_every_module_that_another_imports(site):
    scripts = b"".join(content for name, content in site.items() if name.startswith("static/app-"))
    imported = set(re.findall(r'from "\./(\w+\.js)"', scripts.decode()))
    preloaded = re.findall(
        r'"modulepreload" href="static/app-\w+/(.+?)"', site["index.html"].decode()
    )
    assert set(preloaded) == imported | {"boot.js"}


def test_the_pack_has_the_game_and_none_of_the_tools(site):
    names = members(site, ".apk")
    assert {"main.pyc", "qubic/engine/budget.pyc", "qubic/game/media/win.wav"} <= set(names)
    assert not [name for name in names if re.search(r"/(cli|art|desktop|runtime|tools)/", name)]
    assert b".wav" in names["qubic/web/browser/host.pyc"]


def test_pygame_keeps_what_its_python_and_its_c_import(site):
    assert set(members(site, "pygame.zip")) == {
        *(f"pygame/{name}.pyc" for name in ("__init__", "used", "from_c")),
        "pygame/unknown.dat",
        "pygame_static.so",
    }
    assert "colorsys.pyc" in members(site, "python_stdlib.zip")


def test_new_imports_codecs_and_data_ship(site, build, sources):
    source = b"""
def later():
    from tomllib import loads
    import tarfile
    return __import__("graphlib"), "text".encode("Windows-1251")
"""
    data = {f"engine/books/opening.{ending}": b"\0\xff" for ending in ("bin", "log", "json")}
    after = build(sources | {"engine/later.py": source, **data})
    added = members(after, "python_stdlib.zip").keys() - members(site, "python_stdlib.zip").keys()
    assert {"tomllib/_parser.pyc", "tarfile.pyc", "graphlib.pyc", "encodings/cp1251.pyc"} <= added
    assert {name: members(after, ".apk")[f"qubic/{name}"] for name in data} == data


def test_asyncio_ships_only_for_a_game_that_imports_it(site, build, sources):
    after = build(sources | {"game/later.py": b"from asyncio import sleep"})
    needed = {"asyncio/tasks.pyc", "pyodide/webloop.pyc"}
    assert needed.isdisjoint(members(site, "python_stdlib.zip"))
    assert needed <= members(after, "python_stdlib.zip").keys()


def test_a_library_that_an_edit_no_longer_fits_stops_the_build():
    with pytest.raises(SiteError, match=r"dataclasses\.py has changed"):
        with_shortcuts({"dataclasses.py": b"import abc\n"}, keep_asyncio=False)


def test_a_link_has_a_title_and_a_picture_that_no_visit_fetches(site):
    page = site["index.html"].decode()
    tags = dict(re.findall(r'<meta \w+="((?:og|twitter):[\w:]+)" content="(.*?)">', page))
    assert tags["og:title"].startswith("Qubic")
    assert tags["twitter:card"] == "summary_large_image"
    assert "og:url" not in tags  # Apps would link to it, and lose the game after the #.
    picture = pygame.image.load(io.BytesIO(site[tags["og:image"]]))
    assert (
        picture.size == (int(tags["og:image:width"]), int(tags["og:image:height"])) == (1200, 630)
    )
    for half in ((0, 0, 500, 630), (500, 0, 700, 630)):
        assert pygame.transform.average_color(picture, half) != picture.get_at((0, 0))
    assert page.count(tags["og:image"]) == 2  # Twitter's tag is the other.
    assert tags["og:image"].encode() not in site["sw.js"]


def test_a_syntax_error_names_its_file_and_line(build, sources):
    with pytest.raises(SiteError, match=r"qubic/game/wrong\.py, line 2"):
        build(sources | {"game/wrong.py": b"\ndef (:"})


@pytest.mark.slow
def test_another_cache_and_folder_give_the_same_bytes(site, build, sources, cache):
    """The user's cache was filled edit by edit, and this one is filled in one go."""
    assert build(sources) == site
    cut, gone, *entries = sorted(cache.glob("bytecode/*/compiled.zip"))
    cut.write_bytes(cut.read_bytes()[:50])
    gone.unlink()
    # A zip's own checksums leave out its directory, which is at the end.
    for place, entry in enumerate(entries[:150], start=1):
        content = bytearray(entry.read_bytes())
        content[-place] ^= 1
        entry.write_bytes(content)
    assert build(sources) == site


def test_an_edit_renames_the_pack_and_leaves_the_other_bytes_alone(site, build, sources):
    after = build(sources | {"game/extra.py": b"EXTRA = 1"})
    changed = {name.rpartition("/")[2] for name in after if after[name] != site.get(name)}
    assert changed == {"index.html", "sw.js", "qubic.apk.gz"}
    assert [name for name in set(after) - set(site) if name.endswith(".apk.gz")]


def test_the_site_carries_the_licences(site):
    text = " ".join(site[NOTICES].decode().lower().split())
    for title in (
        "mozilla public license version 2.0",
        "python software foundation license version 2",
        "emscripten authors",
        "gnu lesser general public license version 2.1",
        "sam lantinga",
        "copyright (c) 2025 markus thill",
        "simon sapin",
        "yelp_encodings",
        "the freetype project license",
        "sil open font license version 1.1",
        # Only Pyodide's wheel has these.
        'harfbuzz is licensed under the so-called "old mit" license',
        "png reference library license version 2",
        "this software is based in part on the work of the independent jpeg group",
        "neither the name of the xiph.org foundation",
        "mpg123: gnu lesser general public license 2.1",
        "libmodplug: public domain",
        "tuukka toivonen",
        "dominic szablewski",
    ):
        assert title in text
