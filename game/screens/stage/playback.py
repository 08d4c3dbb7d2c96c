"""A timeline playing at the player's speed, with its sounds and its controls.

Moves, auto-play and lessons all play through this.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from math import ceil

from game.core.message import say
from game.engine.beat import Beat
from game.engine.jobs import Job
from game.engine.timeline import SPEEDS, Moment, Timeline
from game.rules.board import Board
from game.screens.shell import Shell
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import Button, button, slider

LOUDEST_SPEED = 4  # any faster, and sounds are only noise
SPEED_NAMES = {0.25: "¼×", 0.5: "½×"}


class Playback:
    def __init__(self, shell: Shell, beats: Iterable[Beat[Board]]) -> None:
        self._shell = shell
        self.timeline = Timeline(beats)
        self._loading = Job(self.timeline.loading())

    def update(self, seconds: float) -> None:
        shell, speed = self._shell, self._shell.settings.speed
        shell.worker.run(self._loading)
        passed = self.timeline.advance(seconds * speed, self._quick)
        for sound in {beat.sound for beat in passed if beat.sound and speed <= LOUDEST_SPEED}:
            shell.sound(sound)

    def moment(self, beats: Sequence[Beat[Board]] = ()) -> Moment[Board]:
        """With reduced motion, a beat that has begun is shown at its end."""
        moment = self.timeline.moment(self._quick, beats)
        still = self._shell.reduced_motion and moment.progress
        return moment._replace(progress=1) if still else moment

    @property
    def _quick(self) -> bool:
        shell = self._shell
        return shell.settings.speed >= 1 and not (self.timeline.stepping or shell.reduced_motion)

    def draw_transport(self, ui: Surface, row: Rect) -> None:
        """Step back, play or pause, step, and the scrub bar."""
        timeline, count = self.timeline, len(self.timeline.beats)
        if timeline.playing:
            toggle = Button(say("watch.pause"), timeline.pause, "pause")
        else:
            toggle = Button(say("watch.play"), timeline.play, "play")
        back = partial(timeline.step, forward=False)
        buttons = (
            Button(say("watch.back"), back, "step-back", ("left", ","), timeline.cursor > 0),
            toggle._replace(keys=("space",), look="primary", id="toggle"),
            Button(say("watch.step"), timeline.step, "step", ("right", "."), not timeline.at_end),
        )
        for spec in buttons:
            slot, row = row.cut_left(84 if ui.roomy else max(50, row.height), theme.GAP)
            button(ui, slot, spec._replace(stacked=True), labelled=ui.roomy)

        def scrub(share: float) -> None:
            timeline.seek(round(share * count, 9))  # so that whole beats come out whole

        place = say("watch.place", step=ceil(timeline.cursor), count=count)
        slider(ui, row, say("watch.position"), timeline.cursor / count, 1 / count, scrub, place)
        ui.controls.key("home", partial(timeline.seek, 0))
        ui.controls.key("end", timeline.finish)

    def draw_speed(self, ui: Surface, rect: Rect) -> None:
        speed, last = self._shell.settings.speed, len(SPEEDS) - 1
        notch = min(range(len(SPEEDS)), key=lambda index: abs(SPEEDS[index] - speed))

        def change(share: float) -> None:
            if (chosen := SPEEDS[min(max(round(share * last), 0), last)]) != speed:
                self._shell.change("speed", chosen)

        reads = SPEED_NAMES.get(speed, f"{speed:g}×")
        slider(ui, rect, say("stage.speed"), notch / last, 1 / last, change, reads, captioned=True)
        ui.controls.key("+", partial(change, (notch + 1) / last))
        ui.controls.key("-", partial(change, (notch - 1) / last))
