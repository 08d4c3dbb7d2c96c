"""Random boards, and the ways in which people write them down."""

import json
import pprint
import re
from collections.abc import Callable

from game.boards.writer import write
from game.core.dice import Dice
from game.problems import problem_of
from game.rules import adult, baby, teen
from game.rules.board import Board


def any_board(dice: Dice, kind: str | None = None, side: int | None = None) -> Board:
    """A sea or an aquarium."""
    kind = kind or dice.pick(("teen", "baby"))
    fullness = dice.pick((0.2, 0.6, 1))
    if kind == "teen":
        side = side or dice.pick(teen.SIDES)
        numbers = enumerate(dice.shuffled(range(1, side**2 + 1)))
        fish = {
            cell: (n, dice.below(8)) for cell, n in numbers if not cell or dice.chance(fullness)
        }
        return teen.new_board(side, fish)
    side = side or dice.pick(baby.SIDES if dice.chance(0.05) else range(2, 13))
    grid = [dice.pick(baby.FISH_SIZES) * dice.chance(fullness) for _ in range(side**2)]
    grid[dice.below(side**2)] = baby.SHARK_MARK
    return baby.new_board(side, grid)


def any_reef(dice: Dice, side: int | None = None, count: int | None = None) -> Board:
    """Small sides and counts are likely, since their parts are the most alike."""
    side = side or dice.pick(adult.SIDES if dice.chance(0.05) else range(2, 7))
    count = count or min(side**2, dice.pick((2, 2, 3, 4, 4, 5, 7, 9, 12)))
    grid = dice.shuffled([*range(1, count + 1)] + [0] * (side**2 - count))
    orders = [[tuple(dice.shuffled(range(4))) for _ in range(4)] for _ in range(count)]
    facings, scent_seconds = (
        [dice.below(4) for _ in orders],
        dice.pick((1, 2, 3, 4, 9, 9, 30, 1000)),
    )
    return adult.new_board(side, scent_seconds, grid, facings, list(map(tuple, orders)))


def rows(board):
    """All the lines that a board cannot do without."""
    return problem_of(board.kind).format.write(board)[board.kind == "baby" :]


def cells(board):
    """Rows of cells, where a sea's cell is a pair."""
    if board.kind != "teen":
        return rows(board)
    return [list(zip(row[::2], row[1::2], strict=True)) for row in rows(board)]


def table(board, between=" ", before="", after=""):
    lines = write(board).splitlines()
    return "".join(before + between.join(line.split()) + after + "\n" for line in lines)


def sizeless(board, between=" ", before="", after=""):
    return "".join(before + between.join(map(str, row)) + after + "\n" for row in rows(board))


def markdown_table(board):
    head, *body = sizeless(board, " | ", "| ", " |").splitlines(keepends=True)
    return head + "|---" * len(rows(board)[0]) + "|\n" + "".join(body)


def braces(text):
    return text.translate(str.maketrans("[]()", "{}{}"))


def full_width(text):
    return "".join(chr(ord(it) + 0xFEE0) if it.isdigit() else it for it in text)


CPP = """#include <bits/stdc++.h>
using namespace std;
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {
    0, -1, -1, -1, 0, 1, 1, 1
};
int step[4][2] = {
    {0, 1},
    {1, 0},
    {0, -1},
    {-1, 0}
};
int sea[4][4], answer = 0;  // 4 x 4
int main() {
    for (int i = 0; i < 16; i++) cin >> a >> b;
    q.push({0, 0});
    dfs(0, 0, 0);
    return 0;
}
"""
JAVA = """import java.util.*;
public class Main {
    static int[][] d = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    static int[] next = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    /** Problem 16236, 2 seconds. */
    public static void main(String[] args) {
        int size = 2, eaten = 0;
        q.add(new int[] {0, 0, 0});
    }
}
"""
PYTHON = """import sys
from collections import deque
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
dx, dy = [-1, 0, 0, 1], [0, -1, 1, 0]
size, eaten, time = 2, 0, 0
ans = 0
q = deque([(0, 0, 0)])
half = n // 2
WIDE, HIGH = 64, 24
LEFT, TOP = 8, 8
for i in range(1, 17):
    go(0, 0, 1)
    go(0, 1, 1)
    go(1, 1, 1)
print(ans)
"""
PAGE = """12345번 제출 맞힌 사람
시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\t정답 비율
2 초\t512 MB\t1000\t500\t300\t50.000%
문제
칸마다 0, 1, 2, 3, 4, 5, 6, 9 가운데 하나가 적혀 있다. (0, 0)에서 시작한다.
입력
2 ≤ N ≤ 20
0: 물
1, 2, 3, 4, 5, 6: 물고기
9: 상어
출력
걸린 시간을 적는다.
예제 입력 1  복사
"""

# Each of these can follow any other in a file.
LIVE = {
    "judge": write,
    "no size line": sizeless,
    "one line": lambda board: " ".join(write(board).split()) + "\n",
    "size, then one line": lambda board: f"{board.side}\n{' '.join(sizeless(board).split())}\n",
    "size twice": lambda board: f"{board.side} {board.side}\n" * (board.side > 2) + sizeless(board),
    "double spaced": lambda board: table(board, after="\n"),
    "indented, padded": lambda board: table(board, "   ", "    ", "  "),
    "tabs": lambda board: table(board, "\t"),
    "commas": lambda board: table(board, ",", after=",,"),
    "quoted cells": lambda board: table(board, '","', '"', '"'),
    "semicolons": lambda board: table(board, ";"),
    "decimals": lambda board: table(board, ".0,", after=".0"),
    "exponents": lambda board: re.sub(r"\d+", lambda it: f"{int(it[0]):.2E}", write(board)),
    "no-break spaces": lambda board: table(board, "\u00a0"),
    "zero widths": lambda board: table(board, "\u200b ", "\ufeff", "\u200d"),
    "full width": lambda board: full_width(table(board, "\u3000")),
    "full-width commas": lambda board: full_width(table(board, "\uff0c")),
    "markdown table": markdown_table,
    "markdown fence": lambda board: f"```text\n{write(board)}```\n",
    "quoted mail": lambda board: table(board, before="> "),
    "bullets": lambda board: table(board, before="- "),
    "remarks": lambda board: table(board, after="  // 2 fish here"),
    "named rows": lambda board: sizeless(board, before="row: "),
    "html": lambda board: f"<pre>{write(board).strip()}</pre>\n",
    "html breaks": lambda board: table(board, "&nbsp;", after="<br>").replace("\n", "") + "\n",
    "list": lambda board: f"board = {rows(board)}\n",
    "list of cells": lambda board: f"print(solve({cells(board)}))\n",
    "list by rows": lambda board: "grid = [\n" + sizeless(board, ", ", "  [", "],") + "]\n",
    "pretty list": lambda board: f"grid = {pprint.pformat(cells(board))}\n",
    "pretty json": lambda board: json.dumps({"board": cells(board)}, indent=2) + "\n",
    "numpy": lambda board: f"[{sizeless(board, ' ', ' [', ']').strip()}]\n",
    "java braces": lambda board: f"int[][] map = new int[][] {braces(str(cells(board)))};\n",
    "string": lambda board: f"sys.stdin = StringIO({write(board)!r})\n",
    "joined strings": lambda board: "String text =\n" + table(board, " ", '  "', '\\n" +'),
    "triple quotes": lambda board: f'text = """{write(board).strip()}"""\n',
    "under python": lambda board: f"{PYTHON}'''\n{write(board)}'''\n",
    "problem page": lambda board: f"{PAGE}{write(board)}출처\n",
}
COMMENTED = {
    "hashes": lambda board: table(board, before="# "),
    "slashes": lambda board: table(board, before="    //"),
    "under c++": lambda board: f"{CPP}/*\n{write(board)}*/\n",
    "over java": lambda board: f"/**\n{table(board, before=' * ')} */\n{JAVA}",
    "tight comment": lambda board: f"{JAVA}/* {write(board).strip()} */\n",
    "over python": lambda board: table(board, before="# ") + PYTHON,
    "commented list": lambda board: f"// {rows(board)}\n",
}
# These have numbers that are no board's, and so get a warning.
AMID_NUMBERS = {
    "under python",
    "problem page",
    "under c++",
    "over java",
    "tight comment",
    "over python",
}
NOTATIONS: dict[str, Callable[[Board], str]] = LIVE | COMMENTED
FOR_REEFS = [name for name in NOTATIONS if name not in ("size, then one line", "size twice")]

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949")
LINE_ENDS = ("\n", "\r\n", "\r")


def saved(dice: Dice, text: str) -> bytes:
    """The bytes of a file, in any encoding that can hold the text."""
    text = text.replace("\n", dice.pick(LINE_ENDS))
    try:
        return text.encode(dice.pick(ENCODINGS))
    except UnicodeEncodeError:
        return text.encode()
