"""Rain, problem 21610: `N M`, the grid of water, then M moves, each a direction and a distance."""

from collections.abc import Iterator

from game.core.dice import Dice
from game.core.message import Message, say
from game.problems.beat import Facts, Step, as_beats, as_rows
from game.problems.numbers import Format, Numbers
from game.problems.problem import Face, Problem, place
from game.problems.shrinking import blanked, cropped, runs
from game.rules.rain import (
    WINDS,
    Field,
    Wind,
    answer,
    copy_water,
    drift,
    form_clouds,
    new_board,
    rain,
)

SIDES, MOVES, AMOUNTS = range(2, 51), range(1, 101), range(101)
DIRECTIONS, DISTANCES = range(1, len(WINDS) + 1), range(1, 51)
USUAL_SIDES = (2, 3, 3, 4, 4, 5, 5, 6, 7, 10)


def parse(numbers: Numbers) -> Field:
    side, count = numbers.sizes((say("boards.side_name"), SIDES), (say("rain.file.moves"), MOVES))
    water = numbers.grid(side, say("rain.file.water"), AMOUNTS)
    rows = numbers.rows(
        count, 2, lambda index: say("rain.file.move", number=index + 1), "rain.file.rows"
    )
    for row in rows:
        numbers.check_range(row, 0, say("rain.file.direction"), DIRECTIONS)
        numbers.check_range(row, 1, say("rain.file.distance"), DISTANCES)
    numbers.check()
    return new_board(side, water, tuple(map(Wind._make, rows)))


def write(field: Field) -> list[list[int]]:
    rows = (*as_rows(field.side, field.water), *field.winds)
    return [[field.side, len(field.winds)], *map(list, rows)]


def steps(field: Field) -> Iterator[Step[Field]]:
    for number, wind in enumerate(field.winds, start=1):
        move, way = {"move": number, **wind._asdict()}, say(f"rain.way.{wind.direction}")
        says = say(
            "rain.drifts", number=number, moves=len(field.winds), count=wind.distance, way=way
        )
        wraps = say("rain.wraps") if field.clouds else say("rain.clear")
        yield Step("drift", field := drift(field, wind), says, (), move, wraps, 1.6, "swim")
        yield Step("rain", field := rain(field), say("rain.rains"), seconds=1.1)
        says, detail = say("rain.copies"), say("rain.no_wrap")
        yield Step("copy", field := copy_water(field), says, detail=detail, seconds=1.6)
        field = form_clouds(field)
        formed: Facts = {"move": number, "clouds": len(field.clouds)}
        says = say("rain.forms", count=len(field.clouds))
        yield Step("form", field, says, (), formed, say("rain.not_twice"), 1.4)
    yield Step("end", field, say("rain.ends", total=sum(field.water)), sound="end")


def cells(field: Field) -> list[Face]:
    """`3*` is 3 of water under a cloud."""
    clouded = (cell in field.clouds for cell in range(field.side**2))
    return [
        Face(f"{amount}{'*' * it}", it) for amount, it in zip(field.water, clouded, strict=True)
    ]


def facts(field: Field) -> Facts:
    return {
        "water": as_rows(field.side, field.water),
        "clouds": [divmod(cell, field.side) for cell in sorted(field.clouds)],
        "total": sum(field.water),
    }


def made(dice: Dice, side: int, moves: int, deepest: int) -> Field:
    water = tuple(dice.below(deepest + 1) for _ in range(side**2))
    farthest = dice.pick((side, DISTANCES[-1]))
    winds = (Wind(dice.pick(DIRECTIONS), 1 + dice.below(farthest)) for _ in range(moves))
    return new_board(side, water, tuple(winds))


def random_board(dice: Dice) -> Field:
    return made(dice, dice.pick(USUAL_SIDES), 1 + dice.below(8), dice.pick((1, 2, 4, 9, 100)))


def traps() -> Iterator[Field]:
    """Each direction, once and many times round; a dry field; and the most clouds for longest."""
    for distance in 1, DISTANCES[-1]:
        winds = tuple(Wind(direction, distance) for direction in DIRECTIONS)
        yield made(Dice(distance), 3, 1, 3)._replace(winds=winds)
    yield from (made(Dice(1), 2, 3, 0), made(Dice(1), 5, MOVES[-1], 2))
    yield from (made(Dice(1), SIDES[-1], MOVES[-1], deepest) for deepest in (2, AMOUNTS[-1]))


def size(field: Field) -> tuple[int, int, int, int]:
    return field.side, len(field.winds), sum(field.water), sum(it.distance for it in field.winds)


def smaller(field: Field) -> Iterator[Field]:
    side, water, winds = field.side, field.water, field.winds
    for run in runs(range(len(winds))):
        if kept := tuple(wind for index, wind in enumerate(winds) if index not in run):
            yield field._replace(winds=kept)
    yield from (
        new_board(less, tuple(grid), winds) for less, grid in cropped(side, water, SIDES.start)
    )
    yield from (field._replace(water=dried) for dried in blanked(water, 0))
    if max(water) > 1:
        yield field._replace(water=tuple(amount - amount // 2 for amount in water))
    if any(wind.distance > side for wind in winds):
        yield field._replace(winds=tuple(Wind(way, (far - 1) % side + 1) for way, far in winds))


def changes(field: Field) -> Iterator[tuple[Field, Message]]:
    for cell in (cell for cell, amount in enumerate(field.water[: USUAL_SIDES[-1] ** 2]) if amount):
        water = (*field.water[:cell], 0, *field.water[cell + 1 :])
        yield field._replace(water=water), say("rain.dried", place=place(cell, field.side))


PROBLEM: Problem[Field] = Problem(
    "rain",
    Format(say("rain.board"), 5, parse, write, is_loose=True),
    lambda field: as_beats(field, steps(field), key="form"),
    answer,
    cells,
    facts,
    random_board,
    smaller,
    extra_time=False,
    has_view=True,
    key_step="form",
    size=size,
    describe=lambda field: say("rain.size", side=field.side, count=len(field.winds)),
    changes=changes,
    traps=traps,
    why_slow=say("rain.why_slow"),
    clues=r"(21610)|(비바라기|\brain(?!bow))|(cloud|구름)|(water|물복사|바구니)|(diag|대각)|(마법사|wizard|magic)",
)
