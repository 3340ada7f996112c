from tests.browser.axe import violations

GAMES = (
    '[Board “tictactoe”]\r\n[O "master"]\r\n[Date "2001.01.01"]\r\n'
    "1. a1 b1 ; a note\r\n2. a2 b2 3. a3 1-0\r\n"
)
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true });
  document.activeElement.dispatchEvent(event);
}"""
DROP = """texts => {
  const dataTransfer = new DataTransfer();
  for (const text of texts) dataTransfer.items.add(new File([text], "games.pgn"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def choose(game, content):
    with game.page.expect_file_chooser() as chooser:
        game.press("Choose a file")
    file = {"name": "games.pgn", "mimeType": "text/plain", "buffer": content}
    chooser.value.set_files(file if isinstance(content, bytes) else content)


def test_games_are_imported_exported_and_pasted_back(game, tmp_path):
    game.load("page=games")
    choose(game, GAMES.encode("utf-16"))
    game.wait_status(r"^Imported 1 game\.")
    (tmp_path / "large.pgn").write_bytes(b" " * (32 * 1024 * 1024 + 1))
    choose(game, tmp_path / "large.pgn")
    game.wait_status("limit of 32 MB")
    choose(game, GAMES.encode("cp1252"))
    game.wait_status("Imported 0 games. 1 was already here")

    with game.page.expect_download() as download:
        game.press("Export all")
    exported = download.value.path().read_text()
    assert '[Date "2001.01.01"]\n\n1. a1 b1 2. a2 b2 3. a3 1-0\n' in exported

    game.control("Paste games", "textbox").focus()
    game.page.evaluate(PASTE, GAMES.replace("2001", "2002") + exported)
    game.wait_status(r"Imported 1 game\. .* already here")


def test_an_address_with_pos_is_played_on_exported_and_pasted_back(open_game):
    game = open_game(visit=False, permissions=["clipboard-read", "clipboard-write"])
    game.page.goto(f"{game.address}?pos=4453&fbclid=1&colour=red")
    game.wait_status("key “colour” can’t be used")
    game.type_move("3")
    game.wait_moves(5)
    assert ("?" in game.page.url, game.moves) == (False, list("44533"))
    marks = {cell: mark[0] for cell, mark in game.marks.items()}

    game.press_under_more("Export")
    with game.page.expect_download() as download:
        game.press("Save picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    game.press("Copy diagram")
    game.wait_status("Copied")
    game.load("")
    game.keys("ControlOrMeta+v")
    game.control("Analysis", "heading").wait_for()
    assert {cell: mark[0] for cell, mark in game.marks.items() if mark[0] in "XO"} == marks

    box = game.control("Paste a game or a position", "textbox")
    box.press_sequentially("[Board 3x3]")
    box.press("Shift+Enter")
    box.press_sequentially("a1 b1 a2 b2 a3\n")
    game.press("Review")
    assert (game.link["page"], len(game.moves)) == ("review", 5)


def test_back_after_a_reload_returns_to_the_same_page_of_the_list(open_game):
    game = open_game("page=games")
    choose(game, "".join(GAMES.replace("2001", str(1900 + n)) for n in range(30)).encode())
    game.wait_status("Imported 30 games")
    for _ in range(3):
        game.press("Older games")
    game.wait_status("Page 4 of")
    assert violations(game.page) == []
    row = game.page.get_by_role("button", name="Open game").first.text_content()
    game.press(row)
    game.wait_state("over")
    game.reload()
    game.wait_state("over")
    game.press("Back")
    game.control(row).wait_for()


def test_files_dropped_together_on_home_are_all_imported_and_listed(phone):
    texts = [
        "".join(GAMES.replace("2001", str(first + n)) for n in range(9))
        for first in (1700, 1800, 1900)
    ]
    phone.page.evaluate(DROP, texts)
    phone.wait_status("Imported 27 games")
    phone.tap("Games", "radio")
    phone.control("Open game 27").wait_for()
    links = phone.page.locator("[data-game]").evaluate_all("all => all.map(e => e.dataset.game)")
    assert len(links) == len(set(links)) == 27
    phone.page.locator("[data-game]").first.click()
    phone.wait_link(links[0])
