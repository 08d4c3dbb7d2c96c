import array
import math
import wave
from itertools import pairwise

import pytest

from game.files import bundled
from tools import sounds

FOLDER = bundled("assets/sounds")
FULL = 32767


def samples(path):
    with wave.open(str(path)) as file:
        return [it / FULL for it in array.array("h", file.readframes(file.getnframes()))]


def largest_step(track):
    """A click is a step in the wave. Repeated differences flatten tones, and leave the steps."""
    track = [0] * 16 + track + [0] * 16
    for _ in range(16):
        track = [after - before for before, after in pairwise(track)]
    return max(map(abs, track)) / math.comb(15, 7)


@pytest.mark.parametrize("name", sounds.SOUNDS)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    track = samples(FOLDER / f"{name}.wav")
    peak = max(map(abs, track))
    assert 0.08 < peak < 0.5  # so that two at once do not clip either
    assert max(map(abs, track[:4] + track[-16:])) < 0.002
    assert largest_step(track) < 0.01
    assert largest_step(track[: track.index(max(track))]) > 0.05  # cut off, it would click


def test_the_shipped_sounds_are_small_and_are_what_the_script_makes(tmp_path):
    sounds.write_sounds(tmp_path)
    shipped = sorted(FOLDER.glob("*.wav"))
    assert [it.name for it in shipped] == sorted(it.name for it in tmp_path.iterdir())
    assert sum(it.stat().st_size for it in shipped) < 180_000
    for file in shipped:
        made = zip(samples(file), samples(tmp_path / file.name), strict=True)
        assert max(abs(old - new) for old, new in made) < 2 / FULL  # sin's last digit may differ
