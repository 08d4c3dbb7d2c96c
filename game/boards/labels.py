"""The words that mean something in a level file, in English and in Korean."""

import re
from typing import NamedTuple

from game.boards.level import plain
from game.boards.patterns import pattern

FIELDS = {"title": "title", "제목": "title", "note": "note", "메모": "note", "설명": "note"}
FIELD = pattern(
    rf"^\ufeff?[ \t]*+(?:#++|//)?[ \t]*+({'|'.join(FIELDS)})[ \t]*+:(.*)",
    re.IGNORECASE | re.ASCII | re.MULTILINE,
)

NUMBER = r"\d{1,18}|(?<![a-z\d])-\d{1,18}"  # but `output-1` is a name
COPY_BUTTON = "복사|copy"  # comes along when a sample is selected on a problem's page
ANSWER = pattern(
    rf"""
    (?: (?P<sample>예제|예시|sample|example) \s? (?:\d+\s)?
      | (?:expected|correct|the|기대|예상|올바른) \s? (?=[^\W\d]) )?
    (?P<name> answers? | ans | outputs? | out | expected | result | 정답 | 답 | 출력 | 결과 )?
    (?: \s? (?P<example>예제|예시) )?
    \s? \#? (?: (?P<first>{NUMBER}) (?:\.0++)? )?
    \s? (?P<mark> -+> | =+> | [:=→⇒] | is | 은 | 는 )?
    \s? (?: (?P<second>{NUMBER}) (?:\.0++)? )?
    \s? (?: 초 | 점 | s | seconds? | points? | {COPY_BUTTON} )? \.?
    """,
    re.IGNORECASE | re.VERBOSE,
)
DECORATION = pattern(r"[\s,;|\"'`*\[\]()<}]+|^\{|(?<![-=])>|^- ")
ARROWS = ">→⇒"
HAS_LABEL = pattern("ans|out|expected|result|답|출력|결과|>|→|⇒")  # far quicker than ANSWER

BUTTON = pattern(rf"\s(?:{COPY_BUTTON})$", re.IGNORECASE)
NO_TITLE = pattern(
    r"""
      ^(?: input | in | board | map | grid | text | txt | plaintext | python | java | cpp | 입력
         | csv | json | (?: input | 입력 | n | size ) \s? : \s? \d+ )$
    | [={}<>|\\\t] | \w\( | ": | [;,].*[;,]
    | ^(?-i: break | class | continue | elif | else | except | for | from | global | if | import
           | pass | return | try | while ) \b
    """,
    re.IGNORECASE | re.VERBOSE,
)
LONGEST_LABEL = 80


class Field(NamedTuple):
    """A `# title:` or `# note:` line."""

    name: str
    text: str


class Answer(NamedTuple):
    """A label such as `Output`, with or without a number."""

    line: int
    value: int | None
    certain: bool = True  # in `Output 2`, the number may only say which output comes next
    maybe_code: bool = False  # `answer = 0` may start a sum, so it counts only next to a board


def field(line: str) -> Field | None:
    found = FIELD.match(line)
    return Field(FIELDS[found[1].lower()], plain(found[2])) if found else None


def answer(number: int, text: str) -> Answer | None:
    """`answer: 19`, `-> 19`, `답 19`, or a heading such as `Sample output 1`."""
    if not HAS_LABEL.search(text.lower()):
        return None
    text = DECORATION.sub(" ", text).strip()
    found = ANSWER.fullmatch(text) if len(text) <= LONGEST_LABEL else None
    if not found:
        return None
    first, mark, second = found.group("first", "mark", "second")
    if not found["name"] and (first or not second or not mark or mark[-1] not in ARROWS):
        return None
    if second:
        return Answer(number, int(second), maybe_code=mark == "=" and int(second) <= 0)
    numbered = not (first or "").startswith("-") and (mark or found["sample"] or found["example"])
    return Answer(number, int(first) if first and not numbered else None, certain=False)


def caption(text: str) -> str:
    """The words as a title for the board below, or nothing if they are code or a paragraph."""
    is_statement = text.endswith((";", " =")) and not text.endswith(";;")
    text = text.strip(" \t,;:*\"'`-=")
    if is_statement or len(text) > LONGEST_LABEL or NO_TITLE.search(text):
        return ""
    return BUTTON.sub("", " ".join(plain(text).split()))
