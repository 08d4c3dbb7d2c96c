"""Somebody's own words, made safe to show and to write on one line."""

BREAKS = "\t\n\v\f\r\x1c\x1d\x1e\x85\u2028\u2029"
CONTROLS = (*range(0x20), *range(0x7F, 0xA0), 0xFEFF)
REORDERING = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
HALF_CHARACTERS = range(0xD800, 0xE000)

TIDY: dict[int, str | None] = dict.fromkeys((*CONTROLS, *REORDERING, *HALF_CHARACTERS))
TIDY.update(dict.fromkeys(map(ord, BREAKS), " "))


def plain(text: str) -> str:
    return (text if text.isprintable() else text.translate(TIDY)).strip()
