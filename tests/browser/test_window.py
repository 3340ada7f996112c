"""Sizes, pixel ratios, the browser's own keys, and life inside a frame."""

import base64
import io

import numpy
import pygame

GAME = "board=qubic&x=human&o=human&moves=1a1,2b2"

WATCH_KEYS = """() => {
  window.prevented = [];
  window.onkeydown = (event) => void (event.defaultPrevented && prevented.push(event.key));
}"""


def pixels(encoded):
    image = pygame.image.load(io.BytesIO(base64.b64decode(encoded)))
    return pygame.surfarray.array3d(image).astype(int)


def test_each_cells_centre_picks_it_after_the_window_changes(game):
    game.load(GAME)
    wide = game.centre("4d4")
    game.resize(390, 844)
    assert game.centre("4d4") != wide
    assert game.control("More").count() == 1
    centres = game.page.locator("[data-cell]").evaluate_all(
        """all => all.map((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return [cell.dataset.cell, x + width / 2, y + height / 2];
        })"""
    )
    assert len(centres) == 64
    for name, x, y in centres:
        game.page.mouse.click(x, y)
        if name in ("1a1", "2b2"):
            assert "taken" in game.status
            assert game.cell(name).get_attribute("tabindex") == "0"
        else:
            assert game.moves == ["1a1", "2b2", name]
            game.keys("u")


def test_text_and_lines_are_sharp_at_any_pixel_ratio(open_game):
    game = open_game("board=tictactoe&o=human", no_viewport=True, viewport=None, ratio=None)
    session = game.page.context.new_cdp_session(game.page)
    for ratio, tall in ((1, 664), (1.25, 668), (2, 672), (3, 676)):  # a zoom changes both
        metrics = {"width": 400, "height": tall, "deviceScaleFactor": ratio, "mobile": False}
        session.send("Emulation.setDeviceMetricsOverride", metrics)
        game.page.wait_for_function("width => canvas.width === width", arg=400 * ratio)
        game.wait_still()
        canvas = pixels(game.page.evaluate("canvas.toDataURL().split(',')[1]"))
        screen = pixels(session.send("Page.captureScreenshot")["data"])
        assert canvas.shape[:2] == (400 * ratio, tall * ratio)
        assert numpy.array_equal(canvas, screen), f"the canvas was resampled at {ratio}"

        # An enlarged picture would spread each edge over `ratio` pixels or more.
        box = game.page.get_by_role("heading").first.bounding_box()
        x, y, width, height = (round(box[key] * ratio) for key in ("x", "y", "width", "height"))
        text = canvas[x : x + width, y : y + height, 1]
        assert numpy.abs(numpy.diff(text, axis=0)).max() > 0.75 * numpy.ptp(text) > 100, ratio


def test_the_browser_keeps_its_own_keys(game):
    game.load(GAME)
    game.keys("ArrowUp")
    assert game.focused_cell
    game.page.evaluate(WATCH_KEYS)
    before = game.centre("1a1")
    game.keys("F5", "F12", "Control+l", "Control+r", "Control+=", "Control+-", "Control+0")
    game.keys("Alt+ArrowLeft", "ArrowLeft", "Tab")
    assert game.page.evaluate("prevented") == ["ArrowLeft"]
    assert game.centre("1a1") == before
    assert game.focused_cell is None
    game.keys("Shift+Tab")
    assert game.focused_cell
