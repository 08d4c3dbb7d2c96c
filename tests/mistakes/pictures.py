"""For each reason that a lesson can give, what its last two pictures must show for it to be true.

These read the beats alone, and know nothing of the programs that made them.
"""

from game.mistakes.teen.program import ahead
from game.problems.beat import Mark
from game.rules.board import beside
from game.rules.teen import jumps
from game.solvers.baby import hunt


def distances(tank):
    """By a plain BFS over the fish and the shark that are drawn."""
    grid, found, queue = tank.grid, {tank.shark: 0}, [tank.shark]
    for cell in queue:
        for near in beside(tank.side, cell):
            if near not in found and grid[near] <= tank.size:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


def food(tank):
    return {cell for cell, size in enumerate(tank.grid) if 0 < size < tank.size}


def walled_off(tank):
    return food(tank) - distances(tank).keys()


class Pictures:
    def __init__(self, board, lesson):
        self.board, self.right, self.wrong = board, lesson.right[-1], lesson.wrong[-1]
        self.before = lesson.right[lesson.parting - 1].state if lesson.parting else board
        self.strokes = [
            [it.act.strokes[it.act.current] for it in beats[lesson.parting :] if it.name == "swim"]
            for beats in (lesson.right, lesson.wrong)
        ]

    def shows(self, why):
        return getattr(self, why.key.removeprefix("mistakes.").replace(".", "_"))()

    def tags_differ(self):
        return None is not self.right.act.tag != self.wrong.act.tag is not None


class BabyPictures(Pictures):
    def __init__(self, board, lesson):
        super().__init__(board, lesson)
        self.due, self.way = self.right.act.way, self.wrong.act.way

    def crosses(self, beat):
        """The sizes of the fish on its way, less the shark's."""
        grid, size = beat.state.grid, beat.state.size
        return {grid[cell] - size for cell in beat.act.way[1:-1] if grid[cell]}

    def eats_through_a_wall(self):
        goal = self.way[-1]
        return goal in walled_off(self.right.state) and max(self.crosses(self.wrong)) > 0

    def tie(self):
        """The row and column of the rule's fish, and then of the other."""
        assert len(self.due) == len(self.way) and self.way[-1] in food(self.right.state)
        return *divmod(self.due[-1], self.board.side), *divmod(self.way[-1], self.board.side)

    def shows_the_nine(self):
        return Mark(self.board.shark, "9") in self.wrong.marks

    def straight_line_why(self):
        (a, b), (c, d) = (divmod(self.way[end], self.board.side) for end in (0, -1))
        straight, real = abs(a - c) + abs(b - d), distances(self.before)[self.way[-1]]
        through = max(self.crosses(self.wrong), default=0) > 0
        return real > straight and len(self.way) - 1 == (straight if through else real)

    def no_search_why(self):
        return self.eats_through_a_wall() and (not self.due or len(self.way) <= len(self.due))

    def unreachable_why(self):
        return self.eats_through_a_wall() and not self.due

    def unreachable_why_yet(self):
        return self.eats_through_a_wall() and self.due

    def unreachable_why_timed(self):
        tank = self.wrong.state
        stuck = food(tank) and food(tank) == walled_off(tank)
        return stuck and not (self.due or self.way) and self.tags_differ()

    def endless_search_why(self):
        return walled_off(self.wrong.state) and self.wrong.act.tag.key == "mistakes.tag.endless"

    def first_found_why(self):
        row, column, its_row, its_column = self.tie()
        return (row, column) < (its_row, its_column)

    def column_first_why(self):
        row, column, its_row, its_column = self.tie()
        return row < its_row and its_column < column

    def row_only_why(self):
        row, column, its_row, its_column = self.tie()
        return row == its_row and column < its_column

    def nine_eaten_why(self):
        eaten = self.way[-1] == self.board.shark
        return self.wrong.state.size >= 10 and eaten and self.shows_the_nine()

    def nine_eaten_why_carried(self):
        tank = self.wrong.state
        return tank.size == 10 and Mark(tank.shark, "9") in self.wrong.marks

    def nine_wall_why(self):
        nine = self.board.shark
        return nine in self.due[1:] and nine not in self.way[1:] and self.shows_the_nine()

    def equal_wall_why(self):
        return 0 in self.crosses(self.right) and 0 not in self.crosses(self.wrong)

    def equal_eaten_why(self):
        return self.right.state.grid[self.way[-1]] == self.wrong.state.size

    def meal_count_why(self):
        right, wrong = self.right.state, self.wrong.state
        return (
            right.size > self.before.size and right.meals == 0 < wrong.meals and self.tags_differ()
        )

    def ends_early_why(self):
        return walled_off(self.wrong.state) and self.due and not self.way

    def written_off_why(self):
        fish, earlier = self.due[-1], [self.board, *hunt(self.board)]
        was_blocked = any(fish in walled_off(it) for it in earlier if it.size < self.before.size)
        return was_blocked and fish in food(self.wrong.state)

    def counts_pops_why(self):
        counted = self.wrong.state.seconds - self.before.seconds
        return len(self.wrong.marks) == counted > len(self.way) - 1 and self.tags_differ()

    def first_column_why(self):
        nine = self.board.shark
        return (
            nine % self.board.side == self.wrong.state.shark == 0 < nine == self.right.state.shark
        )

    def first_column_why_wall(self):
        return self.board.shark == 0 and self.nine_wall_why()

    def first_column_why_eaten(self):
        return self.board.shark == 0 and self.nine_eaten_why()

    def late_visit_why(self):
        return any(int(label) > 1 for _, label in self.wrong.marks if label)


class TeenPictures(Pictures):
    def __init__(self, board, lesson):
        super().__init__(board, lesson)
        self.due, self.sea = self.right.state, self.wrong.state

    def missed(self):
        """The cells that only the rule's side has an arrow to."""
        assert self.due.shark == self.sea.shark
        return [cell for _, cell in {*self.right.act.arrows} - {*self.wrong.act.arrows}]

    def turned(self):
        assert self.due.grid == self.sea.grid and self.right.act.turned == self.wrong.act.turned
        turned = self.wrong.act.turned
        return turned and all(self.due.headings[it] != self.sea.headings[it] for it in turned)

    def no_copy_why(self):
        same_place = (self.due.shark, self.due.score) == (self.sea.shark, self.sea.score)
        return same_place and self.due.grid != self.sea.grid and len(jumps(self.due)) > 1

    shared_rows_why = no_copy_why

    def no_copy_why_stray(self):
        return self.due.shark == self.sea.shark and {*jumps(self.sea)} - {*jumps(self.due)}

    def shared_directions_why(self):
        return self.turned()

    def stops_at_empty_why(self):
        lane, grid = ahead(self.due), self.due.grid
        beyond = [cell for at, cell in enumerate(lane) if not all(grid[it] for it in lane[:at])]
        return self.missed() and {*self.missed()} <= {*beyond}

    def looks_early_why(self):
        return self.missed() and not any(self.before.grid[cell] for cell in self.missed())

    def biggest_fish_why(self):
        [(_, taken)], grid = self.wrong.act.arrows, self.sea.grid
        return self.missed() and all(grid[cell] < grid[taken] for cell in self.missed())

    def forgets_turn_why(self):
        [fish] = self.wrong.act.turned
        return self.turned() and self.sea.headings[fish] == self.before.headings[fish]

    def clockwise_why(self):
        (*_, right), (*_, wrong) = self.strokes
        return right.fish == wrong.fish and right.turns > 0 > wrong.turns

    def avoids_empty_why(self):
        last = self.strokes[0][-1]
        return self.right.act.arrows == ((last.start, last.end),) and not self.sea.grid[last.end]

    def first_fish_why(self):
        return (self.due.score, self.sea.score) == (self.board.grid[0], 0) and self.tags_differ()

    def first_twice_why(self):
        return self.sea.score == 2 * self.due.score == 2 * self.board.grid[0] and self.tags_differ()

    def some_endings_why(self):
        recorded = self.wrong.act.tag.arguments["score"]
        return not jumps(self.sea) and recorded < self.sea.score and self.tags_differ()

    def unshifted_why(self):
        ways = [(self.sea.headings[it] - self.due.headings[it]) % 8 for it in self.sea.fish]
        return {*ways, (self.sea.facing - self.due.facing) % 8} == {1}
