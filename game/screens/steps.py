"""Auto-play of a problem that is no game: its steps, one after another."""

from game.core.message import say
from game.engine.jobs import Job
from game.puzzles import tell_solution, view_of
from game.screens.chrome import draw_header, header_height, safe_area
from game.screens.level_info import LevelInfo
from game.screens.options import pack_buttons
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage.playback import CONTROLS, Playback, speed_button
from game.screens.stage.text import draw_caption, draw_figures, spoken
from game.ui import theme
from game.ui.board.grid import in_basin
from game.ui.surface import Surface
from game.ui.widgets import thinking

WIDEST, FIGURES, CAPTION = 620, 64, 64


class Steps(Screen):
    def __init__(self, shell: Shell, info: LevelInfo) -> None:
        self._shell, self._info = shell, info
        self._view = view_of(info.level.board.kind)
        self._beats = Job(tell_solution(info.level.board))
        self._playback: Playback | None = None

    def update(self, seconds: float) -> None:
        self._shell.worker.run(self._beats)
        if beats := self._beats.result:
            self._playback = self._playback or Playback(self._shell, beats)
            self._playback.update(seconds)

    def draw(self, ui: Surface) -> None:
        shell, info, view, area = self._shell, self._info, self._view, safe_area(ui)
        header, area = area.centred(WIDEST, area.height).cut_top(header_height(ui))
        draw_header(ui, header, shell, info.title, info.subtitle, pack_buttons(shell, info))
        if not (playback := self._playback):
            thinking(ui, area.centre, 32)
            ui.status.append(say("stage.thinking"))
            ui.moving = True
            return
        moment = playback.moment()
        figures, area = area.cut_top(FIGURES, theme.GAP)
        controls, area = area.cut_bottom(CONTROLS)
        caption, area = area.cut_bottom(CAPTION, theme.GAP)
        grid = in_basin(
            ui, area.centred(*[min(area.width, area.height)] * 2), moment.beat.state.side
        )
        view.draw_floor(ui, grid)
        view.draw_moment(ui, grid, moment, numbered=False)
        draw_figures(ui, figures, view.figures(moment))
        draw_caption(ui, caption, moment.says)
        back, step = playback.steps()
        playback.draw_controls(
            ui, controls, [speed_button(self._shell), back, playback.toggle(), step]
        )
        ui.moving |= playback.timeline.moving
        ui.status += [moment.says, *spoken(view.figures(moment))]
        ui.reading += view.describe(moment.beat.state)
