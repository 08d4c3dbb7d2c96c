"""Synthesises the game's sounds: `python tools/sounds.py` rewrites `assets/sounds/`.

Every sound is a few soft notes of one pentatonic scale, so any two that overlap still agree.
"""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 16_000  # samples a second: ample for the highest overtone here
ATTACK = 0.006  # seconds for a note to swell; any faster is heard as a click

# A timbre is its overtones: each a multiple of the pitch, and a share of the loudness.
Timbre = tuple[tuple[float, float], ...]
BUBBLE: Timbre = ((1, 1),)
WOOD: Timbre = ((1, 0.8), (2, 0.15), (3, 0.05))
CHIME: Timbre = ((1, 0.8), (2, 0.14), (4, 0.06))

C3, G3, C4, E4, G4, A4 = 130.81, 196.00, 261.63, 329.63, 392.00, 440.00
C5, D5, E5, G5, A5, C6, E6 = 523.25, 587.33, 659.26, 783.99, 880.00, 1046.50, 1318.51


class Note(NamedTuple):
    start: float  # seconds
    length: float
    pitch: float  # hertz
    loudness: float
    timbre: Timbre
    bend: float = 1  # what the pitch is multiplied by, by the note's end


def run_of(pitches: list[float], gap: float, ring: float, loudness: float) -> list[Note]:
    return [Note(gap * at, ring, pitch, loudness, CHIME) for at, pitch in enumerate(pitches)]


SOUNDS = {
    "tap": [Note(0, 0.06, E5, 0.2, WOOD)],
    "swim": [Note(0, 0.1, C4, 0.15, BUBBLE, 1.7), Note(0.05, 0.09, G4, 0.08, BUBBLE, 1.6)],
    "bite": [Note(0, 0.08, G4, 0.34, WOOD, 0.45), Note(0.05, 0.13, C5, 0.25, BUBBLE, 1.9)],
    "grow": [Note(0, 0.4, G3, 0.16, WOOD, 2), *run_of([G4, C5, E5, G5], 0.06, 0.28, 0.18)],
    "chase": [
        Note(0, 0.12, C4, 0.32, WOOD, 0.5),
        Note(0.04, 0.3, G4, 0.16, BUBBLE, 3),
        *run_of([E5, A5], 0.09, 0.3, 0.15),
    ],
    "clash": [Note(0, 0.1, E4, 0.24, WOOD, 0.6), Note(0.06, 0.24, D5, 0.13, BUBBLE, 0.5)],
    "undo": [Note(0, 0.09, D5, 0.16, BUBBLE, 0.8), Note(0.06, 0.11, A4, 0.16, BUBBLE, 0.75)],
    "bump": [Note(0, 0.14, G3, 0.34, WOOD, 0.75)],
    "star": [Note(0, 0.3, G5, 0.2, CHIME), Note(0, 0.09, C4, 0.2, WOOD, 0.6)],
    "hint": run_of([A5, E6], 0.09, 0.3, 0.15),
    "end": run_of([G4, E4, C5], 0.13, 0.4, 0.2),
    "win": [*run_of([C5, E5, G5, C6], 0.1, 0.55, 0.21), Note(0.3, 0.55, C4, 0.14, WOOD)],
    "perfect": [
        *run_of([G4, C5, E5, G5, A5, C6], 0.08, 0.45, 0.18),
        *(Note(0.54, 0.75, pitch, 0.1, CHIME) for pitch in (C4, G5, C6, E6)),
        Note(0.54, 0.75, C3, 0.1, WOOD),
    ],
}


def sing(note: Note) -> list[float]:
    count = round(note.length * RATE)
    samples, phase = [], 0.0
    for index in range(count):
        progress = index / count
        swell = math.sin(min(1, index / RATE / ATTACK) * math.pi / 2) ** 2
        # Higher overtones die sooner, as they do in anything struck.
        tone = sum(
            share * math.sin(multiple * phase) * (1 - progress) ** (1.5 + multiple)
            for multiple, share in note.timbre
        )
        samples.append(note.loudness * swell * tone)
        phase += math.tau * note.pitch * note.bend**progress / RATE
    return samples


def mix(notes: list[Note]) -> list[int]:
    """16-bit samples."""
    track = [0.0] * (1 + round(max(note.start + note.length for note in notes) * RATE))
    for note in notes:
        for index, sample in enumerate(sing(note), round(note.start * RATE)):
            track[index] += sample
    return [round(sample * 32767) for sample in track]


def write_sounds(folder: Path) -> None:
    for name, notes in SOUNDS.items():
        samples = mix(notes)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    write_sounds(FOLDER)
