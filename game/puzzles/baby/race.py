"""The rule's shark as a ghost, always as many seconds in as the player is."""

from game.core.work import Work
from game.engine.timeline import Moment
from game.problems.baby.story import Step
from game.puzzles.baby.shark import along, shark_length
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


def draw_ghost(ui: Surface, grid: Grid, trail: list[Cell], moment: Moment[Aquarium]) -> None:
    unswum = 1 - moment.progress if isinstance(moment.beat.act, Step) else 0
    at, angle = along(grid, trail, moment.beat.state.seconds - unswum)
    draw_shark(ui, "baby", at, shark_length(grid, FIRST_SIZE), angle, colour=theme.CORAL, alpha=0.6)
