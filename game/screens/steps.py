"""Auto-play of a problem that is no game: its steps, one after another."""

from collections.abc import Sequence

from game.core.message import say
from game.engine.jobs import Job
from game.engine.timeline import Moment
from game.puzzles import tell_solution, view_of
from game.rules.board import Board
from game.screens import addresses
from game.screens.chrome import draw_header
from game.screens.level_info import LevelInfo
from game.screens.options import Options, pack_buttons, program_buttons
from game.screens.screen import Screen
from game.screens.sharing import board_buttons
from game.screens.shell import Shell
from game.screens.stage.layout import StageParts, arrange
from game.screens.stage.playback import CONTROLS, Playback, speed_button
from game.screens.stage.text import draw_caption, draw_figures, spoken
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.grid import fitted, in_basin
from game.ui.controls import Area
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import keys_only, thinking


def steps_screen(shell: Shell, info: LevelInfo, rest: Sequence[str]) -> Screen:
    if rest != [addresses.MORE]:
        shell.navigation.correct(info.address)
        return Steps(shell, info)
    check = shell.link(say("checkup.title"), addresses.check(info.level.board.kind), "code")
    others = [it for it in pack_buttons(shell, info) if it.enabled]
    copy = program_buttons(shell, info.level)[-1]
    return Options(shell, [*others, check, *board_buttons(shell, info.level), copy])


class Steps(Screen):
    def __init__(self, shell: Shell, info: LevelInfo) -> None:
        self._shell, self._info = shell, info
        self._view, self._camera = view_of(info.level.board.kind), Camera()
        self._beats = Job(tell_solution(info.level.board))
        self._playback: Playback | None = None

    def update(self, seconds: float) -> None:
        self._shell.worker.run(self._beats)
        if beats := self._beats.result:
            self._playback = self._playback or Playback(self._shell, beats)
            self._playback.update(seconds)

    def draw(self, ui: Surface) -> None:
        shell, info, view, layout = (
            self._shell,
            self._info,
            self._view,
            arrange(ui, StageParts(CONTROLS)),
        )
        zoom = self._camera.tools(fitted(layout.board, info.level.board.side))
        keys_only(ui, pack_buttons(shell, info))
        tools = [*zoom, shell.more_button()]
        draw_header(ui, layout.header, shell, info.title, info.subtitle, tools, layout.tools)
        if not (playback := self._playback):
            thinking(ui, layout.board.centre, 32)
            ui.status.append(say("stage.thinking"))
            ui.moving = True
            return
        moment, (back, step) = playback.moment(), playback.steps()
        self._draw_board(ui, layout.board, moment)
        figures, detail = view.figures(moment), moment.beat.detail or ""
        draw_figures(ui, layout.scores, figures)
        draw_caption(ui, layout.caption, moment.says, detail)
        playback.draw_controls(
            ui, layout.controls, [speed_button(shell), back, playback.toggle(), step]
        )
        ui.moving |= playback.timeline.moving
        ui.status += [moment.says, detail, *spoken(figures)]
        ui.reading += [] if playback.timeline.playing else view.describe(moment.beat.state)

    def _draw_board(self, ui: Surface, rect: Rect, moment: Moment[Board]) -> None:
        camera, whole = self._camera, in_basin(ui, rect, moment.beat.state.side)
        marks, cells = moment.beat.marks, whole.in_cells()
        grid = camera.look(ui, whole, cells.centre(marks[0].cell) if marks else cells.whole.centre)
        ui.controls.area(Area(rect, drag=camera.pan, pinch=camera.pinch))
        with ui.clip(grid.window if camera.zoomed else rect.inset(-theme.SPACE)):
            self._view.draw_floor(ui, grid)
            self._view.draw_moment(ui, grid, moment, numbered=False)
