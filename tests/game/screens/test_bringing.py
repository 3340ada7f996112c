"""Games from elsewhere, pasted and imported; and games on their way out."""

import io
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from qubic.game import host as events
from qubic.game.desktop import incoming
from qubic.game.model.game_link import read_link
from tests.game.bringing import file, paste, receive, settle
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page
from tests.game.player import Player
from tests.released.pages import keys_of, pieces

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests/engine/notation/games"
GAMES, ANALYSIS = "page=games", "page=analysis&board=3x3&moves=b2"
BOX = "Paste a game or a position"
FIVE = "gomoku", "", "g7 g8 h7 h9 i7 f7 j7 k10 k7", "1-0"
FOUR = "connect4", "", "4 4 5 3 3 6 2", "*"
THREE = "tictactoe", "", "b2 b1 a1 c3 a3 a2 c1", "1-0"
SHORT = "tictactoe", "", "a1 b1 a2 b2 a3", "1-0"
WON = '[Board "3x3"] [XName "Ann"] a1 b1 a2 b2 a3'
MIXED = "".join(f'[Board "3x3"]\n{moves} *\n' for moves in ("a1", "a1 a1", "b2", "z9"))


def four(moves, result="*"):
    return "connect4", "", " ".join(moves), result


RIGHT = {
    "semicolons.pgn": [SHORT],
    "own-export.pgn": [SHORT],
    "two-games.pgn": [four("4453"), four("3345")],
    "board-once.pgn": [four("4455667", "1-0"), four("1212121", "1-0")],
    **{name: [FOUR] for name in ("no-board.txt", "pos-link.txt", "list.txt")},
    **{name: [FIVE] for name in ("psq.psq", "sgf.sgf", "run.txt", "rif.rif", "playok.txt")},
    **{f"pgn-{name}.pgn": [THREE] for name in ("bracket", "setup", "date", "mate")},
    "names.pgn": [THREE],
    "kaggle.txt": [("connect4", "x:b1,d1,e1,c2;o:c1,f1,d2", "", "*")],
    "diagram.txt": [("connect4", "x:b1,d1,e1,c2;o:c1,f1,d2", "", "*")],
    "uci.data": [("connect4", "x:c1,d1,c3,d3;o:b1,c2,d2,d4", "", "*")],
    "ttt-string.txt": [("tictactoe", "x:a2,a3;o:a1,b3", "", "*")],
    "qubic-diagram.txt": [("qubic", "x:1a4,2b3;o:1d1,4d1", "", "*")],
    "skip-i.pgn": [("gomoku", "", "g7 g8 h7 h9 j7 f7 k7 l10 l7", "*")],
    "list-then-moves.pgn": [four("445356")],
    "zero-based.txt": [four("3342251")],
}
TOLD = {"overline.pgn": "ove 11", "moves-score.txt": "--format pons"}


def facts(fragment):
    record = read_link(fragment).record
    return record.board, record.setup, record.moves, record.result


def kept(player):
    return [facts(link) for link in player.host.page.games]


def test_every_sample_has_its_result_here():
    assert {path.name for path in SAMPLES.glob("[!.]*")} - {
        "README.md"
    } == RIGHT.keys() | TOLD.keys()


@pytest.mark.parametrize("name", RIGHT)
def test_a_sample_gives_its_result_dropped_and_pasted(name):
    dropper, paster = Player("page=learn"), Player()
    receive(dropper, incoming.from_file(SAMPLES / name))
    assert sorted(kept(dropper)) == sorted(RIGHT[name])
    paste(paster, (SAMPLES / name).read_text("utf-8"))
    if len(RIGHT[name]) > 1:
        assert kept(paster) == kept(dropper)
        return
    [right] = RIGHT[name]
    if is_over := right[-1] != "*":
        paster.press("Review")
    assert keys_of(paster.link)["page"] == ("review" if is_over else "analysis")
    assert facts(paster.link) == right


@pytest.mark.parametrize("name", TOLD)
def test_a_doubtful_sample_is_not_taken_without_a_word(name):
    for source in incoming.from_file(SAMPLES / name), file("", (SAMPLES / name).read_text("utf-8")):
        player = Player()
        receive(player, source)
        assert TOLD[name] in player.text
        assert player.host.storage == {}


@pytest.mark.parametrize("start", ["", GAMES, "page=analysis", ANALYSIS])
def test_a_pasted_position_opens_in_analysis_and_back_returns(start):
    player = Player(start)
    before = player.link
    assert player.host.page.takes_paste
    paste(player, "4453362")
    assert player.link == "page=analysis&board=connect4&moves=4,4,5,3,3,6,2"
    player.press("Back")
    assert player.link == before


def test_a_whole_game_can_be_kept_and_then_reviewed():
    player = Player()
    assert paste(player, WON).startswith("Ann beat Player O.")
    player.press("Keep in My games")
    assert (settle(player), kept(player)) == ("Imported 1 game.", [SHORT])
    player.press("Review")
    assert keys_of(player.link).items() >= {"page": "review", "xname": "Ann"}.items()


@pytest.mark.parametrize("start", ["", GAMES])
@pytest.mark.parametrize(
    ("text", "fragment"),
    [
        ("Your move! https://a.test/q/#board=3x3&seat=o&moves=b2.\n", "board=3x3&seat=o&moves=b2"),
        ("a.test/?board=3x3&o=human&moves=b2&fbclid=1", "board=3x3&o=human&moves=b2"),
        ("https://a.test/#page=rules&board=gomoku", "page=rules&board=gomoku"),
        ("#page=learn", "page=learn"),
        ("board=3x3&moves=a1,a1", "board=3x3&moves=a1,a1"),
    ],
)
def test_a_pasted_link_of_ours_opens_as_the_link_would(start, text, fragment):
    player, visitor = Player(start), Player(fragment)
    paste(player, text)
    assert (player.link, player.text) == (visitor.link, visitor.text)


def test_a_link_within_a_saved_game_is_not_followed():
    player = Player()
    paste(player, f'[Site "a.test/#board=gomoku"] {WON}')
    assert "Ann beat Player O" in player.text


def test_a_link_that_was_broken_by_spaces_keeps_its_moves():
    player = Player()
    paste(player, "https://a.test/#board=connect4&moves=4, 4, 5")
    assert player.moves == list("445")


@pytest.mark.parametrize(("key", "is_named"), [("fbclid", False), ("colour", True)])
def test_a_pasted_address_has_its_spare_keys_named_but_not_its_trackers(key, is_named):
    player = Player()
    said = paste(player, f"connect4.gamesolver.org/?pos=4453362&{key}=1")
    assert (facts(player.link), key in said) == (FOUR, is_named)


def test_a_title_is_told_of_and_stops_nothing():
    player, told = Player(), 'Line 1: "Our game" was passed over as a title.'
    assert paste(player, "Our game\n4453362") == told
    assert facts(player.link) == FOUR
    assert receive(player, file("a.txt", "Our game\n4453362")) == f"Imported 1 game. {told}"


def test_several_readings_are_offered_and_another_can_be_chosen():
    player = Player()
    paste(player, "443")
    player.press("Qubic")
    assert player.moves == ["4c4"]
    player.press("Back", "Connect Four")
    assert player.moves == list("443")


def test_a_file_is_asked_about_once_for_all_the_games_that_the_answer_fits():
    player = Player(GAMES)
    assert receive(player, file("a.txt", "443\n121\n4453362\n")).startswith("2 games can be read")
    player.press("Connect Four")
    assert settle(player) == "Imported 3 games."
    assert sorted(kept(player)) == [four("121"), four("443"), FOUR]


def test_good_games_are_offered_and_the_rest_are_listed():
    player = Player(GAMES)
    assert paste(player, MIXED).startswith("2 games can be imported. 2 games can’t be read")
    faults = [line for line in player.text.splitlines() if line.startswith("Game ")]
    assert [fault.split(":")[0] for fault in faults] == ["Game 2, line 4", "Game 4, line 8"]
    assert "already taken" in faults[0] and player.host.storage == {}
    player.press("Save this list", "Import 2 games")
    assert player.host.files["qubic-import.txt"].decode().splitlines() == faults
    assert settle(player) == "Imported 2 games. 2 could not be read."
    assert sorted(moves for _, _, moves, _ in kept(player)) == ["a1", "b2"]


def test_escape_skips_one_file_and_the_next_is_still_read():
    player = Player(GAMES)
    player.send(file("a.pgn", MIXED))
    assert receive(player, file("b.pgn", WON)).startswith('In "a.pgn"')
    player.keys("Escape")
    assert settle(player).startswith('Imported 1 game. Nothing was imported from "a.pgn".')


def test_a_long_file_is_read_a_little_each_frame_and_its_faults_are_capped():
    player = Player(GAMES)
    player.send(file("a.pgn", '[Board "3x3"] a1 a1 *\n' * 600))
    player.wait()
    assert "Reading… 500 games" in player.text
    assert settle(player) == "None of the 600 games can be read."
    player.press("Save this list")
    assert player.host.files["qubic-import.txt"].count(b"\n") == 600


def test_bad_text_stays_in_the_box_to_be_mended():
    player = Player("page=analysis", size=(390, 664), touch=True)
    player.send(events.Typed("paste", "[Board 3x3]\na1 a1"))
    player.press("Open")
    assert "line 2" in player.text and "already taken" in player.text
    assert (player.control(BOX).value, player.control(BOX).multiline) == (
        "[Board 3x3]\na1 a1",
        True,
    )
    player.type("[Board 3x3]\na1 a2", BOX)
    assert player.moves == ["a1", "a2"]
    player.press("Back")
    assert player.link == "page=analysis"


@pytest.mark.parametrize("size", [SIZES[0], *LEAST_SIZES], ids=str)
def test_every_new_page_fits(size):
    player = Player(ANALYSIS, size=size)
    player.send(events.Typed("paste", "a1"))
    check_page(player)
    player.send(events.UpdateReady())
    score = (SAMPLES / "moves-score.txt").read_text("utf-8")
    for text in ("a1", "[Board " + "W" * 99, WON, score, "443\n121", MIXED * 9, WON):
        paste(player, text)
        check_page(player)
    for link in ("page=analysis", f"page=export&board=gomoku&xname={'W' * 24}&moves=h8"):
        player.load(link)
        check_page(player)


@pytest.mark.parametrize(
    ("link", "forms"),
    [
        ("board=gomoku&o=human&moves=h8,i9,a1", ["link", "text", "diagram", "SGF", ".psq"]),
        ("board=connect4&o=human&moves=4,4,5", ["link", "text", "diagram"]),
        ("board=qubic&o=human&setup=x:1a1&moves=2b2", ["link", "text", "diagram"]),
    ],
)
def test_whatever_is_copied_is_pasted_back_the_same(link, forms):
    player = Player(link)
    position = pieces(player)
    player.press("More", "Export")
    labels = [line for line in player.text.splitlines() if line.startswith("Copy ")]
    assert labels == [f"Copy {form}" for form in forms]
    for label in labels:
        player.press(label)
        other = Player()
        paste(other, player.host.copied)
        if "Which board?" in other.text:
            other.send(events.Activated("reading:1"))
        assert pieces(other) == position, label


def test_analysis_exports_what_it_shows_with_its_other_lines():
    player = Player("page=analysis&board=3x3&variations=b2,a1(b1)&moves=b2,a1&at=1&try=b1")
    player.press("More", "Export")
    player.reload()
    player.press("Save text", "Save picture")
    files = player.host.files
    assert b"1. b2 b1 (" in files["tictactoe-game.pgn"] and b"a1)" in files["tictactoe-game.pgn"]
    picture = pygame.image.load(io.BytesIO(files["tictactoe-game.png"]))
    assert picture.size == (1080, 1200)
    assert picture.get_at((540, 540)) != picture.get_at((0, 0))


def test_no_reader_or_writer_is_loaded_until_one_is_needed():
    script = """
import sys
from tests.game.player import Player
for link in ("", "board=qubic&moves=1a1", "pos=4453", "page=games", "page=analysis&board=3x3"):
    Player(link)
print("Loaded:", *(name.split(".")[3] for name in sys.modules if ".notation." in name))
print(*(name for name in sys.modules if name.endswith(("decoding", "sorting"))))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    plain = {"link", "moves", "players", "record", "setup", "stacking", "text", "variations"}
    assert "moves" in done.stdout, done.stderr
    assert set(done.stdout.partition("Loaded:")[2].split()) <= plain
