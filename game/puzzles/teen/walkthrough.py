"""A depth-first search, drawn: the best score so far, and the stack of calls with their seas."""

from collections.abc import Sequence

from game.core.message import Message, say
from game.core.work import Work
from game.engine.timeline import Moment
from game.engine.walkthrough import CodeStep, Part
from game.puzzles.teen import algorithm
from game.puzzles.teen.algorithm import CALL, OUT, Call, Calls
from game.puzzles.teen.view import VIEW
from game.rules.teen import Sea, jumps, new_board
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.walkthrough import Walkthrough, draw_title
from game.ui.geometry import Rect
from game.ui.surface import Surface


class DepthFirst(Walkthrough[Sea, Calls]):
    sizes = say("learn.fish"), say("learn.call"), say("learn.out")
    # Five calls, of which the last is the best. The first fish that has to turn also swaps.
    lesson = "dfs"
    lesson_board = new_board(3, {0: (2, 4), 3: (4, 7), 4: (3, 0), 5: (9, 6), 6: (7, 4), 7: (5, 7)})

    def parts(self, board: Sea) -> Work[Sequence[Part[Calls]]]:
        return algorithm.parts(board)

    def stops(self, size: int, start: CodeStep[Calls], step: CodeStep[Calls]) -> bool:
        if size == OUT and step.size == CALL:
            return len(step.picture.stack) < len(start.picture.stack)
        return step.size >= size

    def state(self, picture: Calls) -> Sea:
        return picture.beat.state

    def draw_board(self, ui: Surface, grid: Grid, picture: Calls, progress: float) -> None:
        moment = Moment(picture.beat, progress)
        VIEW.draw_floor(ui, grid)
        VIEW.draw_choices(ui, grid, moment)
        VIEW.draw_moment(ui, grid, moment, numbered=False)

    def draw_memory(self, ui: Surface, rect: Rect, picture: Calls, scale: float) -> None:
        tall = rect.height > rect.width
        best, rect = rect.cut_top(78 * scale, theme.GAP) if tall else rect.cut_left(76, 4)
        figure = draw_title(
            ui, best, say("teen.best_so_far" if tall else "learn.teen.best_brief"), scale
        )
        size = min(theme.FIGURE * scale, figure.height)
        ui.label(picture.best, figure, size, theme.GOLD, "display", "center")

        room = draw_title(ui, rect, say("learn.teen.stack"), scale)
        pitch = 76 if tall else room.height + 26
        fitting = max(2, int((room.height if tall else room.width) // pitch))
        slots = room.rows(fitting, 5) if tall else room.columns(fitting, 4)
        calls = list(enumerate(picture.stack, start=1))
        if len(calls) > fitting:  # the outermost give way
            more, *slots = slots
            hidden, calls = len(calls) - len(slots), calls[-len(slots) :]
            words = say("learn.teen.outer", count=hidden)
            ui.paragraph(words, more, theme.SMALL * scale, theme.MUTED, align="center", middle=True)
        for (depth, call), slot in zip(calls, slots, strict=False):
            running = depth == len(picture.stack)
            ui.box(slot, 8, theme.CELL)
            ui.box(slot, 8, theme.MINT if running else theme.FAINT, 3 if running else 1)
            draw_call(ui, slot.inset(4), depth, call, scale if tall else 0)

    def memory_words(self, picture: Calls) -> Message:
        return say("learn.teen.stack_holds", count=len(picture.stack), best=picture.best)


def draw_call(ui: Surface, rect: Rect, depth: int, call: Call, scale: float) -> None:
    """With no `scale` there is room only for its sea and its score."""
    sea, words = rect.cut_left(min(rect.height, rect.width * 0.7), theme.GAP if scale else 0)
    VIEW.draw_card(ui, sea.centred(sea.width, sea.width), call.sea)
    if not scale:
        ui.label(call.sea.score, words, theme.SMALL, font="bold", align="center")
        return
    lines = [say("learn.teen.frame", depth=depth), say("learn.teen.score", score=call.sea.score)]
    if call.tried:
        lines.append(say("learn.teen.tried", tried=call.tried, count=len(jumps(call.sea))))
    for index, (line, row) in enumerate(zip(lines, words.rows(3), strict=False)):
        ui.label(line, row, 15 * scale**0.5, theme.MUTED if index else theme.INK, "bold")


WALKTHROUGH = DepthFirst()
