"""Addresses with `?pos=`, with our keys after `?`, and with keys that can't be used."""

import pytest

from qubic.game import host as events
from qubic.game.routes import PAGES
from tests.game.player import Player

FOUR = "board=connect4&x=human&o=human&moves=4,4,5,3"


def visit(query, fragment=""):
    player = Player()
    player.host.history.set(fragment, new_entry=False)
    player.send(events.Navigated(fragment, 0, query))
    return player


def named(player):
    return [said for said in player.host.said if "can’t be used" in said]


@pytest.mark.parametrize(
    ("query", "link"),
    [
        ("pos=4453", FOUR),
        ("utm_source=chat&POS=4453&fbclid=IwAR1", FOUR),
        ("pos=4453).", FOUR),
        ("pos=", "board=connect4&x=human&o=human"),
        ("pos=4453&o=hard", FOUR.replace("o=human", "o=hard")),
        ("pos=4453&page=analysis", "page=analysis&board=connect4&moves=4,4,5,3"),
        (FOUR, FOUR),
        (FOUR.replace("&", "&amp;"), FOUR),
        (FOUR.replace("&", "%26").replace("=", "%3D"), FOUR),
        ("page=learn", "page=learn"),
        ("utm_source=chat&gclid=1&_ga=2", ""),
    ],
)
def test_a_query_opens_what_it_says(query, link):
    player = visit(query)
    assert (player.link, named(player)) == (link, [])


def test_neither_a_reload_nor_back_opens_a_query_again():
    player = visit("pos=4453")
    player.type("3")
    player.reload()
    player.press("More", "Home")
    player.back()
    assert player.moves == list("44533")


def test_a_bad_pos_gives_its_reason():
    assert 'Move 7, "4", can\'t be played. That column is full.' in visit("pos=4444444").text


@pytest.mark.parametrize(
    ("query", "fragment", "names"),
    [
        ("", f"{FOUR}&colour=red", "key “colour”"),
        ("", f"a=1&a=2&{FOUR}&b=", "keys “a”, “b”"),
        (f"pos=11&{FOUR}", "", "key “pos”"),
        ("pos=11&from=mail", FOUR, "key “pos”"),
        ("pos=4453&lesson=2", "", "key “lesson”"),
    ],
)
def test_keys_that_cannot_be_used_are_named_and_the_game_opens(query, fragment, names):
    player = visit(query, fragment)
    assert (player.link, named(player)) == (FOUR, [f"The link’s {names} can’t be used here."])


@pytest.mark.parametrize("start", [*(f"page={page}" for page in PAGES), "lab=tree", ""])
def test_every_page_names_a_spare_key(start):
    moves = "&moves=1a1" * (start in ("page=review", "page=export"))
    assert named(Player(f"{start}{moves}&spare=1")) == [
        "The link’s key “spare” can’t be used here."
    ]
