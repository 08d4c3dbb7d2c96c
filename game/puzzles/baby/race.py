"""The rule's shark as a ghost, always as many seconds in as the player is."""

from game.core.work import Work
from game.engine.jobs import Job, Worker
from game.engine.timeline import Moment
from game.puzzles.baby.shark import along, shark_length
from game.puzzles.baby.story import Step
from game.rules.baby import FIRST_SIZE, Aquarium
from game.rules.board import Cell
from game.solvers.baby import hunt, path
from game.ui import theme
from game.ui.board.creatures import draw_shark
from game.ui.board.grid import Grid
from game.ui.surface import Surface


def rule_trail(tank: Aquarium) -> Work[list[Cell]]:
    """Where the rule's shark is at each second."""
    trail = [tank.shark]
    for fed in hunt(tank):
        trail += path(tank, fed.shark)
        tank = fed
        yield
    return trail


class Race:
    def __init__(self, board: Aquarium) -> None:
        self._trail = Job(rule_trail(board))
        self._on = False

    def update(self, worker: Worker, on: bool) -> None:
        self._on = on
        worker.run(self._trail if on else None)

    def draw(self, ui: Surface, grid: Grid, moment: Moment[Aquarium]) -> None:
        if self._on and (trail := self._trail.result):
            unswum = 1 - moment.progress if isinstance(moment.beat.act, Step) else 0
            at, angle = along(grid, trail, moment.beat.state.seconds - unswum)
            length = shark_length(grid, FIRST_SIZE)
            draw_shark(ui, "baby", at, length, angle, colour=theme.CORAL, alpha=0.6)
