"""Random boards, as the numbers of a file."""

from hypothesis import settings
from hypothesis import strategies as st

from game.problems import problem_of

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


@st.composite
def seas(draw, sides=(3, 4, 5)):
    side = draw(st.sampled_from(sides))
    numbers = draw(st.permutations(range(1, side * side + 1)))
    empty = draw(st.sets(st.integers(1, side * side - 1)))
    cells = [
        # The first fish faces into the sea, or most games would end at once.
        [0, 0]
        if cell in empty
        else [number, draw(st.integers(1, 8) if cell else st.integers(5, 7))]
        for cell, number in enumerate(numbers)
    ]
    return [cells[start : start + side] for start in range(0, len(cells), side)]


@st.composite
def tanks(draw, most=7):
    side = draw(st.integers(2, most))
    fish = st.sampled_from((0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6))
    cells = draw(st.lists(fish, min_size=side * side, max_size=side * side))
    cells[draw(st.integers(0, side * side - 1))] = 9
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def as_sea(cells):
    return problem_of("teen").format.exactly(
        [[number for pair in row for number in pair] for row in cells]
    )


def as_tank(cells):
    return problem_of("baby").format.exactly([[len(cells)], *cells])
