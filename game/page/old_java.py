"""The page has Java 8. This tells an error in any Java from one that a later Java may not give."""

import re

from game.checking.source import only_code

# Signs of what came later. A false alarm only costs a verdict on a source that has an error.
LATER_SYNTAX = re.compile(
    r"""\b(?:var|yield|sealed|permits)\b|\brecord\s+\w+\s*[(<]|\bimport\s+module\b
    |\b(?:case|default)\b[^:;{}]*->|\bcase\b[^:;{}]*,|[=(,+]\s*switch\b|\b(?:return|->)\s*switch\b
    |\binstanceof\s+(?:final\s+)?[\w.]+(?:<[^;]*?>|\[\])*(?:\s+\w|\s*\()  # patterns
    |\btry\s*\((?:[^()]*;)?\s*[\w.]+\s*[;)]  # a resource that is declared already
    |\bvoid\s+main\s*\(\s*\)|\b_\b
    |\bfloor(?:Mod|Div)\b|\bCharacter\.toString\b  # they now take other types too
    |\b(?:IO|Record|HexFormat|Sequenced\w+|Serial|Gatherers?|ProcessHandle|StackWalker)\b""",
    re.VERBOSE,
)
LATER_STRINGS = re.compile(r'"""|\\s')
SYNTAX = re.compile(
    r".* expected\n|illegal start of|illegal character|not a statement|reached end of file"
    r"|unclosed |'else' without|invalid method declaration|orphaned "
)
MEANING = re.compile(
    r"variable \w+ (?:is already defined|might not have been)|missing return statement"
    r"|unreported exception|unreachable statement|array required|bad operand type|\w+ outside "
    r"|incompatible types: (?:possible lossy|missing return|unexpected return)"
    r"|incompatible types: [\w\[\]]+ cannot be converted to (?:int|long|boolean|char|String)\b"
    r"|non-static \w+ .* cannot be referenced|\w+ cannot be dereferenced"
    r"|(?:method|constructor) \w+ in class (?P<owner>\w+) cannot be applied"
    r"|cannot find symbol\n.*\n.*\n *symbol: .*\n *location: (?:.* of type|class) "
    r"(?:.*\[\]|(?P<place>\w+))$",
    re.MULTILINE,
)
# A type that javac cannot find may be in a package that the page has only in part.
OTHER_PACKAGE = re.compile(r"\bimport\s+(?!(?:static\s+)?java\.(?:util|io|lang|math|text)\.)")


def is_wrong_in_any_java(source: str, errors: str) -> bool:
    """By the first error, since the others may only follow from it."""
    code, first = only_code(source), errors.partition("error: ")[2]
    if LATER_SYNTAX.search(code) or LATER_STRINGS.search(source):
        return False
    if SYNTAX.match(first):
        # A method may now declare an enum or an interface, and a file may do without a class.
        quoted = first.partition("\n")[2].partition("\n")[0]
        return "class" in code and not re.search(r"\b(?:enum|interface)\b", quoted)
    if not (found := MEANING.match(first)):
        return False
    if not (owner := found["owner"] or found["place"]):
        return True
    is_own = re.search(rf"\bclass\s+{owner}\s*(?:{{|implements\b)", code)  # and inherits nothing
    return bool(is_own) and not OTHER_PACKAGE.search(code)
