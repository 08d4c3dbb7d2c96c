"""Bytes to text, whichever editor or shell saved them."""

import codecs

from game.core.message import GameError, say
from game.core.work import Work

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 2**20
CHUNK = 2**16  # decoded between two yields
SAMPLE = 4096  # enough of a file to tell what it is

# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
UTF_16 = ("utf-16-le", "utf-16-be")
# Office files old and new (Hangul Word Processor's too), PDF and rich text.
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
PADDING = "\0\x1a"  # left at the very end by clipboards and by DOS tools


def decoding(content: bytes | str) -> Work[str]:
    """The text of a file, with `\\n` for every line end."""
    if len(content) > MAX_BYTES:
        raise GameError(say("boards.too_big", most=MAX_MEGABYTES))
    text = content if isinstance(content, str) else (yield from transcribing(content))
    text = text.rstrip(PADDING)
    if "\0" in text:
        raise GameError(say("boards.not_text"))
    for end in LINE_ENDS:
        text = text.replace(end, "\n")
        yield
    return text


def transcribing(data: bytes) -> Work[str]:
    if data.startswith(DOCUMENTS):
        raise GameError(say("boards.document"))
    for encoding in encodings(data):
        decoder, parts = codecs.getincrementaldecoder(encoding)(), []
        try:
            for start in range(0, len(data), CHUNK):
                parts.append(decoder.decode(data[start : start + CHUNK]))
                yield
            return "".join(parts) + decoder.decode(b"", final=True)
        except UnicodeDecodeError:
            continue
    if any(byte < ord("\t") for byte in data[:SAMPLE].rstrip(b"\0")):
        raise GameError(say("boards.not_text"))
    # Some other code page: its letters may come out wrong, but its digits are those of ASCII.
    return data.decode("cp1252", "replace")


def encodings(data: bytes) -> list[str]:
    """What the file may be in, likeliest first."""
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return [encoding]
    sample = data[:SAMPLE].rstrip(b"\0")
    if b"\0" in sample:  # as in every space of UTF-16, and in no other text
        order = max(UTF_16, key=lambda encoding: digits_and_spaces(sample, encoding))
        if digits_and_spaces(sample, order) > len(sample) // 20:
            return [order]
    return ["utf-8", "cp949"]


def digits_and_spaces(sample: bytes, encoding: str) -> int:
    return sum(it.isdecimal() or it.isspace() for it in sample.decode(encoding, "ignore"))
