"""The part of a diagram that is in view."""

from qubic.game.box import Box

MARGIN = 8
"""Beside what is revealed."""
_ABOVE, _BELOW = 30, 38
"""The room for a node's window, and for its value and note."""
_LEAST_SCALE, _MOST_SCALE = 0.05, 3.0


class Camera:
    """Shows the diagram's point (`x`, `y`) in the middle of `box`."""

    def __init__(self, box: Box, width: float, height: float, scale: float = 1) -> None:
        self.box, self.width, self.height, self.scale = box, width, height, scale
        self.x, self.y = width / 2, height / 2

    def fit(self, least: float = _LEAST_SCALE, most: float = 1.5) -> None:
        whole = min(self.box.width / self.width, self.box.height / self.height)
        if whole < least:  # It can't all be read at once, so fit its height alone.
            whole = min(1.0, self.box.height / self.height)
        self.scale = min(most, max(least, whole))
        self.x, self.y = self.width / 2, min(self.height, self.box.height / self.scale) / 2

    def to_screen(self, box: Box) -> Box:
        (x, y), scale = self.box.centre, self.scale
        left, top = x + (box.x - self.x) * scale, y + (box.y - self.y) * scale
        return Box(left, top, box.width * scale, box.height * scale)

    def to_diagram(self, x: float, y: float) -> tuple[float, float]:
        across, down = self.box.centre
        return self.x + (x - across) / self.scale, self.y + (y - down) / self.scale

    def pan(self, across: float, down: float) -> None:
        self.x = min(self.width, max(0, self.x - across / self.scale))
        self.y = min(self.height, max(0, self.y - down / self.scale))

    def zoom(self, factor: float, about: tuple[float, float] | None = None) -> None:
        about = about or self.box.centre
        x, y = self.to_diagram(*about)
        self.scale = min(_MOST_SCALE, max(_LEAST_SCALE, self.scale * factor))
        moved = self.to_screen(Box(x, y, 0, 0))
        self.pan(about[0] - moved.x, about[1] - moved.y)

    def reveal(self, box: Box) -> None:
        """Pan as little as brings `box` into view, with its labels."""
        labelled = box._replace(y=box.y - _ABOVE, height=_ABOVE + box.height + _BELOW)
        shown, view = self.to_screen(labelled.inset(-MARGIN, 0)), self.box
        across = max(0, view.x - shown.x) + min(0, view.right - shown.right)
        self.pan(across, max(0, view.y - shown.y) + min(0, view.bottom - shown.bottom))
