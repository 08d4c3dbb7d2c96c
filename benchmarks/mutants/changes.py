"""Every one-change mutant of a solution, which is written with one statement to a line."""

import re

TOKEN = re.compile(r"[A-Za-z]\w*|\d+|[=!]==|[-+<>]=|\+\+|&&|\|\||=>|\.slice\(\)|\S")
COMPARISONS = "<", "<=", ">", ">=", "===", "!=="
OPERATORS = {
    **{it: [other for other in COMPARISONS if other != it] for it in COMPARISONS},
    "+": ["-", "*"],
    "-": ["+"],
    "*": ["+"],
    "/": ["%"],
    "%": ["/"],
    "!": [""],
    "+=": ["=", "-="],
    "-=": ["=", "+="],
    "++": ["--", " += 2"],
    "&&": ["||"],
    "||": ["&&"],
    "break": ["continue"],
    "continue": ["break"],
    "true": ["false"],
    "false": ["true"],
    "max": ["min"],
    "floor": ["ceil"],
    ".slice()": [""],
}
ALIKE = (  # names that are easy to mix up
    "r c", "nr nc", "r nr", "c nc", "dr dc", "sr sc", "i j", "row col", "rows cols", "head tail",
    "size eaten", "size hunger", "one other", "oneRow otherRow", "cell meal", "shark meal",
    "level next", "steps search", "at to", "d k", "fish ways", "score best", "here there",
    "fish other", "place way", "shark landing", "prey most", "sea dist", "sea seen",
    "n m", "m k", "owner left", "owner gone", "sea fresh", "sharks moved", "time k",
)  # fmt: skip
DECLARED = re.compile(r"(const|let) $")


def replacements(token, names):
    if token.isdigit():
        number = int(token)
        near = [number + 1, number - 1, *([number // 2, number // 4] if number >= 16 else [])]
        return [f"({it})" for it in near]
    pairs = [pair.split() for pair in ALIKE]
    swaps = [it for pair in pairs if token in pair for it in pair if it != token and it in names]
    return OPERATORS.get(token, swaps)


def changed_lines(line, names):
    for found in TOKEN.finditer(line):
        before, after = line[: found.start()], line[found.end() :]
        if not DECLARED.search(before):
            yield from (before + it + after for it in replacements(found[0], names))
    if line.endswith(";") and not line.lstrip().startswith(("const ", "let ")):
        yield ""


def mutants(source):
    """Each as the number of a line, from 0, and its new text."""
    names = set(TOKEN.findall(source))
    for number, line in enumerate(source.splitlines()):
        if not line.startswith(("//", "function ")):
            yield from ((number, changed) for changed in changed_lines(line, names))
