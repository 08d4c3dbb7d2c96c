"""The catalogues agree with each other and with the code, and their colours can be read."""

import re
from string import Formatter

import pytest

from game.core.catalogue import Catalogue
from game.files import DiskBundle
from game.screens.baby.cells import FRONT_GLOW
from game.ui import theme, widgets
from tests.shared import ROOT


class GameOnly(DiskBundle):
    def names(self, folder):
        return [name for name in super().names(folder) if not name.startswith("cli-")]


def fields(entry):
    templates = entry.values() if isinstance(entry, dict) else [entry]
    return {name for it in templates for _, name, _, _ in Formatter().parse(it) if name}


def test_all_that_the_game_says_is_in_korean_too():
    english, korean = (Catalogue(GameOnly(), language).entries for language in ("en", "ko"))
    assert english.keys() - korean.keys() == set()
    assert [
        key
        for key in english
        if fields(korean[key]) - {"count"} != fields(english[key]) - {"count"}
    ] == []


def test_every_key_in_the_code_has_a_sentence():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "game").rglob("*.py"))
    used = set(re.findall(r'\bsay\(\s*"([\w.]+)"', source))
    assert len(used) > 200
    assert used - Catalogue(DiskBundle()).entries.keys() == set()


def blend(over, under):
    alpha = int(over[7:], 16) / 255
    return [
        int(over[n : n + 2], 16) * alpha + it * (1 - alpha)
        for n, it in zip((1, 3, 5), under, strict=True)
    ]


def luminance(rgb):
    linear = [it / 3294.6 if it <= 10 else ((it / 255 + 0.055) / 1.055) ** 2.4 for it in rgb]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


BRIGHTEST_WATER = (0x18, 0x5C, 0x85)  # the surface, under two rays
LIGHT = theme.INK, theme.MUTED, theme.GOLD, theme.MINT, theme.CORAL, theme.LILAC
PAIRS = [
    *((ink, [ground]) for ink in LIGHT for ground in (theme.PANEL, theme.SOLID_PANEL)),
    *((ink, []) for ink in (theme.INK, theme.MUTED, theme.GOLD)),
    *((theme.INK, [fill]) for look in ("plain", "bare") for fill in widgets.FILLS[look]),
    *((theme.DARK, [fill]) for fill in (*widgets.FILLS["primary"], *widgets.SWITCHED_ON, *LIGHT)),
    (theme.GOLD, [theme.BUTTON]),
    (theme.INK, [theme.BADGE]),
    (theme.CORAL, [theme.WALL]),
    (theme.INK, [theme.BASIN, theme.CELL, theme.fade(theme.MINT, FRONT_GLOW)]),
]


@pytest.mark.parametrize(("ink", "grounds"), PAIRS)
def test_text_has_a_contrast_of_four_and_a_half(ink, grounds):
    ground = BRIGHTEST_WATER
    for colour in grounds:
        ground = blend(colour, ground)
    dark, light = sorted((luminance(ground), luminance(blend(ink, ground))))
    assert (light + 0.05) / (dark + 0.05) >= 4.5
