"""Somebody's own words, made safe to show and to write on one line."""

import re

# Control characters, marks that reorder text, and halves of characters that no font can draw.
UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
BREAKS = re.compile("[\t-\r\x1c-\x1e\x85\u2028\u2029]")


def plain(text: str) -> str:
    return UNSHOWABLE.sub("", BREAKS.sub(" ", text)).strip()
