"""Take the pictures in docs/images from the real site."""

from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from qubic.tools.browser.drive import built_site, chromium, served


class Shot(NamedTuple):
    fragment: str
    size: tuple[int, int] = (1280, 720)
    point_at: str = ""
    seconds: float = 2.5
    """How long to let it settle."""
    typed: str = ""


_GAME = "board=qubic&x=human&o=master&moves=1a1,1d1,2b3,2c2,3c3,4c4,4d2,3d4,1c4,4b1"
SHOTS = {
    "game": Shot(_GAME, point_at="3b3"),
    "home": Shot(""),
    "phone": Shot(_GAME, (390, 664)),
    "lab-compare": Shot(
        "lab=compare&score=plain&use=ordering,table,symmetry&scale=linear", seconds=9
    ),
    "lab-tree": Shot("lab=tree", seconds=6),
    "lab-techniques": Shot(
        "lab=tree&board=3x3&moves=b2,a1,c3&depth=2&eval=lines&use=symmetry,deepening&node=5",
        seconds=6,
    ),
    "lab-practice": Shot("lab=practice&size=medium&difficulty=hard", typed="?\n" * 48 + "\nx\n!\n"),
    "lab-experiments": Shot("lab=experiments", seconds=9),
}


def take(browser: Browser, address: str, shot: Shot, path: Path) -> None:
    width, height = shot.size
    with browser.new_context(
        viewport={"width": width, "height": height}, color_scheme="dark"
    ) as context:
        page = context.new_page()
        page.goto(f"{address}#{shot.fragment}")
        page.wait_for_selector(
            "html:is([data-state=menu], [data-state=playing], [data-state=over])"
        )
        if shot.point_at and (box := page.locator(f'[data-cell="{shot.point_at}"]').bounding_box()):
            page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.keyboard.type(shot.typed)
        page.wait_for_timeout(1000 * shot.seconds)
        page.screenshot(path=path)


def main() -> None:
    with built_site() as site, served(site) as address, chromium() as browser:
        for name, shot in SHOTS.items():
            take(browser, address, shot, Path("docs/images", f"{name}.png"))


if __name__ == "__main__":
    main()
