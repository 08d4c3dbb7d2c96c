"""Rain, problem 21610: clouds drift over baskets of water, rain into them and form again."""

from typing import NamedTuple

from game.rules.board import NOWHERE, Cell

# Directions 1 to 8, as (down, right): from the left, clockwise.
WINDS = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))
DIAGONALS = WINDS[1::2]
CLOUD = 2  # the water that one takes


class Wind(NamedTuple):
    direction: int
    distance: int


class Field(NamedTuple):
    side: int
    water: tuple[int, ...]
    winds: tuple[Wind, ...]
    clouds: frozenset[Cell]  # a set, since searching a list for each cell is too slow
    kind: str = "rain"
    shark: Cell = NOWHERE


def new_board(side: int, water: tuple[int, ...], winds: tuple[Wind, ...]) -> Field:
    corner = (row * side + column for row in (side - 2, side - 1) for column in (0, 1))
    return Field(side, water, winds, frozenset(corner))


def drift(field: Field, wind: Wind) -> Field:
    """What leaves by one edge comes back by the other."""
    side, (down, right), far = field.side, WINDS[wind.direction - 1], wind.distance
    places = (divmod(cell, side) for cell in field.clouds)
    moved = (
        (row + down * far) % side * side + (column + right * far) % side for row, column in places
    )
    return field._replace(clouds=frozenset(moved))


def rain(field: Field) -> Field:
    """The clouds are gone now, but stay in `clouds`, since the next two steps need their cells."""
    water = (amount + (cell in field.clouds) for cell, amount in enumerate(field.water))
    return field._replace(water=tuple(water))


def wet_diagonals(field: Field, cell: Cell) -> list[Cell]:
    """These do not wrap round."""
    side, (row, column) = field.side, divmod(cell, field.side)
    places = ((row + down, column + right) for down, right in DIAGONALS)
    inside = (y * side + x for y, x in places if 0 <= y < side and 0 <= x < side)
    return [near for near in inside if field.water[near]]


def copy_water(field: Field) -> Field:
    water = list(field.water)
    for cell in field.clouds:
        water[cell] += len(wet_diagonals(field, cell))
    return field._replace(water=tuple(water))


def form_clouds(field: Field) -> Field:
    deep = frozenset(cell for cell, amount in enumerate(field.water) if amount >= CLOUD)
    clouds = deep - field.clouds
    water = (amount - CLOUD * (cell in clouds) for cell, amount in enumerate(field.water))
    return field._replace(water=tuple(water), clouds=clouds)


def answer(field: Field) -> int:
    for wind in field.winds:
        field = form_clouds(copy_water(rain(drift(field, wind))))
    return sum(field.water)
