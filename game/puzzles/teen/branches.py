"""A sea's whole game tree, built fast enough for a search that judges thousands of seas."""

from game.rules.teen import EMPTY, ENTRANCE, Sea, lane, ways_out

# A bite and all that can follow it: the most that they score, the most bites after this one, the
# fish eaten, and the branches onward. A plain tuple, since a named one is slow to make.
Branch = tuple[int, int, int, list["Branch"]]


def game_tree(sea: Sea, most_lines: int) -> Branch | None:
    """The bite at the entrance of a new sea, or None if it has too many lines.

    This is `turn` from the rules on bare lists, which takes half the time.
    """
    side, lines = sea.side, 0

    def branch(cell: int, grid: list[int], headings: list[int], living: list[int]) -> Branch:
        nonlocal lines
        lines += 1
        meal = grid[cell]
        ahead = lane(side, cell, headings[meal])
        if not ahead or lines > most_lines:
            return meal, 0, meal, []
        grid, headings, living = grid.copy(), headings.copy(), living.copy()
        grid[cell] = EMPTY
        living.remove(meal)
        ways, find = ways_out(side, cell), grid.index
        for fish in living:
            here = find(fish)
            headings[fish], there = ways[here][headings[fish]]
            grid[here] = grid[there]
            grid[there] = fish
        onward, most, bites = [], 0, 0
        for jump in ahead:
            if grid[jump]:
                score, depth, _, _ = after = branch(jump, grid, headings, living)
                onward.append(after)
                if score > most:
                    most = score
                if depth >= bites:
                    bites = depth + 1
        return meal + most, bites, meal, onward

    tree = branch(ENTRANCE, list(sea.grid), list(sea.headings), sea.fish)
    return tree if lines <= most_lines else None
