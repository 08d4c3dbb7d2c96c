"""Bytes to text, whichever editor or shell saved them."""

import codecs
import re
from collections.abc import Iterator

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
USUAL = ("utf-8", "cp949")  # the second is Korean Windows' code page
UTF_16 = ("utf-16-le", "utf-16-be")
# Office files old and new (Hangul Word Processor's too), PDF and rich text.
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
# Bytes that UTF-16 has no use for, and that any board has at one byte to a character.
NARROW = rb"\r\n|[0-9][ ,;\t] ?[0-9][ ,;\t\n\]]|[ :][0-9]{1,9}\n|[ -~]\n\Z"
PADDING = "\0\x1a"  # left at the very end by clipboards and by DOS tools


def decoding(content: bytes | str) -> Work[str]:
    """The text of a file, with `\\n` at the end of every line."""
    if len(content) > MAX_BYTES:
        raise GameError(say("boards.too_big", most=MAX_MEGABYTES))
    text = content if isinstance(content, str) else (yield from transcribing(content))
    text = text.rstrip(PADDING)
    if "\0" in text:
        raise GameError(say("boards.not_text"))
    for end in LINE_ENDS:
        text = text.replace(end, "\n")
        yield
    return text if text.endswith("\n") else text + "\n"


def transcribing(data: bytes) -> Work[str]:
    if data.startswith(DOCUMENTS):
        raise GameError(say("boards.document"))
    texts = []
    for part in appended(data):
        yield
        text = yield from trying(part, marked(part) or unmarked_utf_16(part) or USUAL)
        if text is None:
            if any(byte < ord("\t") for byte in part[:SAMPLE].rstrip(b"\0")):
                raise GameError(say("boards.not_text"))
            # Some other code page: its letters may come out wrong, but its digits are ASCII's.
            text = part.decode("cp1252", "replace")
        texts.append(text)
    return "".join(texts)


def appended(data: bytes) -> Iterator[bytes]:
    """The parts of a file that is UTF-16 only in places, as `>>` leaves one on Windows.

    Empty parts come between them while it searches.
    """
    length = len(data.rstrip(b"\0"))
    done = at = 0
    search = re.compile(NARROW).search if data.find(b"\0", 0, length) >= 0 else None
    while search and at < length:
        if not (found := search(data, at, at + CHUNK)):
            at += CHUNK - SAMPLE  # the windows overlap
            yield b""
            continue
        start = data.rfind(b"\0", 0, found.start()) + 1
        at = data.find(b"\0", found.start(), length)
        if at < 0:
            at = end = len(data)
        else:  # the zero is half of a character, and others such as Hangul may come before it
            line = max(start, data.rfind(b"\n", start, at - 1) + 1)
            end = at - 1 if data[line : at - 1].isascii() else line
        yield from (data[done:start], data[start:end])
        done = end
    yield data[done:]


def trying(data: bytes, encodings: tuple[str, ...]) -> Work[str | None]:
    """The text in the first of these encodings that fits."""
    for encoding in encodings:
        decoder, parts = codecs.getincrementaldecoder(encoding)(), []
        try:
            for start in range(0, len(data), CHUNK):
                parts.append(decoder.decode(data[start : start + CHUNK]))
                yield
            return ("".join(parts) + decoder.decode(b"", final=True)).removeprefix("\ufeff")
        except UnicodeDecodeError:
            continue
    return None


def marked(data: bytes) -> tuple[str, ...]:
    """The encoding that a byte-order mark names, if there is one."""
    return next(((encoding,) for mark, encoding in MARKS.items() if data.startswith(mark)), ())


def unmarked_utf_16(data: bytes) -> tuple[str, ...]:
    sample = data[:SAMPLE].rstrip(b"\0")
    if b"\0" not in sample:  # there is one in every space of UTF-16, and in no other text
        return ()
    order = max(UTF_16, key=lambda encoding: digits_and_spaces(sample, encoding))
    return (order,) if digits_and_spaces(sample, order) > len(sample) // 20 else ()


def digits_and_spaces(sample: bytes, encoding: str) -> int:
    return sum(it.isdecimal() or it.isspace() for it in sample.decode(encoding, "ignore"))
