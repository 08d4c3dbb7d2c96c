"""How one puzzle shows its algorithm beside the code in `assets/listings/`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from game.core.message import Message, Words
from game.core.work import Work
from game.engine.walkthrough import CodeStep, Part, Picture
from game.rules.board import Cell, State
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.geometry import Rect
from game.ui.surface import Surface


class Walkthrough(ABC, Generic[State, Picture]):
    sizes: Sequence[Message]  # of step, the finest first
    lesson = ""  # its name under Learn, if it has one
    lesson_board: State

    @abstractmethod
    def parts(self, board: State) -> Work[Sequence[Part[Picture]]]: ...

    def stops(self, size: int, start: CodeStep[Picture], step: CodeStep[Picture]) -> bool:
        """Whether a step of that size from `start` ends here."""
        return step.size >= size

    @abstractmethod
    def state(self, picture: Picture) -> State: ...

    @abstractmethod
    def draw_board(self, ui: Surface, grid: Grid, picture: Picture, progress: float) -> None:
        """`progress` runs from 0 to 1 as the step arrives."""

    @abstractmethod
    def draw_memory(self, ui: Surface, rect: Rect, picture: Picture, scale: float) -> None:
        """What the algorithm keeps, such as its queue. `rect` is a column or a strip."""

    @abstractmethod
    def memory_words(self, picture: Picture) -> Words: ...


def point(side: int, cell: Cell) -> str:
    """Beside code, a cell is (row, column) from 0."""
    return str(divmod(cell, side))


def draw_title(ui: Surface, rect: Rect, words: Message, scale: float) -> Rect:
    """The background of a memory, with its title. Gives the room under that."""
    ui.box(rect, 16, theme.BASIN)
    tall = rect.height > rect.width
    size = (theme.BODY if tall else theme.SMALL) * scale
    title, rest = rect.inset(theme.GAP, theme.GAP if tall else 3).cut_top(size * 1.4, 4 * tall)
    ui.label(words, title, size, theme.MUTED, "bold")
    return rest
