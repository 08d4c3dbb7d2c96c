"""Thousands of ways to write a board, most of which the reader does not know and need not."""

from game.core.dice import Dice
from tests.boards.notations import cells

ARROWS = "·↑↖←↙↓↘→↗"
COMPASS = ("none", "N", "NW", "W", "SW", "S", "SE", "E", "NE")

SIZES = (
    *("{}",) * 6,
    *("{}.0", "{:.18e}", "{:.0E}", "{:02}", "{:#x}", "+{}", "{}L", "{}f", "{}px", "f{}", "#{}"),
    *("[{}]", "({})", "<{}>", "'{}'", '"{}"', "**{}**", "`{}`", "${}$", "<td>{}</td>", "{}\ufe0f"),
    *("np.int64({})", "Cell({})", "{}마리"),
)
PAIRS = (
    *("{0} {1}",) * 6,
    *("{0},{1}", "{0}:{1}", "{0}/{1}", "{0}-{1}", "{0}.{1}", "{0}({1})", "({0}, {1})", "[{0} {1}]"),
    *("{0}{2}", "{2}{0}", "{0} {2}", "{0}{3}", "{0} {3}", '"{0} {1}"', "{0}->{1}", "{0}=>{1}"),
    *("Fish({0}, {1})", '{{"n": {0}, "way": {1}}}', "n={0} d={1}", "<f n='{0}' d='{1}'/>"),
)
BETWEEN = (*(" ",) * 4, "", "  ", "\t", ",", ", ", ";", " | ", "│", " & ", "/", "-", ":", "_", "·")
ROWS = (
    *("{row}",) * 8,
    *("{row}  (row {n})", "{row} <- row {n}", "{row} # {n}", "{row} is the next row of this board"),
    *("{n}: {row}", "{n}) {row}", "{n} | {row}", "row {n} = {row}", "R{n} {row}", "{n}행 {row}"),
    *("[{row}]", "[{row}],", "{{{row}}},", "({row})", "| {row} |", "║{row}║", "{row} \\\\"),
    *("{row};", "{row}.", '"{row}",', "'{row}\\n' +", "echo {row} >> in.txt", "add({row});"),
    *("- {row}", "> {row}", "+{row}", "# {row}", "// {row}", "REM {row}", "; {row}", ">>> {row}"),
    *("<li>{row}</li>", "<tr>{row}</tr>", "[12:00:0{n}] {row}", "map[{n}] = {{{row}}};"),
)
LINE_ENDS = (*("\n",) * 8, "\n\n", " / ", "; ", "\\n", " ", "\n---\n")
WHOLES = (
    *("{rows}",) * 4,
    *("{side}\n{rows}", "{side}\n{rows}", "N = {side}\n{rows}", "{side}x{side}\n{rows}"),
    *("[{rows}]", "array([{rows}])", '"{rows}"', "/*\n{rows}\n*/", "```\n{rows}\n```"),
    *("Second\n{rows}", "\\begin{{matrix}}\n{rows}\n\\end{{matrix}}", "cat <<END\n{rows}\nEND"),
)


def any_form(dice: Dice, board) -> str:
    """A way to spell a cell, to part the cells, to dress a row, to end it and to wrap it all."""
    size, pair, between, dress = map(dice.pick, (SIZES, PAIRS, BETWEEN, ROWS))

    def spelled(cell):
        if isinstance(cell, int):
            return size.format(cell)
        return pair.format(*cell, ARROWS[cell[1]], COMPASS[cell[1]])

    rows = (between.join(map(spelled, row)) for row in cells(board))
    text = dice.pick(LINE_ENDS).join(dress.format(row=it, n=n) for n, it in enumerate(rows, 1))
    return dice.pick(WHOLES).format(side=board.side, rows=text) + "\n"
