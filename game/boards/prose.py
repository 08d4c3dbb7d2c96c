"""Finds long stretches of plain sentences, so that they are passed over in one step."""

import re

from game.boards import comments, labels

# Words, with no digit and no /* or */ among them.
WORDS = r"(?> [^\d\n/]*+ (?: (?<![*\s\d]) / (?![*]) [^\d\n/]*+ )* )"
# A number in a sentence follows a word, or else starts the line and has a word after it.
NUMBER = r"""
    (?: (?<=[^\W\d]) | (?<=[^\W\d][ (]) | (?<=[^\W\d][,.\ ][ (]) | (?<=\n)(?=\d++\.?\ [^\W\d]) )
    \d++ (?:[.,:]\d++)?
"""
FAR_FROM_THE_NEXT = r"(?! [^\w\n]*+ [^\s\d]*+ [^\w\n]*+ \d )"
# No line of these can be a field, a row or a stated answer, nor is any mostly numbers.
PROSE = re.compile(
    rf"""
    (?> \n*+ (?! [^\w\n]*+ (?i:{"|".join(labels.FIELDS)}) [^\S\n]*+ : )
        (?= [^\w\n]*+ [^\W\d] [^\d\n]*+ \n | (?: [^\w\n]*+ [\d.,:]*+ [^\w\n]*+ [^\W\d]++ ){{6}} )
        {WORDS} (?: {NUMBER} {WORDS} ){{0,2}} (?: {NUMBER} {FAR_FROM_THE_NEXT} {WORDS} )* \n
    )+
    """,
    re.VERBOSE,
)
SHORTEST = 160  # characters; less is not worth a shortcut
LONGEST = 2**15  # in one step
LINES_TO_A_TITLE = 8


def end_of(text: str, start: int) -> int:
    """Where the prose that begins at `start` ends."""
    found = PROSE.match(text, start, start + LONGEST)
    end = found.end() if found else start
    code = text.find("SHK", start, end)
    return end if code < 0 else code + 1


def last_caption(prose: str) -> str:
    lines = reversed(prose.rsplit("\n", LINES_TO_A_TITLE)[-LINES_TO_A_TITLE:])
    captions = (labels.caption(line.lstrip(comments.MORE_MARKERS)) for line in lines)
    return next(filter(None, captions), "")
