"""Blocks, problem 21609: `N M`, then the grid: -1 is black, 0 a rainbow, and 1 to M a colour."""

from collections.abc import Iterator, Sequence

from game.core.dice import Dice
from game.core.message import Message, say
from game.problems.beat import Facts, Step, as_beats, as_rows, coordinates
from game.problems.numbers import Format, Numbers
from game.problems.problem import Face, Problem, place
from game.problems.shrinking import blanked, cropped
from game.rules.blocks import BLACK, EMPTY, RAINBOW, Group, Tray, answer, fall, groups, remove, turn

SIDES, COLOURS = range(1, 21), range(1, 6)
USUAL_SIDES = (2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 10)
# Seeds and sides. Between them they need every tie-break, a rainbow shared by two groups, an anchor
# behind a rainbow, and the largest grid.
TRAPS = ((39, 3), (15, 3), (26, 3), (44, 3), (76, 3), (3, 2), (6, 2), (93, 2), (2394, 4), (1, 20))


def parse(numbers: Numbers) -> Tray:
    side, colours = numbers.sizes(
        (say("boards.side_name"), SIDES), (say("blocks.file.colours"), COLOURS)
    )
    allowed = range(BLACK, (colours if colours in COLOURS else COLOURS[-1]) + 1)
    blocks = numbers.grid(side, say("blocks.file.block"), allowed)
    numbers.check()
    return Tray(side, colours, blocks)


def write(tray: Tray) -> list[list[int]]:
    return [[tray.side, tray.colours], *map(list, as_rows(tray.side, tray.blocks))]


def steps(tray: Tray) -> Iterator[Step[Tray]]:
    while found := groups(tray):
        best, *others = found
        anchor = coordinates(tray.side, best.anchor)
        chosen: Facts = {"size": best.size, "rainbows": best.rainbows, "anchor": anchor}
        says = say("blocks.finds", count=best.size, colour=tray.blocks[best.anchor])
        yield Step("find", tray, says, best.cells, chosen, why(tray, best, others), 1.6)
        tray, says = remove(tray, best), say("blocks.removes", size=best.size, points=best.size**2)
        yield Step("remove", tray, says, best.cells, chosen, sound="bite")
        yield Step("fall", tray := fall(tray), say("blocks.falls"))
        yield Step("turn", tray := turn(tray), say("blocks.turns"), seconds=1.2, sound="swim")
        yield Step("settle", tray := fall(tray), say("blocks.settles"))
    yield Step("end", tray, say("blocks.ends", score=tray.score), sound="end")


def why(tray: Tray, best: Group, others: Sequence[Group]) -> Message:
    """What put the best group ahead of the next."""
    if not others:
        return say("blocks.why.only")
    if best.size > others[0].size:
        return say("blocks.why.size", size=others[0].size)
    if best.rainbows > others[0].rainbows:
        return say("blocks.why.rainbows", rainbows=best.rainbows, other=others[0].rainbows)
    same_row = best.anchor // tray.side == others[0].anchor // tray.side
    return say(
        "blocks.why.right" if same_row else "blocks.why.down", place=place(best.anchor, tray.side)
    )


def facts(tray: Tray) -> Facts:
    blocks = [None if block == EMPTY else block for block in tray.blocks]
    return {"blocks": as_rows(tray.side, blocks), "score": tray.score}


def made(dice: Dice, side: int) -> Tray:
    colours, black, rainbow = dice.pick(COLOURS), dice.pick((0, 0.1, 0.25)), dice.pick((0.1, 0.3))

    def block() -> int:
        return (
            BLACK
            if dice.chance(black)
            else RAINBOW
            if dice.chance(rainbow)
            else 1 + dice.below(colours)
        )

    return Tray(side, colours, tuple(block() for _ in range(side**2)))


def traps() -> Iterator[Tray]:
    yield from (made(Dice(seed), side) for seed, side in TRAPS)
    yield from (Tray(1, 1, (1,)), Tray(2, 1, (0, 0, 0, 0)), Tray(2, 1, (0, 1, -1, -1)))
    yield Tray(20, 5, (5,) * 400)  # the largest group
    yield Tray(
        20, 5, tuple(1 + (cell // 2 + cell // 20 * 2) % 5 for cell in range(400))
    )  # the most


def smaller(tray: Tray) -> Iterator[Tray]:
    for side, blocks in cropped(tray.side, tray.blocks, SIDES.start):
        yield Tray(side, tray.colours, tuple(blocks))
    yield from (tray._replace(blocks=blocks) for blocks in blanked(tray.blocks, BLACK))
    if (used := max(1, *tray.blocks)) < tray.colours:
        yield tray._replace(colours=used)


def changes(tray: Tray) -> Iterator[tuple[Tray, Message]]:
    for cell in (cell for cell, block in enumerate(tray.blocks) if block != BLACK):
        blocks = (*tray.blocks[:cell], BLACK, *tray.blocks[cell + 1 :])
        yield tray._replace(blocks=blocks), say("blocks.blackened", place=place(cell, tray.side))


PROBLEM: Problem[Tray] = Problem(
    "blocks",
    Format(say("blocks.board"), 4, parse, write, is_loose=True),
    lambda tray: as_beats(tray, steps(tray), key="remove"),
    answer,
    lambda tray: [Face(".") if it == EMPTY else Face(str(it), max(0, it)) for it in tray.blocks],
    facts,
    lambda dice: made(dice, dice.pick(USUAL_SIDES)),
    smaller,
    extra_time=False,
    has_view=True,
    key_step="remove",
    size=lambda tray: (tray.side, len(tray.blocks) - tray.blocks.count(BLACK), tray.colours),
    changes=changes,
    traps=traps,
    clues=r"(21609)|(중학|middle)|(rainbow|무지개)|(gravity|중력)|(block|블[록럭])|(group|그룹)",
)
