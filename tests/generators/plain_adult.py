"""Every best chase of a reef, and what happens in it, worked out from the rules alone."""

from itertools import pairwise

from game.rules.adult import PLAYER, next_moves, options, steer


def steps(reef, cell, other):
    (row, column), (to_row, to_column) = divmod(cell, reef.side), divmod(other, reef.side)
    return abs(row - to_row) + abs(column - to_column)


def onward(reef):
    return [steer(reef, move.cell) for move in options(reef, reef.sharks[0])]


def chases(reef, by, choose=onward):
    """Each game that is won by that second, as a list of its reefs."""
    if not reef.rivals:
        return [[reef]]
    if max(steps(reef, reef.shark, it.cell) for it in reef.rivals) > 2 * (by - reef.seconds):
        return []
    return [[reef, *rest] for after in choose(reef) for rest in chases(after, by, choose)]


def nearest(reef, rivals):
    gaps = {it: min(steps(reef, it.shark, rival.cell) for rival in rivals) for it in onward(reef)}
    return [after for after, gap in gaps.items() if gap == min(gaps.values())]


def follow(reef):
    """All the moves toward the nearest rival."""
    return nearest(reef, reef.rivals)


def intercept(reef):
    """All the moves toward the nearest cell that a rival is about to enter."""
    return nearest(reef, next_moves(reef)[1:])


def chasing_loses(reef, par):
    return not chases(reef, par, follow) and not chases(reef, par, intercept)


class Second:
    """What happens between two reefs of a game."""

    def __init__(self, before, after):
        self.before, self.after = before, after
        moved = next_moves(before)[1:]
        cells = [rival.cell for rival in moved]
        # The starting cell's scent is none of the player's doing, so it stays.
        gone_at = (
            0 if owner == PLAYER and second > before.scent_seconds else second
            for owner, second in zip(before.owners, before.gone_at, strict=True)
        )
        unturned = next_moves(before._replace(gone_at=tuple(gone_at)))[1:]
        self.turned = [it for it in moved if it not in unturned]  # by the player's trail
        self.caught = [it for it in moved if it.cell == after.shark]
        self.ousted = [it for it in moved if it not in after.rivals and it not in self.caught]
        self.steered = [
            it for it in self.turned if cells.count(it.cell) > 1 and it not in self.caught
        ]
        self.boxed_in = [it for it in moved if before.time_left(it.cell)]
        self.retraces = before.time_left(after.shark) > 0
        owner, gone_at = before.owners[after.shark], before.gone_at[after.shark]
        self.just_faded = owner > PLAYER and gone_at == before.seconds
        self.passes_up = not self.caught and any(it.shark in cells for it in onward(before))


def seconds(chase):
    return [Second(before, after) for before, after in pairwise(chase)]


def count(chase, event):
    """The seconds in which it happens."""
    return sum(bool(getattr(second, event)) for second in seconds(chase))
