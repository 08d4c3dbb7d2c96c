"""Adult shark, told beat by beat."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.message import Message, say
from game.problems.beat import Beat, Fact, Facts
from game.problems.position import Position
from game.rules.adult import LAST_SECOND, PLAYER, Reef, Shark, is_over, next_moves, settle

MOST_NAMED = 4  # sharks in one sentence
SWIM_SECONDS, MEETING_SECONDS = 0.3, 0.9


class Choice(NamedTuple):
    """Every shark has picked its move, and none has made it."""

    reef: Reef
    moved: Sequence[Shark]

    def facts(self) -> Facts:
        reef = self.reef
        return {
            "time": reef.seconds + 1,
            "k": reef.scent_seconds,
            "order": [reef.preferences[number - 1][facing] for number, _, facing in reef.sharks],
            "next": [divmod(cell, reef.side) for _, cell, _ in self.moved],
        }


class Second(NamedTuple):
    before: Reef
    moved: Sequence[Shark]  # on arrival, before any has left
    gone: Sequence[Shark]  # those of them that are chased off

    def facts(self) -> Facts:
        return {
            "moved": shark_facts(self.before.side, self.moved),
            "out": [shark.number for shark in self.gone],
        }


class Rest(NamedTuple):
    def facts(self) -> Facts:
        return {}


def shark_facts(side: int, sharks: Sequence[Shark]) -> Fact:
    """Each as its number, row, column and direction."""
    return [(number, cell // side, cell % side, facing) for number, cell, facing in sharks]


def named(sharks: Sequence[Shark]) -> Message:
    if len(sharks) > MOST_NAMED:
        return say("adult.many_sharks", count=len(sharks))
    return say("adult.sharks", count=len(sharks), numbers=[shark.number for shark in sharks])


def way(direction: int) -> Message:
    return say(f"adult.way.{direction}")


def missing(sharks: Sequence[Shark], after: Reef) -> list[Shark]:
    remaining = {shark.number for shark in after.sharks}
    return [shark for shark in sharks if shark.number not in remaining]


def tell_second(
    before: Reef, moved: Sequence[Shark], after: Reef, position: Position[Reef] | None = None
) -> Beat[Reef]:
    """It tells what it is given, so a wrong program's second can be told too."""
    act, position = Second(before, moved, missing(moved, after)), position or Position(after)
    if not act.gone:
        says = say("adult.all_move", second=after.seconds)
        return Beat("second", act, after, position, SWIM_SECONDS, says)
    cells = {shark.cell for shark in act.gone}
    winners = [shark for shark in after.sharks if shark.cell in cells]
    if len(cells) == len(winners) == 1:
        says = say("adult.chases_off", number=winners[0].number, sharks=named(act.gone))
    else:
        says = say("adult.meetings", count=len(cells), sharks=named(act.gone))
    sound = "chase" if any(shark.number == PLAYER for shark in winners) else "clash"
    return Beat("second", act, after, position, MEETING_SECONDS, says, left(after), sound=sound)


def tell_move(before: Position[Reef], after: Position[Reef]) -> Beat[Reef]:
    moved = [after.state.sharks[0], *next_moves(before.state)[1:]]
    return tell_second(before.state, moved, after.state, after)


def left(reef: Reef) -> Message | None:
    return say("adult.remain", count=len(reef.rivals)) if reef.rivals else None


def tell_rest(position: Position[Reef]) -> Beat[Reef]:
    reef = position.state
    if not reef.rivals:
        return Beat("end", Rest(), reef, position, 0.6, say("adult.alone", count=reef.seconds))
    rivals = say("adult.remain", count=len(reef.rivals))
    if is_over(reef):
        says = say("adult.time_is_up", last=f"{LAST_SECOND:,}", rivals=rivals)
        return Beat("timeout", Rest(), reef, position, 0.6, says)
    return Beat("look", Rest(), reef, position, 0.4, rivals)


def tell_choice(position: Position[Reef], moved: Sequence[Shark]) -> Beat[Reef]:
    reef = position.state
    unlucky = [
        (shark, to)
        for shark, to in zip(reef.sharks, moved, strict=False)
        if reef.gone_at[to.cell] > reef.seconds
    ]
    if stuck := [shark for shark, to in unlucky if shark.cell == to.cell]:
        detail = say("adult.are_stuck", sharks=named(stuck))
    elif unlucky:
        detail = say("adult.turn_back", sharks=named([shark for shark, _ in unlucky]))
    else:
        detail = say("adult.all_clean")
    says = say("adult.all_choose", second=reef.seconds + 1)
    return Beat("choose", Choice(reef, moved), reef, position, 0.7, says, detail)


def tell_rule(position: Position[Reef]) -> Iterator[Beat[Reef]]:
    """Shark 1 follows its preferences like any other. Only from the start is that the answer."""
    won, lost = "adult.took", "adult.gave_up"
    if position.parent:
        won, lost = "adult.took_after_moves", "adult.gave_up_after_moves"
    while not is_over(reef := position.state):
        moved = next_moves(reef)
        yield tell_choice(position, moved)
        position = Position(settle(reef, moved), position, moved[0].cell)
        yield tell_second(reef, moved, position.state, position)
    took = say(lost) if reef.rivals else say(won, count=reef.seconds)
    yield tell_rest(position)._replace(detail=took)
