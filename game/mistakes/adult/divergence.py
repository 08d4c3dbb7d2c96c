"""Finds the first second after which a watched program's sharks are not where the rule's are."""

from collections.abc import Sequence

from game.core.message import Argument, say
from game.mistakes.adult.sightings import SeenSecond, SeenSharks, places_in
from game.mistakes.divergence import Divergence, SeenStep, place
from game.mistakes.watcher import Recording
from game.problems.adult.cases import duration
from game.rules.adult import PLAYER, Reef, next_moves, outcome
from game.rules.board import Cell

PROOF_SECONDS = range(4, 13)

Proofs = Sequence[tuple[Reef, Recording]]


def makes_a_good_proof(reef: Reef) -> bool:
    """Quick to watch, and with a third shark, so that one leaves while the game goes on."""
    few = reef.side <= 5 and 3 <= len(reef.sharks) <= 5
    return few and is_telling(reef) and duration(reef, PROOF_SECONDS.stop) in PROOF_SECONDS


def is_telling(reef: Reef) -> bool:
    """With k = 1 the scents look just like the sharks, and in one second anything may."""
    return reef.scent_seconds > 1 and duration(reef, 2) == 2


def find_divergence(
    board: Reef, recording: Recording, printed: int | None, proofs: Proofs
) -> Divergence | None:
    telling = [it for it in (*proofs, (board, recording)) if is_telling(it[0])]
    readings = {reading for proof in telling for reading in SeenSharks(*proof).proven()}
    seen, agreed = SeenSharks(board, recording), list[SeenStep]()
    played = {seen.seconds(it) for it in readings} if recording["finished"] else None
    for before, after in zip(seen.rule, seen.rule[1:], strict=False):
        frames = [it for reading in readings if (it := seen.frame(reading, after.seconds))]
        if not frames:
            if played == {printed} == {before.seconds}:
                says = say("divergence.adult.stops", second=before.seconds)
                return Divergence(None, says, tuple(agreed), printed=printed)
            return None
        if len({it.places for it in frames}) > 1:
            return None
        if frames[0].places != places_in(after):
            return wrong_second(before, after, frames, agreed)._replace(printed=printed)
        agreed.append(SeenStep(line_of(frames, PLAYER, after.shark), after.shark))
    # One that plays on may have a rival somewhere that cannot be seen, such as off the board.
    if printed in (None, due := outcome(seen.rule[-1])) or played != {len(agreed)}:
        return None
    says = say("divergence.adult.total", second=len(agreed), printed=str(printed), due=due)
    return Divergence(None, says, tuple(agreed), printed=printed)


def line_of(frames: list[SeenSecond], number: int, cell: Cell) -> int:
    """The earliest is where the move is made, and the others are copies."""
    return min((it.arrivals[number, cell] for it in frames), key=lambda it: it.moment).line


def wrong_second(
    before: Reef, after: Reef, frames: list[SeenSecond], agreed: list[SeenStep]
) -> Divergence:
    """A wrong move is blamed before a wrong meeting, which it may have caused."""
    side, places, kept = before.side, frames[0].places, places_in(after)
    starts = {it.number: it.cell for it in before.sharks}
    goals = {it.number: it.cell for it in next_moves(before)}
    # One that has come back from an earlier meeting has neither a start nor a goal.
    strays = [(number, cell) for number, cell in places if cell != goals.get(number, cell)]
    line = None
    if strays:
        number, cell = min(strays, key=lambda it: (frames[0].arrivals[it].moment, it))
        kind = "still" if cell == starts[number] else "move"
        line = line_of(frames, number, cell) if kind == "move" else None
    else:
        kind = "stays" if places - kept else "lost"
        number, cell = min(places - kept or kept - places)
    words: dict[str, Argument] = {"second": after.seconds, "shark": number}
    if kind != "stays":
        words["due"] = place(side, goals[number])
    if kind != "lost":
        words["cell"] = place(side, cell)
    if line:
        words.update(line=line, start=place(side, starts[number]))
    last = (SeenStep(line or 0, at, shark) for shark, at in sorted(places))
    says = say(f"divergence.adult.{kind}", **words)
    return Divergence(line, says, (*agreed, *last), (number, cell))
