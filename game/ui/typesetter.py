"""Fits text into the room that there is: by wrapping, then shrinking, and at last cutting."""

from collections.abc import Callable
from functools import lru_cache

from game.ui.ops import Font

LEADING = 1.3
SMALLEST = 11
LONGEST = 600  # characters; no screen shows more of one text
ELLIPSIS = "…"

Fitted = tuple[tuple[str, ...], float]  # lines, and their size


class Typesetter:
    def __init__(self, measure: Callable[[str, Font, float], float]) -> None:
        self.width = lru_cache(maxsize=4096)(measure)
        self.wrap = lru_cache(maxsize=512)(self._wrap)
        self.fit = lru_cache(maxsize=1024)(self._fit)

    def _wrap(self, text: str, font: Font, size: float, width: float) -> tuple[str, ...]:
        lines = [""]
        for word in text[:LONGEST].split():
            longer = f"{lines[-1]} {word}".lstrip()
            if self.width(longer, font, size) <= width:
                lines[-1] = longer
                continue
            if not lines[-1]:
                lines.pop()
            while word:
                fitting = max(1, self._fitting(word, font, size, width))
                lines.append(word[:fitting])
                word = word[fitting:]
        return tuple(lines)

    def _fit(self, text: str, font: Font, size: float, width: float, most: float) -> Fitted:
        """Lines that are at most `width` wide and, together, `most` high (0 for one line)."""
        smallest = min(size, max(SMALLEST, round(size * 0.62)))
        while True:
            lines = self.wrap(text, font, size, width)
            room = max(1, int(most / (size * LEADING)))
            # A word is broken only if shrinking cannot make it fit.
            whole = " ".join(lines) == " ".join(text[:LONGEST].split())
            if len(lines) <= room and (whole or size <= smallest):
                return lines, size
            if size <= smallest:
                break
            size -= 1
        last = " ".join(lines[room - 1 : room + 1])
        spare = width - self.width(ELLIPSIS, font, size)
        last = last[: self._fitting(last, font, size, spare)].rstrip() + ELLIPSIS
        return (*lines[: room - 1], last), size

    def _fitting(self, text: str, font: Font, size: float, width: float) -> int:
        """How many characters from the start fit."""
        low, high = 0, len(text)
        while low < high:
            middle = (low + high + 1) // 2
            if self.width(text[:middle], font, size) <= width:
                low = middle
            else:
                high = middle - 1
        return low
