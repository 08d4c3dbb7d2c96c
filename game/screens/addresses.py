"""Every screen has an address. In the page it is what follows the `#`.

Each part of an address is one screen, and Back leads to the screen of the parts before it:

    (none)  more  open  recent  settings  keys  help  progress  paste  statistics
    daily  daily/DATE  rush  rush/more
    KIND    KIND/new
    editor  editor/KIND  editor/KIND/more  editor/KIND/words  editor/KIND/set  editor/KIND/PAGE-CELL
    CHECK   CHECK/puzzle  CHECK/language  CHECK/examples  CHECK/earlier  CHECK/why  CHECK/more
            CHECK/starter  CHECK/input  check/KIND/CODE
    learn  learn/LESSON  learn/LESSON/more
    pack-ID  pack-ID/more  pack-ID/words  set-NAME-CODE-CODE
    mistakes  mistakes/KIND-KEY  mistakes/KIND-KEY/more
    BOARD   BOARD/watch  BOARD/watch-DEPTH  BOARD/replay  BOARD/review  BOARD/ghost
            BOARD/lines  BOARD/more  BOARD/share  BOARD/tools  BOARD/answer  BOARD/answer-NUMBER
            BOARD/answer-NUMBER/KIND-KEY  BOARD/code  BOARD/code/more

A BOARD is `KIND/NUMBER` for a level, a share code, or `pack-ID-NUMBER` for one board of a file.
The last is shown as `CODE-pack-ID-NUMBER`, so that it also opens where that file is not kept.
`ghost-CODE` is a BOARD too, whose moves are a friend's game to beat.
`pack-ID` is a set that is kept here, and `set-…` a link that holds a whole one.
CHECK is `check`, or `check/KIND` once the puzzle has been chosen.
People keep links, so an address never changes its meaning.
"""

MENU = ""
OPEN, RECENT, SETTINGS, KEYS, HELP = "open", "recent", "settings", "keys", "help"
DAILY, EDITOR, MISTAKES, PROGRESS, PASTE = "daily", "editor", "mistakes", "progress", "paste"
CHECK, LEARN, RUSH, STATISTICS = "check", "learn", "rush", "statistics"
# These follow another address.
NEW, MORE, WORDS, CODE = "new", "more", "words", "code"
WATCH, REPLAY, REVIEW, LINES, ANSWER = "watch", "replay", "review", "lines", "answer"
PUZZLE, LANGUAGE, EXAMPLES, EARLIER, WHY = "puzzle", "language", "examples", "earlier", "why"
STARTER, INPUT = "starter", "input"
PACK, SET, GHOST, SHARE, TOOLS = "pack", "set", "ghost", "share", "tools"
VARIABLE = "variable"


def under(address: str, part: str, detail: int | str | None = None) -> str:
    return f"{address}/{part}" if detail is None else f"{address}/{part}-{detail}"


def level(kind: str, index: int) -> str:
    return f"{kind}/{index + 1}"


def check(kind: str | None) -> str:
    return under(CHECK, kind) if kind else CHECK


def is_check(address: str) -> bool:
    return address.partition("/")[0] == CHECK


def pack(id: str) -> str:
    return f"{PACK}-{id}"


def in_pack(id: str, index: int) -> str:
    return f"{PACK}-{id}-{index + 1}"


def way_to(address: str) -> list[str]:
    """The addresses from the menu to this one, for somebody who arrives by a link."""
    parts = [part for part in address.split("/") if part]
    way = ["/".join(parts[:count]) for count in range(1, len(parts) + 1)]
    return [MENU, *[LEARN] * (parts[:1] in ([CHECK], [MISTAKES])), *way]
