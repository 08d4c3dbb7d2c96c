"""Tells the comments of a line from the rest, in any common language."""

import re

SPREADSHEET_ERROR = r"\#(?:N/A|[A-Z][A-Z/0]{2,6}[!?]|\#++[,;\t]\d)"  # #REF!, or ### if too narrow
MARKER = re.compile(
    rf"""
      ^ \s*+ (?: (?!{SPREADSHEET_ERROR}) \# | % | --\s )
    | (?<=\d) //
    | (?<![^\s;,}}\])])  # not inside a word, as in a link or in levels/*.txt
      (?: (/\*) | // | <- | (?!{SPREADSHEET_ERROR}) \# (?!\d) )  # nor in Case #1
    """,
    re.VERBOSE,
)
MAY_HAVE_MARKER = re.compile(r"[#%/<-]")
MORE_MARKERS = "#/%* \t"


def split(line: str, inside: bool) -> tuple[str, str, bool]:
    """What is outside the comments, what is in them, and whether a /* is left open."""
    if not inside and not MAY_HAVE_MARKER.search(line):
        return line, "", False
    live, comment, start = [], [], 0
    while True:
        if inside:
            end = line.find("*/", start)
            if end < 0:
                comment.append(line[start:])
                break
            comment.append(line[start:end])
            inside, start = False, end + len("*/")
        marker = MARKER.search(line, start)
        live.append(line[start : marker.start() if marker else None])
        if not marker:
            break
        if not marker[1]:
            comment.append(line[marker.end() :])
            break
        inside, start = True, marker.end()
    # A comment may have a remark of its own: `// 9 0 5 // the shark`.
    first = MARKER.split(" ".join(comment).lstrip(MORE_MARKERS), maxsplit=1)[0]
    return " ".join(live), first, inside
