"""The moments that a picture of a solution shows, when there is no room for them all.

A beat with a sound is an event, such as a meal or a meeting. The rest give way to those.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.engine.timeline import Moment
from game.problems.beat import Beat
from game.rules.board import Board

Beats = Sequence[Beat[Board]]

OPENING = 4  # beats that count as events, so that a viewer sees how the game goes


def frames(beats: Beats, tick: float, most: int) -> list[Moment[Board]]:
    """From the start to the end, one for each `tick` seconds. A long game is played faster."""
    lengths = [beat.quick.seconds if beat.quick else beat.seconds for beat in beats]
    loud = [bool(beat.sound) or index < OPENING for index, beat in enumerate(beats)]
    events = sum(length for length, is_loud in zip(lengths, loud, strict=True) if is_loud)
    lulls, room = sum(lengths) - events, tick * (most - 1)
    for_events = min(events, max(room / 2, room - lulls))
    shares = {True: for_events / events, False: min(1, (room - for_events) / (lulls or 1))}
    starts = [0, *accumulate(it * shares[key] for it, key in zip(lengths, loud, strict=True))]

    def moment(time: float) -> Moment[Board]:
        index = bisect(starts, time) - 1
        progress = (time - starts[index]) / (starts[index + 1] - starts[index])
        return Moment(beats[index], progress, quick=True)

    shown = [moment(count * tick) for count in range(int(starts[-1] / tick))]
    return [*shown, Moment(beats[-1], quick=True)]


def stills(beats: Beats, keys: Sequence[int], most: int) -> list[int]:
    """Of the beats at `keys`, the first and those that lead to events, then others in between."""
    spans = pairwise([*keys, len(beats)])
    eventful = {key for key, end in spans if any(beat.sound for beat in beats[key:end])}
    chosen = spread(sorted({*keys[:1], *eventful}), most)
    others = [key for key in keys if key not in chosen]
    return sorted(chosen + spread(others, most - len(chosen)))


def spread(items: Sequence[int], most: int) -> list[int]:
    """Evenly, from the first to the last."""
    count = min(len(items), most)
    return [items[step * (len(items) - 1) // max(count - 1, 1)] for step in range(count)]
