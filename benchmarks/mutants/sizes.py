"""The mutants that only large boards can catch: something in them is too small."""

import re

TOO_SMALL = 10, 15, 16, 18, 19, 32, 50, 64, 100, 128, 200, 250, 255, 300, 361, 390, 500, 999
LARGE = re.compile(r"\b(?:1[6-9]|[2-9]\d|\d{3,})\b")
NARROW = "Int8Array", "Uint8Array"
LOOP = re.compile(r"while \((.*)\) \{")
PACKED = re.compile(r"(\w+) \* 20 \+ (\w+)")
COMPARED = re.compile(r"(\w+(?:\.\w+|\[\w+\])?) < (\w+(?:\.\w+|\[\w+\])?)(?=[);]| &&| \|\|)")
SUM = re.compile(r"(\w+) \+= (.*);")


def smaller(number):
    return [str(it) for it in TOO_SMALL if it < int(number)]


def cramped_lines(line):
    for found in LARGE.finditer(line):  # an array, an infinity, a limit or a key's factor
        yield from (line[: found.start()] + it + line[found.end() :] for it in smaller(found[0]))
    yield from (line.replace("Int32Array", it) for it in NARROW)
    for most in 20, 100, 200, 300, 1000:
        yield LOOP.sub(rf"for (let pass = 0; pass < {most} && (\1); pass++) {{", line)
    yield from (SUM.sub(rf"\1 = (\1 + \2) % {it};", line) for it in (128, 256, 1024))
    yield PACKED.sub(r'Number("" + \1 + \2)', line)
    for found in COMPARED.finditer(line):  # as text, in which 10 comes before 9
        as_text = found.expand(r"String(\1) < String(\2)")
        yield line[: found.start()] + as_text + line[found.end() :]


def cramped_throughout(source):
    """With one constant smaller wherever it stands, as if it had a name."""
    for number in sorted({*LARGE.findall(source)}):
        for other in smaller(number):
            yield f"every {number} is {other}", re.sub(rf"\b{number}\b", other, source)
