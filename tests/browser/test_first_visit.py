"""The trimmed site is small, and nothing that it runs misses what was cut."""

import gzip
import io
import json
import zipfile

import pytest

from qubic.engine.service.wire import pack
from qubic.game.routes import PAGES
from qubic.game.screens.lab.page import VIEWS
from qubic.support.archives import read_folder, unzip_file
from qubic.web.runtime.pyodide import pyodide_folder
from qubic.web.runtime.wheel import pygame_wheel
from tests.browser.coach_pages import COACH_PAGES
from tests.browser.driver import Tab
from tests.engine.service.samples import JOBS

RECORD_MISSES = """
import sys
missed = set()
class Recorder:
    def find_spec(name, path=None, target=None):
        missed.add(name)
sys.meta_path.append(Recorder)
"""
"""The last finder hears of every import that fails, even where the error is caught."""

DATACLASSES = """
import dataclasses, inspect
@dataclasses.dataclass(frozen=True, order=True, slots=True)
class Point:
    x: int
    y: tuple = dataclasses.field(default_factory=tuple)
class Plain(Point):
    pass
@dataclasses.dataclass
class Open:
    x: int
    def __repr__(self):
        return "its own"
@dataclasses.dataclass
class Wider(Open):
    y: int = dataclasses.field(default=2, kw_only=True)
    def __init_subclass__(cls):
        cls.inherited = cls.__init__.__qualname__
class Widest(Wider):
    pass
def error(action):
    try:
        action()
    except Exception as caught:
        return type(caught).__name__
found = [
    repr(Plain(1)), Point(1) == Point(1), Point(1) < Point(2), len({Point(1), Point(1)}),
    repr(dataclasses.replace(Point(1), y=(2,))), repr(Open(1)), repr(Wider(1)), Widest.inherited,
    str(inspect.signature(Wider)), inspect.isfunction(vars(Point)["__init__"]),
    error(lambda: setattr(Point(1), "x", 2)), error(lambda: delattr(Point(1), "x")),
    error(lambda: hash(Open(1))), error(Open),
]
"""


@pytest.fixture(scope="module")
def tab(browser, address):
    def record(page):
        page.add_init_script(
            f"""Object.defineProperty(window, "qubicPython", {{
              configurable: true,
              set(value) {{
                value.runPython({json.dumps(RECORD_MISSES)});
                Object.defineProperty(window, "qubicPython", {{ value }});
              }},
            }});"""
        )

    game = Tab.open(browser, address, "board=qubic&o=human", prepare=record)
    game.first_modules = value(game, "list(sys.modules)")
    yield game
    game.close()
    assert game.problems == []


def value(game, expression):
    source = f"import json; json.dumps({expression})"
    return json.loads(game.page.evaluate("source => qubicPython.runPython(source)", source))


def module_names(paths):
    stems = (path.rpartition(".")[0] for path in paths if path.endswith((".py", ".pyc")))
    return {stem.removesuffix("/__init__").replace("/", ".") for stem in stems}


def cut_but_wanted(game):
    """The failed imports since the last call that stock Pyodide and pygame would have met."""
    whole = [*unzip_file(pyodide_folder() / "python_stdlib.zip"), *unzip_file(pygame_wheel())]
    missed = set(value(game, "list(missed)"))
    game.python("missed.clear()")
    return missed & module_names(whole)


def test_a_visit_is_under_six_megabytes_gzipped_and_seven_with_pyodides_wheel(site):
    """The compiled wheel takes under 0.8 MB. Pyodide's is 1.58 MB before it is trimmed."""
    unfetched = ("card.png", "/connect4.table.gz")
    files = {name: file for name, file in read_folder(site).items() if not name.endswith(unfetched)}
    sizes = {name: len(gzip.compress(content, 6)) for name, content in files.items()}
    [pygame] = [size for name, size in sizes.items() if name.endswith("/pygame.zip.gz")]
    assert pygame < 1.8e6
    assert sum(sizes.values()) - pygame < 5.2e6


def test_a_board_opens_without_the_libraries_that_are_slow_to_import(tab):
    slow = {"asyncio.events", "importlib.resources", "logging", "shutil", "tempfile", "zipfile"}
    slow |= {"webencodings", "yelp_encodings"}
    assert slow.isdisjoint(tab.first_modules)


def test_dataclasses_behave_alike_with_their_methods_compiled_late(tab):
    usual = {"__name__": __name__}
    exec(DATACLASSES, usual)
    tab.python(DATACLASSES)
    assert value(tab, "found") == usual["found"]


def test_a_board_opens_without_the_lab(tab):
    assert "qubic.game.screens.play.screen" in tab.first_modules
    assert [name for name in tab.first_modules if "lab" in name.split(".")] == []


def test_the_reader_loads_on_demand_and_has_its_xml_parser(tab):
    assert [name for name in tab.first_modules if ".forms" in name or "expat" in name] == []
    tab.python("from qubic.engine.notation.reader import read_text")
    games = "read_text('<games><game><move>h8 h9</move></game></games>')"
    assert value(tab, f"[entry.only().moves for entry in {games}]") == ["h8 h9"]
    assert cut_but_wanted(tab) == set()


def test_no_screen_needs_what_was_cut(tab):
    links = [
        *COACH_PAGES.values(),
        *(f"page={name}" for name in PAGES if name not in COACH_PAGES),
        *(f"lab={view}" for view in VIEWS),
    ]
    for link in ("board=nonsense", "board=connect4", *links):
        tab.load(link).wait_still()
        assert tab.state != "error", link
    assert "qubic.game.screens.lab.tree.screen" in value(tab, "list(sys.modules)")
    assert cut_but_wanted(tab) == set()


def test_no_module_or_job_needs_what_was_cut(tab, site):
    (apk,) = site.glob("static/*/qubic.apk.gz")
    paths = zipfile.ZipFile(io.BytesIO(gzip.decompress(apk.read_bytes()))).namelist()
    for name in module_names(path.removeprefix("assets/") for path in paths):
        tab.python(f"import {name}")
    tab.python("from qubic.engine.service.server import Service")
    for job in JOBS:
        request = {"id": 1, "body": pack(job)}
        tab.python(f"replies = []; Service().handle({request!r}, replies.append, lambda: False)")
        reply = value(tab, "replies[-1]")
        assert reply["kind"] == "result", reply
    assert cut_but_wanted(tab) == set()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"])
def test_no_file_needs_a_codec_that_was_cut(tab, encoding):
    content = ("\ufeff" * ("16" in encoding) + "“Zoë” ½–½").encode(encoding)
    tab.python("from qubic.game.model.decoding import text_lines")
    assert value(tab, f"list(text_lines([{content!r}]))") == ["“Zoë” ½–½"]


def test_a_traceback_names_the_file_the_line_and_a_likely_spelling(tab):
    shown = tab.page.evaluate(
        """() => ["import qubic; qubic.Engin", "import qubic; qubic.Game('no')"].map((source) => {
          try { qubicPython.runPython(source); } catch (error) { return String(error); }
        })"""
    )
    assert "Did you mean: 'Engine'" in shown[0]
    assert 'File "qubic/public.py", line ' in shown[1]
    assert cut_but_wanted(tab) == set()


def test_an_import_of_what_was_cut_is_noticed_even_if_its_error_is_caught(tab):
    tab.python("try: import mailbox\nexcept ImportError: pass")
    assert cut_but_wanted(tab) == {"mailbox"}
