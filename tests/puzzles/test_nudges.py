"""Each hint's reason is true by the rules, on the levels' best lines and off them."""

from collections import Counter
from random import Random

import pytest

from game.core.catalogue import Catalogue
from game.core.work import finish
from game.engine.campaign import Campaign
from game.files import DiskBundle
from game.puzzles import PUZZLES
from game.rules import adult, teen
from game.solvers import baby
from game.solvers.teen import answer, explore


def eaten(sea, line):
    fish = []
    for cell in line:
        fish.append(sea.grid[cell])
        sea = teen.turn(sea, cell)
    return fish


def check_teen(sea, plan, reason, cell, count=0, fish=0, points=0, others=0):
    lines = [line for line, _ in explore(sea)]
    best = plan.moves[0]
    ours, theirs = ([it for it in lines if (it[0] == best) == side] for side in (True, False))
    match reason:
        case "only":
            assert not theirs
        case "all_last":
            assert max(map(len, lines)) == 1
        case "cash_in":
            assert ours == [(best,)] and any(len(it) > 1 for it in theirs)
            assert sea.score + sea.grid[best] == answer(sea)
        case "dead_ends":
            assert max(map(len, theirs)) == count < max(map(len, ours))
        case "prize":
            starts = {it[0] for it in lines if len(it) <= count and fish in eaten(sea, it)}
            assert starts == {best} and sea.grid[cell] == fish and cell != best
        case "sum":
            assert sum(eaten(sea, plan.moves[:count])) == points > others
            assert max(sum(eaten(sea, it)) for it in theirs if len(it) <= 3) == others
        case "patience":
            assert sum(eaten(sea, plan.moves[:count])) == points
            assert any(sum(eaten(sea, it)) >= points for it in theirs if len(it) <= 3)


def check_baby(tank, plan, reason, cell, count=0, steps=None):
    in_reach, meals = dict(baby.food_in_reach(tank)), [tank]
    for goal in plan.moves:
        for step in baby.voyage(tank, goal):
            meals += [step] * (step.grid.count(0) > tank.grid.count(0))
            tank = step
    order = [None, *(it.shark for it in meals[1:])]
    assert tank.seconds == plan.result and cell != order[1]
    match reason:
        case "only":
            assert len(in_reach) == 1
        case "last":
            assert order[-1] == cell
        case "on_the_way" | "detour":
            before, fed, after = meals[order.index(cell) - 1 :][:3]
            direct = dict(baby.food_in_reach(fed._replace(shark=before.shark)))[after.shark]
            assert after.seconds - before.seconds == direct + count and cell in in_reach
        case "growth":
            assert cell not in in_reach and meals[count].size > meals[0].size
            assert dict(baby.food_in_reach(meals[count]))[cell] == steps.arguments["count"]


def check_adult(start, plan, reason, cell, count=1, sharks=None):
    reef, alone = start, start._replace(sharks=start.rivals)
    for move in plan.moves[: count - 1]:
        reef, alone = adult.steer(reef, move), adult.settle(alone, adult.next_moves(alone))
    met = {it.number for it in adult.next_moves(reef)[1:] if it.cell == plan.moves[count - 1]}
    if reason == "all":
        assert met == {it.number for it in start.rivals}
        return
    assert cell == plan.moves[count - 1] and count > 1
    assert met == set(sharks.arguments["numbers"])
    coming = {it.cell for it in adult.next_moves(start)[1:]}
    catches = coming & {it.cell for it in adult.options(start, start.sharks[0])}
    unaided = met <= {it.number for it in adult.next_moves(alone) if it.cell == cell}
    assert {
        "next": plan.moves[0] in catches,
        "wait": catches and plan.moves[0] not in catches,
        "cut_off": unaided,
        "turn": not unaided,
    }[reason]


@pytest.mark.parametrize("kind", ["teen", "baby", "adult"])
def test_every_reason_is_true(kind):
    check = {"teen": check_teen, "baby": check_baby, "adult": check_adult}[kind]
    puzzle, chance, seen = PUZZLES[kind].puzzle, Random(23), Counter()
    for level in Campaign(DiskBundle(), kind).levels[:22]:
        for straying in 0, 0.3:
            state = puzzle.opening(level.board)
            while not puzzle.is_over(state):
                plan = finish(puzzle.best(state, quick=True))
                if not plan.moves or len(plan.moves) > 30:
                    break
                says, cell = finish(puzzle.nudge(state, plan))
                check(state, plan, says.key.split(".")[-1], cell, **says.arguments)
                seen[says.key] += 1
                strays = chance.random() < straying
                move = chance.choice(puzzle.choices(state)) if strays else plan.moves[0]
                state = puzzle.play(state, move)
    reasons = {key for key in Catalogue(DiskBundle()).entries if key.startswith(f"{kind}.nudge.")}
    assert seen.keys() == reasons
