"""Blocks, problem 21609: the biggest group goes, the rest fall, and the grid turns."""

from typing import NamedTuple

from game.rules.board import NOWHERE, Cell, beside

EMPTY, BLACK, RAINBOW = -2, -1, 0  # and colours from 1


class Tray(NamedTuple):
    side: int
    colours: int
    blocks: tuple[int, ...]
    score: int = 0
    kind: str = "blocks"
    shark: Cell = NOWHERE


class Group(NamedTuple):
    """Its fields are in the order of the tie-breaks, so the greatest group is the one that goes."""

    size: int
    rainbows: int
    anchor: Cell  # its first coloured block. A later cell is further down, or else further right.
    cells: list[Cell]


def group_at(tray: Tray, anchor: Cell) -> Group:
    """A breadth-first search, with a `seen` of its own: one rainbow may be in several groups."""
    joins, queue, seen = (tray.blocks[anchor], RAINBOW), [anchor], {anchor}
    for cell in queue:
        for near in beside(tray.side, cell):
            if near not in seen and tray.blocks[near] in joins:
                seen.add(near)
                queue.append(near)
    return Group(len(queue), sum(tray.blocks[it] == RAINBOW for it in queue), anchor, queue)


def groups(tray: Tray) -> list[Group]:
    """The best first. In reading order, each is met at its anchor."""
    found, grouped = [], set()
    for cell, block in enumerate(tray.blocks):
        if block > RAINBOW and cell not in grouped:
            found.append(group_at(tray, cell))
            grouped.update(found[-1].cells)
    return sorted((group for group in found if group.size >= 2), reverse=True)


def remove(tray: Tray, group: Group) -> Tray:
    gone = set(group.cells)
    blocks = (EMPTY if cell in gone else block for cell, block in enumerate(tray.blocks))
    return tray._replace(blocks=tuple(blocks), score=tray.score + group.size**2)


def fall(tray: Tray) -> Tray:
    """From the bottom up, so that what a block lands on has already landed."""
    side, blocks = tray.side, list(tray.blocks)
    for start in reversed(range(side**2)):
        cell = start
        while blocks[cell] > BLACK and cell + side < side**2 and blocks[cell + side] == EMPTY:
            blocks[cell + side], blocks[cell] = blocks[cell], EMPTY
            cell += side
    return tray._replace(blocks=tuple(blocks))


def turn(tray: Tray) -> Tray:
    """A quarter anticlockwise: the last column becomes the first row."""
    columns = (tray.blocks[column :: tray.side] for column in reversed(range(tray.side)))
    return tray._replace(blocks=tuple(block for column in columns for block in column))


def answer(tray: Tray) -> int:
    while found := groups(tray):
        tray = fall(turn(fall(remove(tray, found[0]))))
    return tray.score
