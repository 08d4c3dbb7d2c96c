"""Where every fish and the shark are, and how they face, at one moment of a beat."""

from math import copysign
from typing import NamedTuple

from game.engine.timeline import Moment
from game.problems.teen.story import LANDS, Bite, Pointing, Rewind, Stroke, Swim
from game.rules.board import NOWHERE
from game.rules.teen import Sea
from game.ui.board.grid import Grid
from game.ui.motion import ahead, between, clamp, ease, mix, slide, swell, swing
from game.ui.ops import Point

SWIMMING_AT_ONCE = 5  # fish, at most


class Pose(NamedTuple):
    at: Point
    angle: float
    effort: float = 0
    zoom: float = 1


class Poses(NamedTuple):
    fish: dict[int, Pose]
    shark: Pose | None
    biting: bool = False


def at_rest(grid: Grid, sea: Sea) -> Poses:
    fish = {
        number: Pose(grid.centre(cell), 45 * sea.headings[number])
        for cell, number in enumerate(sea.grid)
        if number
    }
    shark = Pose(grid.centre(sea.shark), 45 * sea.facing) if sea.shark != NOWHERE else None
    return Poses(fish, shark)


def at_moment(grid: Grid, moment: Moment[Sea]) -> Poses:
    match act := moment.beat.act:
        case Bite():
            return biting(grid, act, moment.progress)
        case Swim():
            return swimming(grid, act, moment.progress, moment.quick)
        case Rewind() | Pointing():
            return changing(grid, act.before, moment.beat.state, moment.progress)
    return at_rest(grid, moment.beat.state)


def biting(grid: Grid, bite: Bite, progress: float) -> Poses:
    fish, shark, _ = at_rest(grid, bite.before)
    prey = fish[number := bite.before.grid[bite.cell]]
    lunge, settle = between(progress, 0, LANDS), between(progress, LANDS + 0.15, 1)
    # It draws back, and then gathers speed all the way to the bite.
    travel = lunge**3 - 0.06 * swell(between(lunge, 0, 0.6)) * bool(shark)
    size = 1 if shark else min(1, 2.5 * lunge)  # it surfaces, since past the corner is off screen
    shark = shark or Pose(ahead(prey.at, 45, grid.cell * 0.3), 225)
    fish[number] = prey._replace(effort=1, zoom=1 - between(progress, LANDS - 0.04, LANDS))
    at, angle = slide(shark.at, prey.at, travel), swing(shark.angle, prey.angle, ease(settle))
    zoom = size + 0.2 * swell(between(progress, LANDS - 0.1, LANDS + 0.25))
    return Poses(fish, Pose(at, angle, swell(lunge), zoom), biting=0.15 < progress < LANDS)


def swimming(grid: Grid, swim: Swim, progress: float, quick: bool) -> Poses:
    """Each stroke adds its share of a displacement, so overlapping strokes blend by themselves."""
    poses, count = at_rest(grid, swim.before), len(swim.strokes)
    width = clamp(count / 3, 1, SWIMMING_AT_ONCE) if quick else 1
    front = (swim.current + progress) * (count - 1 + width) / count
    for index, stroke in enumerate(swim.strokes):
        if (share := clamp((front - index) / width)) > 0:
            add_stroke(grid, poses.fish, stroke, share)
    return poses


def add_stroke(grid: Grid, fish: dict[int, Pose], stroke: Stroke, progress: float) -> None:
    turns = abs(stroke.turns)
    turning = 0.2 * turns / (0.5 + 0.2 * turns)
    notches = turns * between(progress, 0, turning) if turns else 0
    turned = copysign(45, stroke.turns) * (int(notches) + ease(between(notches % 1, 0, 0.7)))
    travel = between(progress, turning, 1)

    start, end = grid.centre(stroke.start), grid.centre(stroke.end)
    dx, dy = end[0] - start[0], end[1] - start[1]
    # Two fish that swap each keep to their right, so that both stay in sight.
    along, aside = ease(travel), 0.2 * swell(travel) * bool(stroke.swapped)
    shift = dx * along - dy * aside, dy * along + dx * aside
    for number, sign, turn in (stroke.fish, 1, turned), (stroke.swapped, -1, 0):
        if pose := fish.get(number):
            at = pose.at[0] + sign * shift[0], pose.at[1] + sign * shift[1]
            effort = max(pose.effort, swell(progress) if sign > 0 else 0)
            fish[number] = Pose(at, pose.angle + turn, effort)


def changing(grid: Grid, old: Sea, new: Sea, progress: float) -> Poses:
    """Everything glides straight from one sea to the other."""
    before, after, progress = at_rest(grid, old), at_rest(grid, new), ease(progress)

    def glide(start: Pose | None, end: Pose | None) -> Pose | None:
        if start and end:
            at = slide(start.at, end.at, progress)
            return Pose(at, swing(start.angle, end.angle, progress))
        only = start or end
        return only and only._replace(zoom=mix(bool(start), bool(end), progress))

    numbers = sorted(before.fish.keys() | after.fish.keys())
    fish = {number: glide(before.fish.get(number), after.fish.get(number)) for number in numbers}
    shark = glide(before.shark, after.shark)
    return Poses({number: pose for number, pose in fish.items() if pose}, shark)
