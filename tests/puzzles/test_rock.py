"""What an aquarium says will open, and when, is what happens."""

from random import Random

from game.puzzles.baby.cells import gates, meals_until, rocks
from game.rules.baby import everywhere, members, new_board
from game.solvers.baby import food_in_reach, voyage


def test_rock_never_opens_and_each_gate_opens_after_the_meals_that_it_says():
    chance, kinds = Random(23), set()
    for _ in range(150):
        grid = chance.choices(range(7), [4, 5, 4, 3, 2, 2, 2], k=35)
        grid.insert(chance.randrange(36), 9)
        tank = start = new_board(6, grid)
        due = {cell: meals_until(start, grid[cell]) for cell in members(gates(start))}
        opened = {}
        while food := list(food_in_reach(tank)):
            for step in voyage(tank, chance.choice(food)[0]):
                meals = step.grid.count(0) - start.grid.count(0)
                opened |= dict.fromkeys(members(step.passable & ~tank.passable), meals)
                tank = step
            assert rocks(tank) == rocks(start)
        assert opened == due and rocks(start) == everywhere(6) ^ tank.passable
        kinds.add((bool(due), bool(rocks(start))))
    assert len(kinds) >= 3
