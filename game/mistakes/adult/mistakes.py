"""The mistakes that people make in adult shark. Each overrides a part of the right `Simulation`."""

from collections.abc import Iterable, Sequence

from game.core.message import Message, say
from game.mistakes.adult.program import Simulation
from game.mistakes.program import Mistake, Parting
from game.problems.adult.cases import reef_of
from game.rules.adult import LAST_SECOND, PLAYER, UP, WATER, Reef, Shark, neighbours, options
from game.rules.board import NOWHERE, Cell


def steps(reef: Reef, shark: Shark) -> list[Shark]:
    """The shark in each neighbouring cell, favourite first, whatever scent is there."""
    number, cell, facing = shark
    around, ways = neighbours(reef.side)[cell], reef.preferences[number - 1][facing]
    return [Shark(number, around[way], way) for way in ways if around[way] != NOWHERE]


def scented(reef: Reef, sharks: Iterable[Shark], until: int) -> Reef:
    """With each shark's scent in its cell, to be gone in that second."""
    owners, gone_at = list(reef.owners), list(reef.gone_at)
    for number, cell, _ in sharks:
        owners[cell], gone_at[cell] = number, until
    return reef._replace(owners=tuple(owners), gone_at=tuple(gone_at))


def cleaned(reef: Reef, cells: Iterable[Cell]) -> Reef:
    return scented(reef, (Shark(WATER, cell, UP) for cell in cells), until=0)


def aged(reef: Reef) -> Reef:
    """With a second taken off the scent under each shark."""
    return scented(reef, reef.sharks, until=reef.seconds + reef.scent_seconds - 1)


def prolonged(reef: Reef) -> Reef:
    return scented(reef, reef.sharks, until=reef.seconds + reef.scent_seconds + 1)


class StopsEarly(Simulation):
    last_second = LAST_SECOND - 1


class StopsLate(Simulation):
    last_second = LAST_SECOND + 1


class AgesFresh(Simulation):
    """Moves, scents and then ages. The scents that it starts with are whole."""

    def arrive(self, reef: Reef, moved: Sequence[Shark]) -> Reef:
        return aged(super().arrive(reef, moved))


class AgesFirstToo(AgesFresh):
    """Scents, ages and then moves."""

    def start(self) -> Reef:
        return aged(super().start())


class Lingers(Simulation):
    """Lays k + 1 to allow for an ageing that does not come."""

    def arrive(self, reef: Reef, moved: Sequence[Shark]) -> Reef:
        return prolonged(super().arrive(reef, moved))


class FirstLingersToo(Lingers):
    """Clears a scent only when its count is below 0."""

    def start(self) -> Reef:
        return prolonged(super().start())


class NeverFades(Simulation):
    """Counts a scent down but leaves its owner, by which it tells clean water."""

    def arrive(self, reef: Reef, moved: Sequence[Shark]) -> Reef:
        after = super().arrive(reef, moved)
        cells, soon = zip(after.owners, after.gone_at, strict=True), after.seconds + 1
        return after._replace(gone_at=tuple(max(at, soon) if owner else at for owner, at in cells))


class NoFirstScent(Simulation):
    def start(self) -> Reef:
        reef = super().start()
        return cleaned(reef, (it.cell for it in reef.sharks))


class NeverTurns(Simulation):
    def choose(self, reef: Reef, shark: Shark) -> Shark:
        return super().choose(reef, shark)._replace(facing=shark.facing)


class TurnsOnlyInCleanWater(Simulation):
    """Its second loop, for the shark's own scent, forgets the direction."""

    def choose(self, reef: Reef, shark: Shark) -> Shark:
        moved = super().choose(reef, shark)
        return moved._replace(facing=shark.facing) if reef.time_left(moved.cell) else moved


class OneAtATime(Simulation):
    """Each shark scents its new cell before the next one chooses, so no two ever meet."""

    def moves(self, reef: Reef) -> list[Shark]:
        moved = []
        for shark in reef.sharks:
            moved.append(it := self.choose(reef, shark))
            reef = scented(reef, [it], until=reef.seconds + 1)
        return moved


class ErasesScent(Simulation):
    def arrive(self, reef: Reef, moved: Sequence[Shark]) -> Reef:
        after = super().arrive(reef, moved)
        if not (gone := {it.number for it in moved} - {it.number for it in after.sharks}):
            return after
        return cleaned(after, (cell for cell, owner in enumerate(after.owners) if owner in gone))


class AnyScent(Simulation):
    """With no clean water, it takes its favourite neighbour without asking whose scent it has."""

    def choose(self, reef: Reef, shark: Shark) -> Shark:
        moved = super().choose(reef, shark)
        return steps(reef, shark)[0] if reef.time_left(moved.cell) else moved


class OneLoop(Simulation):
    """Takes the first neighbour that is either clean or its own."""

    def choose(self, reef: Reef, shark: Shark) -> Shark:
        for step in steps(reef, shark):
            if reef.time_left(step.cell) and reef.owners[step.cell] == shark.number:
                return step
            if not reef.time_left(step.cell):
                break
        return super().choose(reef, shark)


class LastOwnScent(Simulation):
    """Its search for the shark's own scent goes on after the first find."""

    def choose(self, reef: Reef, shark: Shark) -> Shark:
        moved = super().choose(reef, shark)
        own = reef.time_left(moved.cell) and reef.owners[moved.cell] == shark.number
        return options(reef, shark)[-1] if own else moved


class HighestStays(Simulation):
    """It ends when any one shark is left."""

    def arrive(self, reef: Reef, moved: Sequence[Shark]) -> Reef:
        after = super().arrive(reef, moved[::-1])
        return after._replace(sharks=tuple(sorted(after.sharks)))


class NeedsSharkOne(Simulation):
    """No mistake by itself, but it changes the answer of a program that can lose shark 1."""

    def is_won(self, reef: Reef) -> bool:
        return super().is_won(reef) and reef.sharks[0].number == PLAYER


class WaitsForSharkOne(HighestStays, NeedsSharkOne):
    pass


class LastScannedStays(Simulation):
    """Scans the grid for sharks to move, and each overwrites whatever is in its new cell."""

    overwrites = True

    def arrive(self, reef: Reef, moved: Sequence[Shark]) -> Reef:
        starts = {it.number: it.cell for it in reef.sharks}
        scanned = sorted(moved, key=lambda it: starts[it.number], reverse=self.overwrites)
        after = super().arrive(reef, scanned)
        return after._replace(sharks=tuple(sorted(after.sharks)))


class FirstScannedStays(LastScannedStays):
    overwrites = False


class LastScannedWaits(LastScannedStays, NeedsSharkOne):
    pass


class FirstScannedWaits(FirstScannedStays, NeedsSharkOne):
    pass


class OldEntryClears(Simulation):
    """Lists every scent that it lays, and clears a cell when any entry for it runs out."""

    def start(self) -> Reef:
        reef = super().start()
        self.laid = {0: reef.sharks}
        return reef

    def arrive(self, reef: Reef, moved: Sequence[Shark]) -> Reef:
        run_out = self.laid.pop(reef.seconds + 1 - reef.scent_seconds, ())
        after = super().arrive(cleaned(reef, (it.cell for it in run_out)), moved)
        self.laid[after.seconds] = after.sharks
        return after

    def memory(self, reef: Reef) -> object:
        return super().memory(reef), [*self.laid.values()]


def no_turn(parting: Parting[Reef]) -> Message | None:
    """A program that does turn in clean water is told only of the turn that it misses."""
    pairs = zip(parting.right.state.sharks, parting.wrong.state.sharks, strict=True)
    on_scent = all(parting.before.time_left(one.cell) for one, other in pairs if one != other)
    return say("mistakes.no_turn.why_back") if on_scent else None


MISTAKES: tuple[Mistake[Reef], ...] = (
    Mistake("fresh_aged", (AgesFresh, AgesFirstToo), reef_of("3 2 3Dbuxc 7Rjdhs")),
    Mistake("stops_late", (StopsLate,), reef_of("3 999 3Urgth 5Rtsat")),
    Mistake("stops_early", (StopsEarly,), reef_of("3 998 0Lromp 8Uvatx")),
    Mistake("no_turn", (NeverTurns, TurnsOnlyInCleanWater), reef_of("3 2 3Dbuxc 7Rjdhs"), no_turn),
    Mistake("one_at_a_time", (OneAtATime,), reef_of("3 2 5Drvrw 3Dtkwv")),
    Mistake("scent_erased", (ErasesScent,), reef_of("3 3 7Uipfx 1Udurw 5Divtl")),
    Mistake("any_scent", (AnyScent,), reef_of("3 2 5Ltcsn 7Rbrwt")),
    Mistake("own_too_soon", (OneLoop,), reef_of("3 2 1Rgxgc 7Lripg")),
    Mistake("highest_stays", (HighestStays, WaitsForSharkOne), reef_of("3 2 2Lqxjl 6Uwkpw 4Lapno")),
    Mistake("renewal_lost", (OldEntryClears,), reef_of("3 3 5Uktac 7Dbjge")),
    Mistake("lingers", (Lingers, FirstLingersToo), reef_of("3 3 7Dtxat 3Lasco")),
    Mistake("never_fades", (NeverFades,), reef_of("3 2 6Rdrha 2Dmani")),
    Mistake("no_first_scent", (NoFirstScent,), reef_of("3 2 6Lastb 0Lkfld")),
    Mistake("last_own", (LastOwnScent,), reef_of("3 4 5Rdnau 1Lslqw")),
    Mistake(
        "scan_order",
        (LastScannedStays, FirstScannedStays, LastScannedWaits, FirstScannedWaits),
        reef_of("3 2 1Urxlb 3Ucgta 5Rweex"),
    ),
)
