"""axe-core on every screen, visible focus, the system's preferences, and a game by ear."""

import re

import pytest

from qubic.game.paint.theme import DARK, LIGHT
from qubic.game.text.lab import VIEWS
from tests.browser.axe import violations
from tests.browser.coach_pages import COACH_PAGES

PLAY = "board=qubic&x=human&o=human&moves=1a1,2b2"
OVER = "board=tictactoe&x=human&o=easy&moves=a1,b1,a2,b2,a3"
BY_LINK = "board=tictactoe&seat=x&moves=b2"
LAB = ("lab=compare", "lab=tree", "lab=practice", "lab=experiments", "lab=evaluation")
SCREENS = {
    **{name: (link, None) for name, link in COACH_PAGES.items()},
    "menu": ("", None),
    "broken link": ("board=nonsense", None),
    **{name: (f"page={name}", None) for name in ("options", "custom", "learn", "rules")},
    "paste": ("page=paste", None),
    "export": ("page=export&board=gomoku&moves=h8,i9", None),
    "friend": ("page=friend", None),
    "more": (PLAY, "More"),
    "play": (PLAY, None),
    "over": (OVER, None),
    **{link: (link, None) for link in LAB},
}
SHEETS = {
    **{name: (PLAY, f"More,{name}") for name in ("Moves", "View", "Options")},
    **{name: (BY_LINK, f"More,{name}") for name in ("Names", "Resign")},
    "tree": ("lab=tree", "More"),
}

CORNER = "[...canvas.getContext('2d').getImageData(1, 1, 1, 1).data].slice(0, 3)"
FIRST_CELL_X = """((box) => box.x + box.width / 2)(
  document.querySelector("[data-cell='1a1']").getBoundingClientRect())"""
TURNS_AT_ONCE = f"""async (button) => {{
  await new Promise(requestAnimationFrame); // which delivers a change of preference
  const before = {FIRST_CELL_X};
  button.click();
  return {FIRST_CELL_X} !== before;
}}"""
FOCUS = """() => {
  const element = document.activeElement;
  if (!element.closest("#mirror")) return null;
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  return {
    name: element.dataset.id ?? "grid",
    ring: style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2,
    inView: box.width > 0 && box.left >= 0 && box.top >= 0
      && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1,
  };
}"""


def show(game, link, control):
    game.load(link)
    for name in control.split(",") if control else ():
        game.control(name).press("Enter")
    if link in (*LAB, *COACH_PAGES.values()):
        game.wait_still()


def set_scheme(game, scheme):
    """Change the system's theme, and wait for the canvas to follow."""
    game.page.emulate_media(color_scheme=scheme)
    colour = list((DARK if scheme == "dark" else LIGHT).background)
    game.page.wait_for_function(
        f"colour => {CORNER}.every((part, index) => Math.abs(part - colour[index]) < 24)",
        arg=colour,
    )


def findings(game, screens, schemes=("light", "dark")):
    found = []
    for name, (link, control) in screens.items():
        show(game, link, control)
        for scheme in schemes:
            set_scheme(game, scheme)
            found += [f"{name}, {scheme}: {line}" for line in violations(game.page)]
    return found


@pytest.mark.slow
def test_axe_finds_nothing_on_a_desktop(game):
    assert findings(game, SCREENS) == []


def test_axe_finds_nothing_on_a_phone(phone):
    """The desktop's test has both themes."""
    assert findings(phone, SCREENS | SHEETS, ["dark"]) == []


def test_axe_finds_nothing_in_what_a_paste_brings_up(phone):
    pages = {
        "443": "Which board?",
        "[Board 3x3] a1 b1 a2 b2 a3": "Pasted game",
        "[Board 3x3] a1 a1": "Paste a game",
        "[Board 3x3] a1 *\n[Board 3x3] a1 a1": "Before importing",
    }
    for text, title in pages.items():
        phone.load("page=analysis")
        phone.page.get_by_role("textbox").fill(text)
        phone.control("Open").press("Enter")
        phone.control(title, "heading").wait_for()
        assert violations(phone.page) == []


def test_axe_finds_nothing_while_loading_or_after_an_error_but_finds_a_planted_fault(open_game):
    def withhold_the_game(page):
        page.route("**/boot.js", lambda route: route.fulfill(content_type="text/javascript"))

    game = open_game(prepare=withhold_the_game, wait=False)
    for state in ("loading", "error"):
        assert game.state == state
        for scheme in ("light", "dark"):
            game.page.emulate_media(color_scheme=scheme)
            assert violations(game.page) == []
        game.page.evaluate("qubicSplash.fail('The game could not start.', 'A cause')")
    game.page.evaluate("retry.textContent = ''")
    assert [line.split()[0] for line in violations(game.page)] == ["button-name"]


@pytest.mark.parametrize(
    "screen", ["menu", "options", "custom", "play", "more", "export", *LAB, *COACH_PAGES]
)
def test_tab_reaches_every_control_and_always_shows_where_it_is(game, screen):
    show(game, *SCREENS[screen])
    wanted = game.page.locator(
        "#mirror :is(button, input, textarea):not([tabindex='-1'])"
    ).evaluate_all("all => all.map((control) => control.dataset.id)")
    game.page.locator("#stage").focus()
    reached = set()
    for _ in range(len(wanted) + 3):
        game.keys("Tab")
        if (focus := game.page.evaluate(FOCUS)) is None:
            break
        assert focus["inView"], focus
        assert focus["ring"] or focus["name"] == "grid", focus
        reached.add(focus["name"])
    assert reached >= set(wanted) != set()


def test_the_board_draws_a_ring_on_the_focused_cell(game):
    game.load("board=tictactoe&x=human&o=human")
    game.control("Back").focus()
    game.wait_still()
    count_ring = """([box, colour]) => {
      const { data } = canvas.getContext("2d").getImageData(box.x, box.y, box.width, box.height);
      const matches = (at) => colour.every((part, index) => part === data[at + index]);
      return data.filter((_, at) => at % 4 === 0 && matches(at)).length;
    }"""
    cell = [game.cell("b2").bounding_box(), DARK.text]
    assert game.page.evaluate(count_ring, cell) == 0
    game.cell("b2").focus()
    game.wait_still()
    assert game.page.evaluate(count_ring, cell) > 200


def test_focus_is_shown_after_its_control_has_gone(game):
    game.load("")
    game.control("Learn").focus()
    game.keys("Enter")
    assert game.page.evaluate(FOCUS)["ring"]
    game.keys("Escape")
    game.control("Play").wait_for()
    assert game.page.evaluate(FOCUS)["ring"]


def test_arrows_walk_through_the_labs_tabs(game):
    game.load("lab=compare")
    game.control("Compare", "tab").focus()
    for view in (*list(VIEWS)[1:], "compare"):
        game.keys("ArrowRight")
        assert (game.link["lab"], game.page.evaluate(FOCUS)["name"]) == (view, f"view:{view}")


def test_the_boards_keys_still_work_after_a_link_or_a_key_has_changed_the_screen(game):
    game.load("board=tictactoe&x=human&o=human")
    game.cell("b2").focus()
    game.load("board=tictactoe&x=human&o=human").keys("Enter")
    assert game.moves == ["b2"]
    game.keys("u")
    game.keys("l", "Enter", "ArrowUp", "Enter")
    assert (game.link["lab"], game.moves) == ("compare", ["b2", "b3"])


@pytest.mark.parametrize("link", ["lab=compare", "lab=experiments"])
def test_a_stepper_in_the_lab_says_its_new_value(game, link):
    game.load(link)
    value = game.page.locator("[data-id='depth:value' i]")
    before = value.text_content()
    game.control("Decrease depth").press("Enter")
    assert value.text_content() != before
    assert value.get_attribute("aria-live") == "polite"


def test_theme_and_motion_follow_the_system_without_a_reload(game):
    game.load(PLAY).press("Camera")
    for scheme, theme in (("light", LIGHT), ("dark", DARK)):
        set_scheme(game, scheme)
        page_colour = game.page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert page_colour == f"rgb{theme.background}"

    for motion in ("no-preference", "reduce"):
        game.page.emulate_media(reduced_motion=motion)
        game.wait_still()
        before = game.centre("1a1")
        assert game.control("Turn left").evaluate(TURNS_AT_ONCE) == (motion == "reduce")
        game.page.wait_for_function(f"x => Math.abs({FIRST_CELL_X} - x) > 1", arg=before[0])


def test_a_whole_game_by_roles_names_and_the_status_region(open_game):
    game = open_game(reduced_motion="reduce")
    page = game.page
    while not page.get_by_role("heading", name="Tic-tac-toe").count():
        game.control("Next board").press("Enter")
    game.control("Play").press("Enter")
    game.wait_status(r"Tic-tac-toe\. Your move")
    board = page.get_by_role("grid", name="Tic-tac-toe board")
    while "Your move" in game.status:
        game.control("Threats", "switch").press("Enter")
        game.wait_status("threat")
        board.get_by_role("gridcell", name="empty").first.press("Enter")
        game.wait_status(r"Your move|in a line|draw")
        cell = re.findall(r"played (\w+)", game.status)[-1]
        assert board.get_by_role("gridcell", name=re.compile(f"{cell}, [XO], last move")).count()
    result = re.search("You win|Easy wins|It’s a draw", game.status)[0]
    assert page.get_by_role("heading", name=result).count() == 1
    game.control("Rematch").press("Enter")
    game.wait_status("Your move")
    assert board.get_by_role("gridcell", name="empty").count() == 8
