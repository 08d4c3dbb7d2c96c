"""The quick way through the commonest file: boards as the judge writes them, a blank line apart."""

from game.boards.format import CellError, formats
from game.boards.level import MAX_BOARDS, Level, Pack
from game.core.work import Work

LONGEST_BOARD = 2**14  # characters
NUMBERS = {str(number): number for number in range(1001)}  # twice as quick as int()


def clean_pack(text: str) -> Work[Pack | None]:
    """What the whole reader would give, or None at the first thing that needs it."""
    levels: list[Level] = []
    forms, value, start = formats(), NUMBERS.__getitem__, 0
    while start < len(text):
        end = text.find("\n\n", start, start + LONGEST_BOARD)
        end = len(text) - 1 if end < 0 else end
        if end - start > LONGEST_BOARD or len(levels) == MAX_BOARDS:
            return None
        try:
            lines = [tuple(map(value, line.split())) for line in text[start:end].split("\n")]
        except KeyError:
            return None
        for form in forms:
            try:
                levels.append(Level(form.parse(lines)))
                break
            except CellError:
                continue
        else:
            return None
        start = end + 2
        yield
    return Pack(tuple(levels))
