"""`embed=1`, and the snippet that Share offers."""

from html.parser import HTMLParser

import pytest

from qubic.game import host as events
from tests.game.layout_checks import check_page
from tests.game.player import Player

GAME = "board=3x3&o=human&moves=b2"
WON = "board=3x3&o=human&moves=a1,a2,b1,b2,c1"
VIEWS = [
    GAME,
    WON,
    "page=puzzles&board=qubic",
    "page=puzzles&puzzle=daily",
    "page=analysis&board=3x3&moves=b2",
    f"page=review&{WON}",
    "lab=compare&board=3x3&moves=b2,a1,c3",
    "lab=tree&tree=[[3,12,8],[2,4,6]]",
    "lab=experiments",
    "lab=practice",
    "lab=evaluation",
]
WAYS_OUT = {"Back", "Home", "Review", "Analyse", "Lab", "Rules", "Export", "Solution"}


class Untouchable(dict):
    def get(self, *_):
        raise AssertionError("the storage was used")

    __setitem__ = items = pop = get


def labels(player):
    return {element.label for element in player.host.page.elements if element.role == "button"}


@pytest.mark.parametrize("size", [(1280, 720), (800, 450), (390, 664)])
@pytest.mark.parametrize("link", VIEWS)
def test_an_embedded_view_has_no_way_out(link, size):
    player = Player(f"embed=1&{link}", Untouchable(), size)
    opened, shown = player.host.fragment, labels(player)
    assert not [element for element in player.host.page.elements if element.role == "tab"]
    check_page(player)
    player.press("More")
    assert not WAYS_OUT & (shown | labels(player))
    assert "puzzles" not in link or "Next" not in shown
    player.keys("Escape", "Escape", "Escape", "l", "?", "n")
    player.send(events.Received.of(b"board=connect4&moves=4"))
    assert player.host.fragment == opened
    assert opened.startswith("embed=1&")
    assert player.host.history.current.depth == 0


def test_an_embedded_game_is_played_to_a_rematch_and_a_reload_with_nothing_stored():
    player = Player(f"{GAME}&embed=1", Untouchable())
    player.click("a1", "b1")
    player.reload()
    assert player.moves == ["b2", "a1", "b1"]
    player.keys("m")
    player.click("a2", "b3")
    assert player.host.page.winner == "x"
    player.press("Rematch")
    assert (player.host.page.state, player.moves) == ("playing", [])
    assert player.host.history.current.depth == 0
    assert not player.host.persistent


def test_one_tab_goes_in_and_out_of_embedding_and_keeps_only_its_own_games():
    storage = {}
    player = Player(GAME, storage)
    player.click("a1")
    player.load(f"embed=1&{GAME}")
    kept = dict(storage)
    assert player.moves == ["b2"]
    player.click("c3")
    assert storage == kept
    player.load("page=games")
    [game] = player.host.page.games
    assert game.endswith("moves=b2,a1")


@pytest.mark.parametrize(
    ("fragment", "query", "embedded"),
    [
        ("embed=1", "", True),
        (f"{GAME}&amp;Embed=true", "", True),
        (GAME, "embed=1", True),
        ("", f"embed=1&{GAME}", True),
        (f"embed=0&{GAME}", "", False),
    ],
)
def test_the_key_is_read_as_people_write_it(fragment, query, embedded):
    player = Player()
    player.send(events.Navigated(fragment, 0, query))
    assert player.host.page.state == "playing"
    assert player.host.page.embedded == ("Back" not in labels(player)) == embedded
    assert "embed" not in player.host.status


@pytest.mark.parametrize(
    ("link", "words"), [("page=games", 'but not "games"'), ("board=3x3&moves=z9", "z9")]
)
def test_a_frame_says_why_it_shows_nothing(link, words):
    player = Player(f"embed=1&{link}", Untouchable())
    assert words in player.text
    assert not labels(player)


class Frames(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


@pytest.mark.parametrize("link", [*VIEWS, f"{GAME}&xname=%22%3E%3Cb%3E"])
def test_share_copies_the_link_and_offers_a_snippet_that_embeds_it(link):
    player = Player(link, size=(320, 568))
    player.press("More", "Share")
    assert player.control("Link").value == player.host.copied
    _, _, shared = player.host.copied.partition("#")
    check_page(player)
    player.press("Copy embed code")
    [(tag, attributes)] = Frames(player.host.copied).found
    assert (tag, attributes["src"]) == ("iframe", f"site#embed=1&{shared}")
    assert player.control("Embed code").value == player.host.copied
    player.send(events.Copied(True))
    assert player.host.status.startswith("Embed code copied.")
