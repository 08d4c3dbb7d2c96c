"""One moment of a solution as a picture that stands alone: scores, board and caption."""

from game.core.message import Words
from game.engine.timeline import Moment
from game.puzzles import view_of
from game.rules.board import Board
from game.screens.stage.text import draw_caption, draw_figures
from game.ui import theme
from game.ui.board.grid import in_basin
from game.ui.board.view import Figure
from game.ui.geometry import Rect
from game.ui.surface import Surface

WIDTH, HEIGHT = 400, 528


def draw_poster(ui: Surface, moment: Moment[Board], caption: Words, answer: Figure) -> None:
    state, view = moment.beat.state, view_of(moment.beat.state.kind)
    ui.bounds = Rect(0, 0, WIDTH, HEIGHT)
    ui.box(ui.bounds, 0, theme.PAGE)  # a gradient would cost a GIF both colours and bytes
    scores, rest = ui.bounds.inset(8).cut_top(54, theme.GAP)
    board, words = rest.cut_top(rest.width, theme.GAP)

    grid = in_basin(ui, board, state.side)
    with ui.clip(ui.bounds):
        view.draw_floor(ui, grid)
        view.draw_choices(ui, grid, moment)
        view.draw_moment(ui, grid, moment, numbered=False)
    draw_caption(ui, words, caption, moment.beat.detail)
    figures = view.figures(moment)
    figures.insert(1, answer)
    view.draw_gain(ui, grid, moment, draw_figures(ui, scores, figures))
