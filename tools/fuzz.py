"""Feeds damaged input to the level reader or the share-code decoder, and reports what breaks.

python -m tools.fuzz reader --minutes 10
python -m tools.fuzz share --minutes 10 --seed 2
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable

from game.boards import share
from game.boards.level import Level
from game.boards.reader import read
from game.boards.writer import write_level
from game.core.catalogue import Catalogue
from game.core.dice import Dice
from game.core.message import LANGUAGES, GameError, Message
from game.files import DiskBundle
from game.rules.board import Board
from tests.boards.forms import any_form
from tests.boards.notations import NOTATIONS, any_board, any_reef, saved

CATALOGUES = [Catalogue(DiskBundle(), language) for language in LANGUAGES]
SLOW = 0.5  # seconds of CPU for one small input: a sign of backtracking
SPLINTERS = (
    *"0123456789 \n\t,;|[](){}#\"'-.:=>O\0\u00a0\u200b\u2028\ud800²٣답",
    *('" + "', '",', "`n", "9E+00", "#REF!"),
    *("/*", "*/", "//", '"""', "\\n", "<br>", "]]", "[[", "-1", "64", "65", "\n\n", "9" * 5000),
    *(
        "\n2\n",
        "\n4\n",
        "\n8\n",
        "\n0\n",
        "\n4 4\n",
        "\n9 0\n",
        "\n4 4 1\n",
        "\n1 2 3 4\n",
        "\n-1\n",
        "\n[0, 1],\n",
        "SHK",
        "https://a/#",
    ),
    *(
        "\n# title: ",
        "\n# note: ",
        "\nOutput 1\n",
        "\nanswer: 3\n",
        "\n예제 출력\n",
        "-> 7",
        "\nA\n",
    ),
)


def mangled(dice: Dice, text: str) -> str:
    for _ in range(dice.pick((1, 1, 2, 4, 16))):
        start = dice.below(len(text) + 1)
        end = start + dice.pick((0, 0, 1, 1, 2, 10, 100))
        copied = text[(source := dice.below(len(text) + 1)) : source + dice.below(60)]
        patch = dice.pick(("", copied, dice.pick(SPLINTERS), dice.pick(SPLINTERS)))
        repeats = dice.pick((3, 50, 2000)) if len(patch) < 20 and dice.chance(0.03) else 1
        text = text[:start] + patch * repeats + text[end:]
    return text


def flipped(dice: Dice, data: bytes) -> bytes:
    start = dice.below(len(data) + 1)
    noise = bytes(dice.below(256) for _ in range(dice.pick((0, 1, 1, 2, 30))))
    return data[:start] + noise + data[start + dice.pick((0, 1, len(noise), len(data))) :]


def any_kind(dice: Dice) -> Board:
    return any_reef(dice) if dice.chance(1 / 3) else any_board(dice)


def any_level(dice: Dice) -> Level:
    board = any_kind(dice)
    moves = tuple(dice.below(board.side**2) for _ in range(dice.pick((0, 1, 30))))
    return Level(board, dice.pick(("", "Reef 2", "상어", mangled(dice, "title"))), moves=moves)


def spell(message: Message) -> None:
    for catalogue in CATALOGUES:
        catalogue.spell(message).encode()


def try_reader(dice: Dice) -> None:
    notations = [dice.pick(list(NOTATIONS.values())) for _ in range(dice.pick((0, 1, 1, 2, 3)))]
    text = "".join(notation(any_kind(dice)) for notation in notations)
    text = mangled(dice, text + any_form(dice, any_kind(dice)) * dice.chance(0.3))
    content: bytes | str = text
    if dice.chance(0.3):
        content = flipped(dice, saved(dice, text.replace("\ud800", "")))
    pack = read(content)
    assert pack.levels
    for warning in pack.warnings:
        spell(warning)
    for level in pack.levels:
        try:
            again = read(write_level(level).encode())
        except GameError as error:
            raise AssertionError("a level that was read cannot be read back") from error
        assert again == ((level,), ())


def try_share(dice: Dice) -> None:
    code = share.encode(any_level(dice))
    if dice.chance(0.3):
        assert share.decode(mangled(dice, code)) == share.decode(code)
        return
    # A good checksum on bad content reaches the code behind the checksum.
    level = share.decode(share.seal(flipped(dice, share.unseal(code))))
    assert all(0 <= move < level.board.side**2 for move in level.moves)
    assert read(write_level(level)).levels == (level._replace(moves=()),)


TARGETS = {"reader": try_reader, "share": try_share}


def outcome(target: Callable[[Dice], None], case: int) -> str:
    """How one case ended: accepted, or the key of its error. Any other exception is a bug."""
    try:
        target(Dice(case))
    except GameError as error:
        spell(error.message)
        cause = error.message.arguments.get("cause")
        return cause.key if isinstance(cause, Message) else error.message.key
    return "accepted"


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0, help="the number of the first case")
    options = parser.parse_args()
    tally: Counter[str] = Counter()
    case, deadline = options.seed, time.monotonic() + 60 * options.minutes
    while not tally or time.monotonic() < deadline:
        started = time.process_time()
        try:
            tally[outcome(TARGETS[options.target], case)] += 1
            assert time.process_time() - started < SLOW, "too slow"
        except Exception:
            tally["FAILED"] += 1
            print(f"--seed {case} --minutes 0 fails:", traceback.format_exc(), flush=True)
        case += 1
    print(f"{case - options.seed} cases in {time.process_time():.0f} s of CPU")
    for name, count in tally.most_common():
        print(f"{count:9} {name}")
    return 1 if tally["FAILED"] else 0


if __name__ == "__main__":
    sys.exit(main())
