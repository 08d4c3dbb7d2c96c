"""Finds where a watched program's search first parts from the rule."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.message import Argument, say
from game.mistakes.divergence import Divergence, SeenStep, Snapshot, place
from game.mistakes.teen.sightings import SeenSeas
from game.mistakes.teen.turns import SeenTurn, WrongMove, ahead, first_turn, forbidden_turns
from game.mistakes.watcher import Recording
from game.problems.teen.cases import jumps_to_try
from game.rules.board import Cell
from game.rules.teen import Sea, bite, faces_edge, jumps
from game.solvers.teen import answer, explore

Proofs = Sequence[tuple[Sea, Recording]]
ARROWS = "↑↖←↙↓↘→↗"


class Fault(NamedTuple):
    moment: int
    divergence: Divergence


def find_divergence(
    board: Sea, recording: Recording, printed: int | None, proofs: Proofs
) -> Divergence | None:
    """The best proofs have two to six jumps to try. One with none proves nothing."""
    seen = SeenSeas(board, recording)
    if (first := first_turn(seen, board)) is None:
        return None
    # To say what a program never does, we must have seen it to the end, and be able to see jumps.
    final = printed if recording["finished"] else None
    inquiry = FaultFinder(board, seen, first, final, bool(first.following) or shows_jumps(proofs))
    fault = min(inquiry.faults(first), key=lambda it: it.moment, default=None)
    found = fault.divergence if fault else inquiry.wrong_total()
    return found and found._replace(printed=printed)


def shows_jumps(proofs: Proofs) -> bool:
    """Whether a jump was seen on a board that needs one, or there is no such board to ask."""
    telling = [(sea, watched) for sea, watched in proofs if len([*explore(sea)]) > 1]
    firsts = (first_turn(SeenSeas(sea, watched), sea) for sea, watched in telling)
    return not telling or any(first and first.following for first in firsts)


def turned_fish(
    right: dict[int, int], accounts: list[tuple[Snapshot, dict[int, int]]]
) -> list[int]:
    """Each fish that faces another way in a table's last account, followed by that way."""
    errors = [
        [(fish, way) for fish, way in ways.items() if way != right[fish]]
        for snapshot, ways in accounts
        if snapshot is accounts[-1][0]
    ]
    return [number for pair in min(errors, key=len, default=[]) for number in pair]


class FaultFinder(NamedTuple):
    """One run's turns, with a method for each kind of fault that they can show."""

    board: Sea
    seen: SeenSeas
    first: SeenTurn
    final: int | None  # the number printed, if the whole run was seen
    sees_jumps: bool

    def faults(self, turn: SeenTurn) -> Iterator[Fault]:
        """Those of one turn and of all that go on from it."""
        if turn.stray:
            yield from self.wrong_move(turn, turn.stray)
            yield from self.missing_move(turn, turn.stray)
            return
        found = [*self.forbidden_jumps(turn), *self.missing_jumps(turn)]
        for following in turn.following:
            if later := [*self.faults(following)]:
                found += [*later, *self.spoiled_headings(turn, following)]
        # Headings are harder to read than places, so they are blamed only once harm is seen.
        if found:
            yield from (*found, *self.wrong_heading(turn))

    def fault(
        self,
        moment: int,
        turn: SeenTurn,
        key: str,
        line: int | None,
        *last: SeenStep,
        facts: tuple[int, ...] = (),
        **words: Argument,
    ) -> Fault:
        """The `facts` of each kind are the parameters of its teller, in `retelling.py`."""
        bites: list[Argument] = [self.place(cell) for cell in turn.bites]
        says = say(key, bites=bites, **words, **({} if line is None else {"line": line}))
        return Fault(moment, Divergence(line, says, (*turn.steps, *last), facts))

    def place(self, cell: Cell) -> Argument:
        return place(self.board.side, cell)

    def wrong_move(self, turn: SeenTurn, stray: WrongMove) -> Iterator[Fault]:
        if not stray.instead:
            return
        fish, before, due = stray.fish, stray.before.grid, stray.due
        moment, _, line, after = stray.instead
        changed = [cell for cell, it in enumerate(after) if it != before[cell]]
        if len(changed) != 2:  # more than one move, so there is no telling which came first
            return
        mover = fish
        if before.index(fish) not in changed:
            mover = min(filter(None, (before[cell] for cell in changed)))
        yield self.fault(
            moment,
            turn,
            "divergence.teen.move" if mover == fish else "divergence.teen.order",
            line,
            SeenStep(line, after.index(mover), mover),
            facts=(fish,),
            fish=fish,
            mover=mover,
            start=self.place(before.index(fish)),
            cell=self.place(after.index(mover)),
            due=self.place(due.index(fish)),
        )

    def missing_move(self, turn: SeenTurn, stray: WrongMove) -> Iterator[Fault]:
        """The swim breaks off. With the shark facing the edge, that would do no harm."""
        fish, due, before, instead = stray
        if instead or not turn.moves or faces_edge(turn.sea) or self.final is None:
            return
        # The sea must stay as it is or lose a fish to the shark, or it went beyond our reading.
        bitten = [bite(turn.sea._replace(grid=before.grid), cell).grid for cell in ahead(turn.sea)]
        after = next((it for it in self.seen.after(before.moment) if it.grid != before.grid), None)
        eats = after and after.moment <= before.until and after.grid in bitten
        if eats or before.until == self.seen.end:
            start, goal = self.place(before.grid.index(fish)), self.place(due.index(fish))
            key = "divergence.teen.unmoved"
            yield self.fault(
                before.moment, turn, key, None, facts=(fish,), fish=fish, start=start, due=goal
            )

    def wrong_heading(self, turn: SeenTurn) -> Iterator[Fault]:
        assert turn.end
        sea, end = turn.sea, turn.end
        # A heading may be written a little after the move, but not after the next change.
        stop = next((it.moment for it in self.seen.after(end.moment) if it.grid != end.grid), None)
        accounts = self.seen.headings(sea, end.moment, self.seen.end if stop is None else stop)
        errors = [
            {fish: way for fish, way in ways.items() if way != sea.headings[fish]}
            for _, ways in reversed(accounts)
        ]
        wrong = min(errors, key=len, default={})
        moves = {it.fish: it.line for it in turn.steps[len(turn.steps) - turn.moves :]}
        # An account that is mostly wrong is some other table.
        if wrong and 3 * len(wrong) <= 2 * len(sea.fish) and (fish := min(wrong)) in moves:
            way, due = ARROWS[wrong[fish]], ARROWS[sea.headings[fish]]
            key, facts = "divergence.teen.heading", (fish, wrong[fish])
            yield self.fault(
                end.moment, turn, key, moves[fish], facts=facts, fish=fish, way=way, due=due
            )

    def spoiled_headings(self, turn: SeenTurn, branch: SeenTurn) -> Iterator[Fault]:
        """The fish stand rightly for a later branch, but face as an earlier one left them."""
        earlier = turn.following[: turn.following.index(branch)]
        if not (turn.end and earlier and (left := earlier[-1].end)):
            return
        right = {fish: turn.sea.headings[fish] for fish in turn.sea.fish}
        accounts = self.seen.headings(turn.sea, turn.end.moment, branch.start.moment)
        lost = max((it.until for it, ways in accounts if ways == right), default=self.seen.end)
        if lost <= left.moment < branch.start.moment:
            line, cell = self.seen.snapshots[lost].line, self.place(branch.sea.shark)
            key = "divergence.teen.spoiled_headings"
            table = self.seen.snapshots[lost].table
            later = [(it, ways) for it, ways in accounts if it.table == table and it.moment >= lost]
            facts = branch.sea.shark, *turned_fish(right, later)
            other = earlier[-1].steps[len(turn.steps) :]
            yield self.fault(left.moment, turn, key, line, *other, facts=facts, cell=cell)

    def forbidden_jumps(self, turn: SeenTurn) -> Iterator[Fault]:
        if self.final is None or self.final <= answer(self.board):
            return  # a right program may try such a jump, and then throw it away
        # An earlier turn that has lost its sea takes its next jump in this one.
        earlier = [it for it in self.first.and_later() if it is not turn and self.sea_lost(it)]
        theirs = {cell for it in earlier for cell in ahead(it.sea)}
        for jump in forbidden_turns(self.seen, turn):
            cell, line = jump.sea.shark, jump.start.line
            if cell in theirs:
                continue
            key = "divergence.teen.forbidden" if turn.sea.grid[cell] else "divergence.teen.water"
            step, at, way = SeenStep(line, cell), self.place(cell), ARROWS[turn.sea.facing]
            yield self.fault(jump.start.moment, turn, key, line, step, cell=at, way=way)

    def missing_jumps(self, turn: SeenTurn) -> Iterator[Fault]:
        if self.final is None or self.final == answer(self.board):
            return
        tried = [it.sea.shark for it in turn.following]
        for cell in sorted({*jumps(turn.sea)} - {*tried}):
            at, fish = self.place(cell), turn.sea.grid[cell]
            if lost := self.sea_lost(turn):
                moment, line = lost
                key, other = "divergence.teen.spoiled", turn.following[-1].steps[len(turn.steps) :]
                yield self.fault(moment, turn, key, line, *other, facts=(cell,), cell=at)
            elif self.sees_jumps and self.is_missed(turn.sea, cell):
                key, facts = "divergence.teen.untried", (cell, *tried)
                yield self.fault(self.seen.end, turn, key, None, facts=facts, cell=at, fish=fish)

    def sea_lost(self, turn: SeenTurn) -> tuple[int, int] | None:
        """When a branch overwrote the last copy of this turn's sea, and on which line."""
        if not (turn.following and (left := turn.following[-1].end)):
            return None
        lost = max((it.until for it in self.seen.seas if it.grid == turn.sea.grid), default=None)
        if lost is None or lost > left.moment:
            return None
        return left.moment, self.seen.snapshots[lost].line

    def is_missed(self, sea: Sea, cell: Cell) -> bool:
        """Whether the number printed is the best that we saw, and this jump would beat it."""
        best = max(score for line, score in explore(sea) if line[0] == cell)
        seen = max(it.sea.score for it in self.first.and_later())
        return self.final == seen < best

    def is_faultless(self, turn: SeenTurn) -> bool:
        if not turn.stray:
            return not any(self.wrong_heading(turn))
        # The swim may be left out where it cannot matter, but the bite may not.
        bitten = turn.start.grid != self.board.grid
        return bitten and faces_edge(turn.sea) and not turn.stray.instead

    def wrong_total(self) -> Divergence | None:
        due, turns = answer(self.board), [*self.first.and_later()]
        if self.final is None or self.final == due or len(turns) < len([*explore(self.board)]):
            return None
        # Anything unexplained may be the real fault, such as a turn with other fish in it.
        schools = {tuple(turn.sea.fish) for turn in turns}
        if not (self.seen.schools() <= schools and all(map(self.is_faultless, turns))):
            return None
        best = max(turns, key=lambda it: it.sea.score)
        key, end, printed = "divergence.teen.total", self.seen.end, self.final
        fault = self.fault(end, best, key, None, facts=(printed,), printed=printed, due=due)
        return fault.divergence


def makes_a_good_proof(sea: Sea) -> bool:
    return 2 <= jumps_to_try(sea) <= 6
