"""The line under an aquarium that says how near the shark is to growing."""

from functools import lru_cache
from itertools import islice

from game.core.message import Words, say
from game.engine.timeline import Moment
from game.problems.baby.story import Meal
from game.puzzles.baby.cells import gates
from game.rules.baby import Aquarium
from game.solvers.baby import hunt
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.motion import swell
from game.ui.surface import Surface

MOST_PIPS = 6
PITCH = 20


@lru_cache(maxsize=8)
def meals_within_reach(tank: Aquarium) -> int:
    """Up to the next growth. Food that is walled off does not count."""
    return sum(1 for _ in islice(hunt(tank), tank.size - tank.meals))


def outlook(tank: Aquarium) -> Words:
    hunger = tank.size - tank.meals
    meals = meals_within_reach(tank._replace(seconds=0))
    if not meals:
        return ""
    if meals < hunger:
        return say("baby.last_meals", count=meals)
    return say("baby.to_open" if gates(tank) else "baby.to_next_size", count=hunger)


def draw_growth(ui: Surface, rect: Rect, moment: Moment[Aquarium]) -> None:
    tank, tall = moment.beat.state, rect.height >= 44
    row, words = rect.rows(2) if tall else (rect, rect)
    name = say("baby.size_is", size=tank.size)
    width = ui.width_of(name, theme.BODY, "display") + theme.GAP
    length = width + PITCH * (tank.size if tank.size <= MOST_PIPS else 2.5)
    label, pips = (row.centred(length, row.height) if tall else row).cut_left(width)
    ui.label(name, label, theme.BODY, theme.MINT, "display")
    if tank.size > MOST_PIPS:
        ui.label(f"{tank.meals}/{tank.size}", pips, theme.BODY, theme.MINT)
    for index in range(tank.size if tank.size <= MOST_PIPS else 0):
        new = isinstance(moment.beat.act, Meal) and index == tank.meals - 1
        radius = 7 + round(4 * swell(moment.progress)) * new
        at = pips.x + (index + 0.5) * PITCH, row.centre[1]
        ui.circle(at, radius, theme.MINT, 0 if index < tank.meals else 2)
    words = words if tall else words.cut_left(length, theme.GAP)[1]
    ui.label(outlook(tank), words, theme.SMALL, theme.MUTED, align="center" if tall else "right")
