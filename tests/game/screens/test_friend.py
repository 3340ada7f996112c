"""Two devices play by passing links."""

import random
from urllib.parse import quote

import pytest

from qubic.engine.notation.moves import parse_board, write_moves
from qubic.engine.rules.position import Position
from qubic.game import host as events
from tests.game.player import Player
from tests.game.screens.test_keeping import kept
from tests.released.pages import keys_of, pieces

PHONE = (390, 664)


def senders(player):
    return [element for element in player.host.page.elements if element.sends]


def send(player, outcome="shared"):
    [control] = senders(player)
    player.press(control.label)
    player.send(events.Shared(outcome))
    return player.host.shared[1].partition("#")[2]


def exchange(one, other, *cells):
    """They play these in turn, and give the links that passed."""
    links = []
    for cell in cells:
        one.click(cell)
        links.append(send(one))
        other.load(links[-1])
        one, other = other, one
    return links


@pytest.fixture
def ann():
    player = Player(size=PHONE)
    player.press("Next board", "Play a friend")
    player.type("Ann", "Your name")
    player.type("Bo & Co.", "Friend’s name")
    player.press("By link")
    return player


@pytest.fixture
def bo():
    return Player()


def test_a_game_and_its_rematch_leave_each_device_one_of_each(ann, bo):
    assert not senders(ann)
    exchange(ann, bo, "a1")
    assert ann.host.shared[0] == "Play Tic-tac-toe with me! Your move:"
    assert bo.host.status == "Ann played a1. Tic-tac-toe. Your move."
    assert "Bo & Co., playing O. Your move" in bo.text and bo.host.sounds == ["place_x"]
    exchange(bo, ann, "b1", "a2", "b2", "a3")
    assert (bo.host.page.winner, "Ann wins" in bo.text, senders(bo)) == ("x", True, [])
    assert "You win" in ann.text and senders(ann)
    ann.press("Rematch")
    bo.press("Rematch")
    invitation = send(ann)
    exchange(bo, ann, "b2")
    bo.load(invitation)
    for player in (ann, bo):
        assert pieces(player) == {"b2": "o"} and "Games won: 1." in player.text
        assert kept(player.host.storage) == ["a1,b1,a2,b2,a3", "b2"]


def test_only_the_seats_side_can_be_moved(ann):
    ann.click("a1", "b1")
    ann.keys("p")
    assert (ann.moves, ann.job, ann.host.status) == (["a1"], None, "It is your friend’s turn.")


def test_a_move_can_be_taken_back_until_it_is_sent(ann, bo):
    ann.click("a1")
    send(ann, "cancelled")
    ann.reload()
    ann.press("Undo")
    exchange(ann, bo, "b2")
    for player in (ann, bo):
        player.reload()
        player.keys("u")
        assert (player.moves, player.control("Undo").enabled) == (["b2"], False)


def test_a_stale_link_says_so_and_shows_the_newer_position(ann, bo):
    links = exchange(ann, bo, "a1", "b1", "a2")
    bo.load(links[0])
    assert "out of date" in bo.text and "out of date" in bo.host.status
    assert (len(pieces(bo)), kept(bo.host.storage)) == (3, ["a1,b1,a2"])


def test_a_link_that_rewrites_earlier_moves_says_so_and_both_are_kept(ann, bo):
    links = exchange(ann, bo, "a1", "b1", "a2")
    bo.load(links[-1].replace("a1,b1", "a1,c1"))
    assert "rewrites earlier moves" in bo.text
    exchange(bo, ann, "a3")
    assert kept(bo.host.storage) == ["a1,b1,a2", "a1,c1,a2,a3"] == kept(ann.host.storage)


def test_a_link_that_moves_for_the_receiver_says_so(ann, bo):
    [link] = exchange(ann, bo, "a1")
    bo.load(f"{link},b1,a2")
    assert "a move of yours that wasn’t made on this device" in bo.text


def test_opening_the_link_that_one_sent_leaves_ones_own_seat_kept(ann, bo):
    [link] = exchange(ann, bo, "a1")
    ann.load(link)
    assert "You sent this link" in ann.text
    ann.click("b1")
    ann.load("page=games")
    assert [keys_of(link)["seat"] for link in ann.host.page.games] == ["x"]


def test_a_friend_who_sends_their_address_does_not_take_the_players_seat(ann, bo):
    exchange(ann, bo, "a1", "b1", "a2", "b2", "c3")
    bo.click("b3")
    for _ in range(2):
        ann.load(bo.host.fragment)
        assert "Bo & Co. wins" in ann.text and not senders(ann)


@pytest.mark.parametrize(
    ("name", "drawn"), [("李明", "Friend"), ("Ann 😀", "Ann"), ("Nguyễn", "Nguyễn")]
)
def test_a_name_is_never_drawn_as_boxes_and_is_whole_on_its_card(name, drawn):
    player = Player(f"board=3x3&xname={name}&seat=o&moves=b2")
    assert f"{name}, playing X" in player.text and f"\n{drawn} played b2." in player.text


def test_the_coach_waits_until_the_game_is_over(ann, bo):
    bo.load("board=3x3")
    bo.press("Threats")
    exchange(ann, bo, "a1", "b1", "a2")
    address = bo.host.fragment
    assert "threatens" not in " ".join(bo.host.said[-3:])
    for key in "htl":
        bo.keys(key)
        assert (bo.job, bo.host.fragment, "wait until" in bo.host.status) == (None, address, True)
    bo.press("More")
    assert not {"Hint", "Analyse", "Lab"} & set(bo.text.splitlines())
    bo.load("page=games")
    assert not bo.control("Review game 1").enabled
    bo.load(f"page=review&{address}")
    assert "wait until" in bo.text
    bo.load(address)
    exchange(bo, ann, "b2", "a3")
    bo.press("Review")
    assert bo.job


def test_a_resignation_is_sent_like_a_move(ann, bo):
    exchange(ann, bo, "a1")
    bo.press("More", "Resign", "Resign")
    ann.load(send(bo))
    ann.keys("u")
    assert (ann.host.page.winner, "Bo & Co. resigned." in ann.text) == ("x", True)


def test_a_name_given_in_reply_reaches_the_friend_and_is_remembered(ann, bo):
    exchange(ann, bo, "a1")
    bo.press("More", "Names")
    bo.type("Boris", "Your name")
    exchange(bo, ann, "b1")
    assert "Boris played b1." in ann.text
    bo.load("board=connect4&seat=o&id=other&moves=4")
    assert keys_of(bo.link)["oname"] == "Boris"


def test_a_link_that_cannot_be_shared_or_copied_is_shown(ann):
    ann.click("a1")
    link = send(ann, "failed")
    assert ann.control("The link for your friend").value == f"site#{link}"


@pytest.mark.parametrize(
    "damage",
    [lambda link: link + ").", lambda link: link.replace("&", "&amp;"), lambda link: quote(link)],
)
def test_a_link_survives_a_chat(ann, bo, damage):
    ann.click("a1")
    link = send(ann)
    bo.load(damage(link))
    assert bo.host.fragment == link


def test_a_full_19_by_19_game_fits_in_a_chat_message():
    position, rng = Position(parse_board("19x19-k19")), random.Random(1)
    while not position.is_over:
        position = position.play(rng.choice(position.legal_moves()))
    names = f"xname={'W' * 24}&oname={'W' * 24}"
    player = Player(f"board=19x19-k19&seat=x&{names}&moves={write_moves(position, ',')}")
    link = send(player)
    assert (len(pieces(Player(link))), len(link) < 1600) == (361, True)
