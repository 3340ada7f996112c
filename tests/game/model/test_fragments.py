"""The keys of a link come back whole, whatever a chat app has done to it."""

from random import Random
from urllib.parse import quote

import pytest

from qubic.engine.notation.link import read_keys, write_keys
from tests.game.player import Player

KNOWN = frozenset({"xname", "oname", "tree", "moves"})
PIECES = [
    *"%+&=#?.,;:!()[]{}<>\"' \n…”é李🙂aF41",
    "%41",
    "%25",
    "%2541",
    "%20",
    "%3D",
    "&amp;",
    "&#38;",
]
ENDINGS = ["", ".", ",", "!", "?!", '"', "'", "”", "…", "...", ")", "]", ">", ").", ".)", '."', " "]


def as_a_browser_would(text):
    return quote(text, safe="".join(set(map(chr, range(33, 127))) - set('"<>`')))


def as_a_whole(text):
    return quote(text, safe="")


DAMAGE = {
    "none": lambda link: link,
    "amp": lambda link: link.replace("&", "&amp;"),
    "amp twice": lambda link: link.replace("&", "&amp;amp;"),
    "numbered amp": lambda link: link.replace("&", "&#38;"),
    "whole": as_a_whole,
    "whole twice": lambda link: as_a_whole(as_a_whole(link)),
    "percent": lambda link: link.replace("%", "%25"),
    "amp, then whole": lambda link: as_a_whole(link.replace("&", "&amp;")),
    "percent, then amp": lambda link: link.replace("%", "%25").replace("&", "&amp;"),
}


def any_text(rng):
    return "".join(rng.choices(PIECES, k=rng.randint(1, 5)))


@pytest.mark.parametrize("damage", DAMAGE)
def test_any_values_come_back(damage):
    rng = Random(damage)
    for _ in range(1500):
        keys = {key: any_text(rng) for key in rng.sample(sorted(KNOWN), rng.randint(1, 3))}
        assert read_keys(DAMAGE[damage](write_keys(keys)), KNOWN) == keys


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("last", [{"moves": "1a1,2b2"}, {"tree": "[[1,2],[3.5, 4]]"}], ids=str)
def test_the_end_of_the_sentence_is_no_part_of_the_link(damage, last):
    rng, spoil = Random(damage), DAMAGE[damage]
    for ending in ENDINGS * 10:
        keys = {"xname": any_text(rng), "oname": any_text(rng)} | last
        link = write_keys(keys)
        for written in (ending, as_a_browser_would(ending), as_a_whole(ending)):
            assert read_keys(spoil(link) + written, KNOWN) == keys
        assert read_keys(spoil(link + as_a_browser_would(ending)), KNOWN) == keys


def test_plain_links_stay_plain():
    keys = {"xname": "Ann Lee.", "oname": "100%", "tree": "[[1,2],[3]]", "moves": ""}
    assert write_keys(keys) == "xname=Ann%20Lee.&oname=100%25&tree=[[1,2],[3]]"


def test_stray_spaces_and_the_case_of_keys_mean_nothing():
    assert read_keys("#XName%20=%20Ann%20& moves = a1 ", KNOWN) == {"xname": "Ann", "moves": "a1"}


def test_a_percent_sign_is_meant_if_other_escapes_are_single():
    assert read_keys("xname=%2541&oname=A%20B", KNOWN) == {"xname": "%41", "oname": "A B"}


@pytest.mark.parametrize(
    "link",
    [
        "page=analysis&board=tictactoe&setup=x:a1,b2&turn=x&moves=a3",
        "page=tutorial&lesson=3",
        "page=rules&board=connect4",
        "lab=tree&tree=[[1,2],[3,4]]",
    ],
)
def test_every_page_opens_as_it_was_sent(link):
    opened = Player(link)
    for spoil in DAMAGE.values():
        player = Player(spoil(link) + ").")
        assert (player.host.fragment, player.text) == (opened.host.fragment, opened.text)
