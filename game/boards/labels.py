"""The words that mean something in a level file, in English and in Korean."""

import re

from game.boards.pieces import MOST_DIGITS, NO_ANSWER, Answer, Field
from game.boards.words import plain

FIELDS = {"title": "title", "제목": "title", "note": "note", "메모": "note", "설명": "note"}
FIELD = re.compile(rf"\s*+(?:#++|//)?\s*+({'|'.join(FIELDS)})\s*+:", re.IGNORECASE | re.ASCII)

NUMBER = rf"\d{{1,{MOST_DIGITS}}}|(?<![a-z\d]){NO_ANSWER}"  # but `output-1` is a name
COPY_BUTTON = "복사|copy"  # comes along when a sample is selected on a problem's page
ANSWER = re.compile(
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
DECORATION = re.compile(r"[\s,;|\"'`*\[\]()<}]+|^\{|(?<![-=])>|^- ")
ARROWS = ">→⇒"
HAS_LABEL = re.compile("ans|out|expected|result|답|출력|결과|>|→|⇒")  # far quicker than ANSWER

BUTTON = re.compile(rf"\s(?:{COPY_BUTTON})$", re.IGNORECASE)
NO_TITLE = re.compile(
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


def field(line: str) -> Field | None:
    """A `# title:` or `# note:` line. Whatever follows the colon is only text."""
    found = FIELD.match(line)
    return Field(FIELDS[found[1].lower()], plain(line[found.end() :])) if found else None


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
        return Answer(number, int(second), True, maybe_code=mark == "=" and int(second) <= 0)
    numbered = first != NO_ANSWER and (mark or found["sample"] or found["example"])
    return Answer(number, int(first) if first and not numbered else None, certain=False)


def caption(text: str) -> str:
    """The words as a title for the board below, or nothing if they are code or a paragraph."""
    is_statement = text.endswith((";", " =")) and not text.endswith(";;")
    text = text.strip(" \t,;:*\"'`-=")
    if is_statement or len(text) > LONGEST_LABEL or NO_TITLE.search(text):
        return ""
    return BUTTON.sub("", " ".join(plain(text).split()))
