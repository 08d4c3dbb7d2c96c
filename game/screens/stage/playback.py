"""A timeline playing at the player's speed, with its sounds and its controls.

Moves, auto-play and lessons all play through this.
"""

from collections.abc import Sequence
from functools import partial
from math import ceil

from game.core.message import say
from game.engine.timeline import SPEEDS, Moment, Timeline
from game.problems.beat import Beat
from game.rules.board import Board
from game.screens.shell import Shell
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import ROUND_ROW, Button, button, keys_only, round_buttons, slider

CONTROLS = theme.TOUCH + ROUND_ROW  # their height
LOUDEST_SPEED = 4  # any faster, and sounds are only noise
HURRIED_SPEED = 4
SPEED_NAMES = {0.25: "¼×", 0.5: "½×"}


class Playback:
    def __init__(
        self,
        shell: Shell,
        beats: Sequence[Beat[Board]],
        steady: bool = False,
        stops: Sequence[int] = (),
    ) -> None:
        """A player's own moves are `steady`: the speed that they chose is for watching."""
        self._shell, self._steady = shell, steady
        self.timeline = Timeline(beats, stops)

    def update(self, seconds: float) -> None:
        shell, speed = self._shell, self._speed
        passed = self.timeline.advance(seconds * speed, self._quick)
        for sound in {beat.sound for beat in passed if beat.sound and speed <= LOUDEST_SPEED}:
            shell.sound(sound)

    def moment(self, beats: Sequence[Beat[Board]] = ()) -> Moment[Board]:
        """With reduced motion, a beat that has begun is shown at its end."""
        moment = self.timeline.moment(self._quick, beats)
        moment = moment._replace(hurried=self.timeline.playing and self._speed >= HURRIED_SPEED)
        still = self._shell.reduced_motion and moment.progress
        return moment._replace(progress=1) if still else moment

    @property
    def _speed(self) -> float:
        return 1 if self._steady else self._shell.settings.speed

    @property
    def _quick(self) -> bool:
        shell = self._shell
        return self._speed >= 1 and not (self.timeline.stepping or shell.reduced_motion)

    def toggle(self) -> Button:
        timeline = self.timeline
        if timeline.playing:
            # Below 1× each beat has a sentence, which is what somebody would pause to read.
            pause = partial(timeline.pause, at_a_stop=self._speed >= 1)
            toggle = Button(say("watch.pause"), pause, "pause")
        else:
            restarts = timeline.at_end and not timeline.paused  # a Pause may come a moment too late
            toggle = Button(say("watch.play"), timeline.play, "play", guarded=restarts)
        return toggle._replace(keys=("space",), look="primary", id="toggle")

    def steps(self) -> tuple[Button, Button]:
        timeline = self.timeline
        back = partial(timeline.step, forward=False)
        return (
            Button(say("watch.back"), back, "step-back", ("left", ","), timeline.cursor > 0),
            Button(say("watch.step"), timeline.step, "step", ("right", "."), not timeline.at_end),
        )

    def draw_controls(self, ui: Surface, rect: Rect, buttons: Sequence[Button]) -> None:
        """The scrub bar, over some buttons. All the keys work, whichever buttons those are."""
        bar, row = rect.cut_top(theme.TOUCH)
        self._draw_bar(ui, bar)
        round_buttons(ui, row, buttons)

    def draw_row(self, ui: Surface, rect: Rect) -> None:
        """The same in one row, with the buttons unnamed."""
        back, step = self.steps()
        for spec in back, self.toggle()._replace(look="plain"), step:
            slot, rect = rect.cut_left(theme.TOUCH, 6)
            button(ui, slot, spec, labelled=False)
        self._draw_bar(ui, rect)

    def _draw_bar(self, ui: Surface, bar: Rect) -> None:
        timeline, count = self.timeline, len(self.timeline.beats)
        place = say("watch.place", step=ceil(timeline.cursor), count=count)
        notch = 1 / (len(timeline.stops) - 1)
        slider(ui, bar, say("watch.position"), timeline.share, notch, timeline.scrub, place)
        keys_only(ui, self.steps())
        declare_speed_keys(ui, self._shell)
        ui.controls.key("home", partial(timeline.seek, 0))
        ui.controls.key("end", timeline.finish)


def speed_button(shell: Shell) -> Button:
    """Each press is the next speed up, and after the fastest comes the slowest."""
    speed = shell.settings.speed
    name = say("stage.speed", speed=SPEED_NAMES.get(speed, f"{speed:g}×"))
    following = next((it for it in SPEEDS if it > speed), SPEEDS[0])
    return Button(name, partial(shell.change, "speed", following), "speed")


def declare_speed_keys(ui: Surface, shell: Shell) -> None:
    speed = shell.settings.speed
    faster = next((it for it in SPEEDS if it > speed), speed)
    slower = next((it for it in reversed(SPEEDS) if it < speed), speed)
    ui.controls.key("+", partial(shell.change, "speed", faster))
    ui.controls.key("-", partial(shell.change, "speed", slower))
