"""The rule's shark as a ghost, always as many seconds in as the player is."""

from game.core.message import say
from game.core.work import Work
from game.play.timeline import Moment
from game.play.worker import Job, Worker
from game.puzzles.baby_story import Step
from game.rules.baby import FIRST_SIZE, Aquarium
from game.rules.board import Cell
from game.screens.baby.view import along, shark_length
from game.screens.board.creatures import draw_shark
from game.screens.board.grid import Grid
from game.solvers.baby import hunt, path
from game.ui import theme
from game.ui.surface import Surface
from game.ui.widgets import Button


def rule_trail(tank: Aquarium) -> Work[list[Cell]]:
    """Where the rule's shark is at each second."""
    trail = [tank.shark]
    for fed in hunt(tank):
        trail += path(tank, fed.shark)
        tank = fed
        yield
    return trail


class Race:
    def __init__(self, board: Aquarium, worker: Worker) -> None:
        self._worker, self._trail = worker, Job(rule_trail(board))
        self._on = False

    def switch(self) -> Button:
        def toggle() -> None:
            self._on = not self._on

        return Button(say("baby.race"), toggle, "ghost", ("g",), on=self._on)

    def draw(self, ui: Surface, grid: Grid, moment: Moment[Aquarium]) -> None:
        if self._on and (trail := self._worker.wait_for(self._trail)):
            unswum = 1 - moment.progress if isinstance(moment.beat.event, Step) else 0
            at, angle = along(grid, trail, moment.beat.state.seconds - unswum)
            length = shark_length(grid, FIRST_SIZE)
            draw_shark(ui, "baby", at, length, angle, colour=theme.CORAL, alpha=0.6)
