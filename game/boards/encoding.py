"""The reader's first step: bytes to text, whichever editor or shell saved them."""

import re
from math import inf

from game.core.message import GameError, say

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252"]
# Office files old and new (Hangul Word Processor's too), PDF and rich text.
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
PADDING = "\0\x1a"  # left at the very end by clipboards and by DOS tools
# Numbers side by side, at one byte to a character and at two.
NARROW, WIDE = rb"\d[ ,;\t]{1,9}\d{1,9}[ ,;\]\r\n]", rb"\d\0[ ,;\t\r\n]\0"


def decode(data: bytes) -> str | None:
    """The text, or None if it is in no encoding that we know."""
    if b"\0" not in data.rstrip(b"\0"):
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            pass
    # It takes longer to import than all the rest of `solve`, and UTF-8 does not need it.
    from charset_normalizer import from_bytes

    # Rows of numbers and symbols are what it calls a mess, so no amount of that may count.
    fits = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf)
    # Nearly any bytes fit Windows-1252, and full-width digits would be lost in it.
    best = next((it for it in fits if it.encoding == "cp949" and b"\0" not in data), fits.best())
    return None if best is None else str(best).removeprefix("\ufeff")


def level_text(content: bytes | str) -> str:
    """The text of a level file, or a GameError that says why it has none."""
    if isinstance(content, bytes):
        if content.startswith(DOCUMENTS):
            raise GameError(say("boards.document"))
        refuse_two_encodings(content)
    text = content if isinstance(content, str) else decode(content)
    if text is None or "\0" in (text := text.rstrip(PADDING)):
        raise GameError(say("boards.not_text"))
    return text


def refuse_two_encodings(data: bytes) -> None:
    """PowerShell's `>>` adds UTF-16 to any file. One half would be decoded as nonsense."""
    wide = b"\0" in data and re.search(WIDE, data)
    if wide and (narrow := re.search(NARROW, data)):
        line = data.count(b"\n", 0, max(wide.start(), narrow.start())) + 1
        raise GameError(say("boards.two_encodings", line=line))
