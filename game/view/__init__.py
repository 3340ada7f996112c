"""The board on screen: its camera, its picking and its pixels. It holds no rules."""

from qubic.game.view.board_view import BoardView, Viewpoint
from qubic.game.view.gestures import Tap
from qubic.game.view.scene import Heat, Mark, Scene
from qubic.game.view.thumbnails import piece_picture, thumbnail

__all__ = ["BoardView", "Heat", "Mark", "Scene", "Tap", "Viewpoint", "piece_picture", "thumbnail"]
