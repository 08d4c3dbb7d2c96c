"""Measures and draws a line of text, at any size and in any script that the system can draw.

pygame's fonts come in whole sizes and bend their letters to the pixel grid, so their widths do
not grow in line with the size, as a browser's do. A line is therefore measured at one large size,
drawn larger than it is needed, and shrunk to fit that measure exactly.
"""

import math
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype
from pygame import Surface

from game.desktop.pictures import blank
from game.desktop.system import fixed_width_font, system_fonts
from game.fonts import font_file
from game.ui.ops import Font

MEASURING_SIZE = 1000
DRAWING_SIZES = (32, 48, 72, 108, 162, 243)
OVERSAMPLING = 2
ASCENT, DESCENT = 1.1, 0.4  # the room above and below the baseline, in ems
LONGEST_LINE = 400  # characters. No window shows more, and a surface cannot be endlessly wide.


class FontFile:
    """One font file."""

    def __init__(self, file: Path, bold: bool = False) -> None:
        self._file = file
        self._glyphs = pygame.freetype.Font(file, 12)
        self._sizes: dict[int, pygame.Font] = {}
        self._thicken = bold and "bold" not in self._glyphs.style_name.lower()

    def has(self, character: str) -> bool:
        return self._glyphs.get_metrics(character)[0] is not None

    def at(self, size: int) -> pygame.Font:
        if size not in self._sizes:
            self._sizes[size] = pygame.Font(self._file, size)
        return self._sizes[size]

    def width(self, text: str) -> float:
        """In ems."""
        return self.at(MEASURING_SIZE).size(text)[0] / MEASURING_SIZE

    def mask(self, text: str, size: float, width: int) -> Surface:
        large = next((it for it in DRAWING_SIZES if it >= OVERSAMPLING * size), DRAWING_SIZES[-1])
        font, ratio = self.at(large), large / size
        above, below = math.ceil(size * ASCENT), math.ceil(size * DESCENT)
        letters = font.render(text, True, "white")
        top = round(above * ratio) - font.get_ascent()
        sheet = blank(letters.width, round(above * ratio) + round(below * ratio))
        for shift in range(1 + large // 24 if self._thicken else 1):
            sheet.blit(letters, (shift, top))
        return pygame.transform.smoothscale(sheet.premul_alpha_ip(), (width, above + below))


class Typefaces:
    def __init__(self) -> None:
        pygame.font.init()
        pygame.freetype.init()
        self._own: dict[Font, FontFile] = {}
        self._found: dict[bool, list[FontFile]] = {False: [], True: []}
        self._not_yet_found = {bold: system_fonts(bold) for bold in self._found}
        self._face_for = lru_cache(maxsize=4096)(self._find_face)
        self._ems = lru_cache(maxsize=4096)(self._measure_ems)

    def measure(self, text: str, font: Font, size: float) -> float:
        shown = text[:LONGEST_LINE]
        return self._ems(shown, font) * size * len(text) / len(shown) if text else 0

    def draws_hangul(self) -> bool:
        return self._face_for("한", "regular").has("한")

    def mask(self, text: str, font: Font, size: float) -> Surface:
        """A line in white, with its baseline `baseline(size)` pixels from the top."""
        text = text[:LONGEST_LINE]
        height = baseline(size) + math.ceil(size * DESCENT)
        line = blank(math.ceil(self.measure(text, font, size)) + 1, height)
        x = 0.0
        for face, run in self._runs(text, font):
            left, x = round(x), x + face.width(run) * size
            if round(x) > left:
                piece = face.mask(run, size, round(x) - left)
                line.blit(piece, (left, 0), None, pygame.BLEND_RGBA_MAX)
        return line

    def _measure_ems(self, text: str, font: Font) -> float:
        return sum(face.width(run) for face, run in self._runs(text, font))

    def _runs(self, text: str, font: Font) -> Iterator[tuple[FontFile, str]]:
        for face, run in groupby(drawable(text), lambda it: self._face_for(it, font)):
            yield face, "".join(run)

    def _find_face(self, character: str, font: Font) -> FontFile:
        if font not in self._own:
            self._own[font] = code_face() if font == "code" else FontFile(font_file(font))
        own = self._own[font]
        if character.isascii() or own.has(character):  # asking loads the glyph, which is slow
            return own
        return next(
            (it for it in self._fallbacks(font in ("bold", "display")) if it.has(character)), own
        )

    def _fallbacks(self, bold: bool) -> Iterator[FontFile]:
        yield from self._found[bold]
        for file in self._not_yet_found[bold]:
            try:
                face = FontFile(file, bold)
            except (OSError, pygame.error):
                continue
            self._found[bold].append(face)
            yield face


def code_face() -> FontFile:
    with suppress(OSError, pygame.error):
        return FontFile(fixed_width_font())
    return FontFile(font_file("regular"))


def baseline(size: float) -> int:
    return math.ceil(size * ASCENT)


def drawable(text: str) -> str:
    """Composed, since macOS names files in loose Hangul letters, and with no control codes."""
    if text.isascii() and text.isprintable():
        return text
    stand_ins = {"Cc": " ", "Zl": " ", "Zp": " ", "Cf": "", "Cs": "?", "Cn": "?"}
    composed = unicodedata.normalize("NFC", text)
    return "".join(stand_ins.get(unicodedata.category(it), it) for it in composed)
