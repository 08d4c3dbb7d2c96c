"""What a screen draws on: a canvas that also takes controls and words for screen readers."""

from game.core.catalogue import Catalogue
from game.core.message import Argument
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.geometry import Rect
from game.ui.typesetter import Typesetter


class Surface(Canvas):
    def __init__(self, catalogue: Catalogue, typesetter: Typesetter, controls: Controls) -> None:
        super().__init__(catalogue, typesetter)
        self.controls = controls
        self.bounds = Rect(0, 0, 1280, 720)
        self.reduced_motion = False
        self.clear()

    def clear(self) -> None:
        super().clear()
        self.controls.clear()
        self.title: Argument = ""
        self.status: list[Argument] = []
        self.reading: list[Argument] = []
        self.notice_room: Rect | None = None  # where a notice would hide nothing that matters
        self.remark_room: Rect | None = None  # the same, apart from the caption
        self.moving = False  # set by whatever needs another frame
        self.sparing = False  # set while something else needs the processor more than water does

    @property
    def roomy(self) -> bool:
        """A desktop window or a tablet, not a phone."""
        _, _, width, height = self.bounds
        return (width >= 960 and height >= 600) or (width >= 680 and height >= 900)

    @property
    def wide(self) -> bool:
        return self.bounds.width >= self.bounds.height * 1.15
