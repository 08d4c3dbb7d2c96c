"""The languages that programs may be in, how to tell them apart, and the time that each gets."""

import re
from typing import NamedTuple

from game.problems.problem import Problem
from game.rules.board import Board

C_SIGNS = (
    r"#\s*include\s*[<\"]",
    r"\b(?:int|void)\s+main\s*\((?!String)",
    r"\b(?:scanf|printf)\s*\(",
)
MOST_SECONDS = 9  # so that an endless loop gets its verdict soon


class Language(NamedTuple):
    id: str
    name: str
    suffixes: tuple[str, ...]
    signs: tuple[str, ...]  # patterns that its sources tend to have, and others seldom do
    extra_time: tuple[int, int] = (1, 0)  # the judge's limit is times the first, plus the second
    margin: int = 2  # how many times slower than the judge this computer may be


LANGUAGES = (
    Language(
        "python",
        "Python",
        (".py",),
        (
            r"^\s*def \w+\(",
            r"^\s*(?:from \w+ )?import \w+(?:, *\w+)*\s*$",
            r"^\s*(?:for|while|if|elif|else)\b.*:\s*(?:#.*)?$",
            r"(?<![.\w])(?:print|input|range)\(",
        ),
        extra_time=(3, 2),
        margin=4,  # on the judge it is often PyPy
    ),
    Language(
        "java",
        "Java",
        (".java",),
        (
            r"\bimport\s+java\.",
            r"\bstatic\s+void\s+main\b",
            r"\bSystem\.(?:in|out)\b",
            r"\bString\b",
        ),
        extra_time=(2, 1),
    ),
    Language("c", "C", (".c",), C_SIGNS),
    Language(
        "cpp",
        "C++",
        (".cpp", ".cc", ".cxx", ".c++"),
        (*C_SIGNS, r"\busing\s+namespace\b|\bstd::|#\s*include\s*<(?:\w+|bits/.*)>"),
    ),
    Language(
        "javascript",
        "JavaScript",
        (".js", ".mjs", ".cjs"),
        (
            r"\brequire\(|\bfrom [\"']",
            r"\bconsole\.log\(",
            r"\b(?:const|let|var) \w+ *=",
            r"=>|\bfunction\b",
        ),
        extra_time=(3, 2),
    ),
)
BY_ID = {language.id: language for language in LANGUAGES}


def language_of(name: str) -> Language | None:
    return next((it for it in LANGUAGES if name.lower().endswith(it.suffixes)), None)


def guess_language(source: str, least: int = 1) -> Language | None:
    """The one with the most signs, if it has at least that many. C wins a tie with C++."""
    short = re.sub(r"(?m)^(.{200}).+", r"\1", re.sub(r"\n\s*\n", "\n", source))  # to keep it quick

    def count(language: Language) -> int:
        return sum(bool(re.search(sign, short, re.MULTILINE)) for sign in language.signs)

    likeliest = max(LANGUAGES, key=count)
    return likeliest if count(likeliest) >= least else None


class Limit(NamedTuple):
    judge: float
    allowed: float  # here, with a margin, since this computer is not the judge's


def time_limit(problem: Problem[Board], language_id: str, timeout: float | None = None) -> Limit:
    """A command may be in any language, so it is allowed the most."""
    if not (language := BY_ID.get(language_id)):
        return Limit(problem.seconds, timeout or MOST_SECONDS)
    times, plus = language.extra_time if problem.extra_time else (1, 0)
    judge = problem.seconds * times + plus
    return Limit(judge, timeout or min(judge * language.margin, MOST_SECONDS))
