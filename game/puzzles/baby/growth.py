"""The line under an aquarium that says how near the shark is to growing, and to each gate."""

from functools import lru_cache
from itertools import islice

from game.core.message import Words, say
from game.engine.timeline import Moment
from game.problems.baby.story import Meal
from game.puzzles.baby.cells import GATE_COLOURS, full_size, meals_until
from game.rules.baby import Aquarium
from game.solvers.baby import hunt
from game.ui import theme
from game.ui.geometry import Rect, around
from game.ui.motion import swell
from game.ui.surface import Surface

MOST_PIPS = 6
PITCH = 17
PLATE = 2  # pips wide


@lru_cache(maxsize=8)
def meals_within_reach(tank: Aquarium) -> int:
    """Up to the next growth. Food that is walled off does not count."""
    return sum(1 for _ in islice(hunt(tank), tank.size - tank.meals))


def gate_sizes(tank: Aquarium) -> list[int]:
    return [size for size in range(tank.size + 1, full_size(tank) + 1) if tank.school(size)]


def outlook(tank: Aquarium) -> Words:
    hunger = tank.size - tank.meals
    meals = meals_within_reach(tank._replace(seconds=0))
    if not meals:
        return ""
    if meals < hunger:
        return say("baby.last_meals", count=meals)
    if sizes := gate_sizes(tank):
        return say("baby.to_open", size=sizes[0], count=meals_until(tank, sizes[0]))
    return say("baby.to_next_size", count=hunger)


def draw_growth(ui: Surface, rect: Rect, moment: Moment[Aquarium]) -> None:
    """A track with a pip for each meal, and a plate where each gate opens."""
    tank, tall = moment.beat.state, rect.height >= 44
    row, words = rect.rows(2) if tall else (rect, rect)
    name, opening = say("baby.size_is", size=tank.size), gate_sizes(tank)
    sizes = range(tank.size, max(opening, default=tank.size + 1))
    slots = sum(sizes) + PLATE * len(opening) if tank.size <= MOST_PIPS else 2.5
    width = ui.width_of(name, theme.BODY, "display") + theme.GAP
    pitch = min(PITCH, (row.width - width) / slots)
    length = width + pitch * slots
    label, track = (row.centred(length, row.height) if tall else row).cut_left(width)
    ui.label(name, label, theme.BODY, theme.MINT, "display")
    if tank.size > MOST_PIPS:
        ui.label(f"{tank.meals}/{tank.size}", track, theme.BODY, theme.MINT)
    for size in sizes if tank.size <= MOST_PIPS else ():
        meals = tank.meals if size == tank.size else 0
        for index in range(size):
            pip, track = track.cut_left(pitch)
            new = isinstance(moment.beat.act, Meal) and index == meals - 1
            radius = round(pitch * 0.35 + 4 * swell(moment.progress) * new)
            colour = theme.MINT if size == tank.size else theme.INK_DISABLED
            ui.circle(pip.centre, radius, colour, 0 if index < meals else 2)
        if size + 1 in opening:
            plate, track = track.cut_left(pitch * PLATE)
            ui.box(around(plate.centre, 19), 5, GATE_COLOURS.get(size + 1, theme.CORAL))
            ui.text(str(size + 1), plate.centre, 15, theme.DARK, "display")
    words = words if tall else words.cut_left(length, theme.GAP)[1]
    if tall or ui.width_of(outlook(tank), theme.SMALL) <= words.width:
        ui.label(
            outlook(tank), words, theme.SMALL, theme.MUTED, align="center" if tall else "right"
        )
