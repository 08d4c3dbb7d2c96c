"""Every one-change mutant of a solution, which is written with one statement to a line."""

import re

from benchmarks.mutants.sizes import cramped_lines, cramped_throughout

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
        return [str(int(token) + 1), str(int(token) - 1).replace("-1", "(-1)")]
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
    """Each one's source, with its change in words."""
    names, lines = set(TOKEN.findall(source)), source.splitlines()
    found = {}
    for at, line in enumerate(lines):
        if not line.startswith(("//", "function ")):
            for changed in (*changed_lines(line, names), *cramped_lines(line)):
                text = "\n".join([*lines[:at], changed, *lines[at + 1 :], ""])
                found[text] = f"line {at + 1}: {changed.strip() or '(dropped)'}"
    for change, text in cramped_throughout(source):
        found.setdefault(text, change)
    return {text: change for text, change in found.items() if text != source}
