import csv

from playwright.sync_api import expect

from tests.cli.running import json_lines, qubic


def test_the_five_games_in_the_browser_have_the_counts_of_the_command_line(game):
    game.load("lab=experiments&experiment=games")
    game.wait_status(r"Finished\. Over \d+ positions")
    game.press("More")
    with game.page.expect_download() as download:
        game.press("Save CSV")
    assert download.value.suggested_filename == "qubic-games.csv"
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))

    status, out, _ = qubic("lab", "experiment", "games", "--json")
    assert status == 0
    assert rows == [{key: str(cell) for key, cell in row.items()} for row in json_lines(out)]
    assert {row["game"] for row in rows} == {"all", "1", "2", "3", "4", "5"}
    assert {row["values"] for row in rows} == {"agree"}


def test_keys_work_the_tree_after_a_click_on_a_tab_or_a_switch(game):
    game.load("lab=compare&board=3x3&moves=b2,a1,c3,a3")
    game.press("Tree", "tab")
    game.wait_status("Value .* after")
    game.keys("ArrowDown")
    game.wait_status("At b1")
    game.press("Projector", "switch")
    game.keys("Space")
    expect(game.control("Pause")).to_be_visible()
    assert (game.link["lab"], game.link["projector"]) == ("tree", "1")
    game.control("Tree", "tab").focus()
    game.keys("ArrowLeft")
    expect(game.control("Compare", "tab")).to_have_attribute("aria-selected", "true")


def test_space_plays_after_a_click_on_a_button_but_presses_one_reached_by_keys(game):
    game.load("lab=tree&seed=7")
    game.press("Zoom in")
    game.keys("Space")
    game.press("Pause")
    game.press("Setup")
    game.press("Close")
    expect(game.control("Setup")).to_be_focused()
    game.keys("Space")
    expect(game.control("Pause")).to_be_visible()
    game.keys("Tab", "Shift+Tab", "Space")
    expect(game.control("Close")).to_be_visible()
