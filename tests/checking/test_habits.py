"""`check FILE` takes programs as people really have them: a small one for each habit."""

import re

import pytest

from tests.checking.conftest import needs
from tests.checking.students import GRID, LEVELS, Student
from tests.shared import long

JAVA, CPP, C, JS = "Main.java", "solution.cpp", "baby.c", "baby.js"
TOOLS = {"py": "python3", "java": "javac", "cpp": "g++", "c": "gcc", "js": "node"}
READS = 'console.log(solve(require("fs").readFileSync(0, "utf8")));'
LINES = """const lines = [];
const reader = require("readline").createInterface({ input: process.stdin });
"""


def habit(name, program, *slips, before="", after="", encoding="utf-8", local=None, says=()):
    """`local` is part of the line that names a local file. It `says` part of each reminder."""
    student = Student(program, *slips)
    source, suffix = before + student.source + after, program.rpartition(".")[2]
    marks = [] if suffix == "py" else needs(TOOLS[suffix])
    return pytest.param(name, source, encoding, student.kind, local, says, marks=marks, id=name)


def as_function(source):
    return "def solve():\n" + re.sub("(?m)^(?=.)", "    ", source)


FAST_INPUT = "import sys\nsys.setrecursionlimit(10**6)\ninput = sys.stdin.readline\n"
HABITS = [
    habit("[백준] 아기 상어 (2).py", LEVELS, before=FAST_INPUT, after="exit()\nprint(1)\n"),
    habit("cp949.py", GRID, before="# 청소년 상어\n", encoding="cp949"),
    habit("notepad.py", GRID, encoding="utf-16"),
    habit("descriptor.py", LEVELS, before="input = open(0).readline\n"),
    habit(
        "local.py",
        LEVELS,
        before="import sys\nsys.stdin = open(r'C:\\Users\\me\\입력.txt', 'rt')\n",
        local="sys.stdin = open",
    ),
    habit(
        "BOJ 16236.java",
        JAVA,
        ("public class Main", "class Unused {}\npublic class 아기상어"),
        before="package 백준.gold;\n",
        says=["a class named Main"],
    ),
    habit(
        "Record.java",
        JAVA,
        after="record Fish(int row, int column) {}\n",
        says=["but not as Java 11"],
    ),
    habit(
        "Local.java",
        JAVA,
        (
            "args) {",
            'args) throws Exception {\nSystem.setIn(new java.io.FileInputStream("res/" + "in"));',
        ),
        before='// 예제: new FileReader("old.txt")\n',
        encoding="cp949",
        local="System.setIn",
    ),
    habit(
        "global size.cpp",
        CPP,
        ("int main() {", 'int size;\nint main() {\nsize = 1;\nsystem("pause");'),
        before="#include <bits/stdc++.h> // 상어\nusing namespace std;\n",
        encoding="cp949",
        says=["calls system()", "compiles as gnu++14, but not as gnu++17"],
    ),
    habit(
        "std.c",
        C,
        (
            '    scanf("%d", &n);',
            '#ifndef LOCAL\nstd::freopen("in", "r", stdin);\n#endif\nscanf("%d", &n);',
        ),
        before="#include <cstdio>\n",
        local="freopen",
        says=["compiles as gnu++17, but not as gnu11"],
    ),
    habit(
        "local.c",
        C,
        ('    scanf("%d", &n);', '    freopen("D:/in.txt", "r", stdin);\n    scanf("%d", &n);'),
        local="freopen",
    ),
    habit(
        "guarded.c",
        C,
        (
            '    scanf("%d", &n);',
            '#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\nscanf("%d", &n);',
        ),
    ),
    habit(
        "platform.js",
        JS,
        ("(0, ", '(process.platform === "linux" ? "/dev/stdin" : "./input.txt", '),
    ),
    habit("local.js", JS, ("(0, ", '(__dirname + "/예제.txt", '), local="__dirname"),
    habit(
        "readline.js",
        JS,
        (READS, LINES + 'reader.on("line", (it) => lines.push(it)).on("close", () => {'),
        after='console.log(solve(lines.join(" "))); process.exit(); });',
    ),
    habit(
        "awaiting.js",
        JS,
        (READS, LINES + "(async () => { for await (const it of reader) lines.push(it);"),
        after='console.log(solve(lines.join(" "))); })();',
    ),
    habit(
        "module.js",
        JS,
        ('require("fs")', "fs"),
        before='import fs from "fs";\n',
        says=["ES module"],
    ),
    habit("relative.js", JS, ("(0, ", '("./dev/stdin", ')),
    habit("commented.js", JS, ("(0, ", '(// "input.txt"\n"input.txt", '), local="readFileSync"),
]


@pytest.mark.parametrize(("name", "source", "encoding", "kind", "local", "says"), HABITS)
@long
def test_a_right_program_passes_unchanged(
    check, hand_in, name, source, encoding, kind, local, says
):
    file = hand_in(name, source.replace("\n", "\r\n"), encoding)
    before = file.read_bytes()
    found = check(file, "--json", "--cases", 4).json
    assert (found["verdict"], found["puzzle"]) == ("pass", kind)
    lines = enumerate(source.splitlines(), start=1)
    assert found["local_files"] == [number for number, it in lines if local and local in it]
    assert all(part in it for part, it in zip(says, found["reminders"], strict=True))
    assert re.search(r"[a-zA-Z] \d+\.\d+", found["tool"])
    assert list(file.parent.iterdir()) == [file] and file.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "source", "verdict"),
    [
        ("a.py", "x = 1\nif x\n", "compile-error"),
        ("a.py", "def f():\n    [][0]\nf()", "crash"),
        pytest.param("A.java", "class A {\nint x = y; }", "compile-error", marks=needs("javac")),
        pytest.param(
            "A.java",
            "class A { static void f() {\nnew int[]{}.clone()[1]++; }\n"
            "public static void main(String[] a) { f(); } }",
            "crash",
            marks=needs("javac"),
        ),
        pytest.param("a.c", "int main() {\nreturn y; }", "compile-error", marks=needs("gcc")),
        pytest.param("a.js", "let x;\nlet x;", "compile-error", marks=needs("node")),
        pytest.param("a.js", "let x;\nx.y;", "crash", marks=needs("node")),
    ],
)
def test_an_error_points_at_its_line(check, hand_in, name, source, verdict):
    result = check("baby", hand_in(name, source), "--json")
    assert (result.status, result.json["verdict"], result.json["line"]) == (1, verdict, 2)


def test_an_error_speaks_of_the_users_file_and_of_none_of_ours(check, hand_in):
    report = check("baby", hand_in("상어.py", "[][0]")).out
    assert 'File "상어.py", line 1' in report and "host" not in report and "Main" not in report


def test_a_local_file_earns_a_reminder_with_its_line(check, hand_in):
    source = "import sys\nsys.stdin = open('input.txt')\n" + Student(LEVELS).source
    result = check(hand_in("a.py", source), "--cases", 3)
    assert result.status == 0
    assert "before you submit:\n  | 2: sys.stdin = open('input.txt')" in result.out


def test_a_local_file_that_is_really_there_is_left_alone(check, hand_in):
    sample = hand_in("sample.txt", "2\n9 1\n0 0\n")
    source = f"import sys\nsys.stdin = open({str(sample)!r})\n" + Student(LEVELS).source
    found = check(hand_in("a.py", source), "--cases", 3, "--json").json
    assert (found["verdict"], found["local_files"]) == ("pass", [2])
    assert sample.read_bytes() == b"2\n9 1\n0 0\n"


def test_a_function_that_is_never_called_blames_no_board(check, hand_in):
    result = check(hand_in("a.py", as_function(Student(GRID).source)))
    assert result.status == 1
    assert result.out.startswith("No output: the program prints nothing on any board.")
    assert "Expected" not in result.out


@pytest.mark.parametrize(
    ("name", "advice"), [("A.java", "jdk"), ("a.cpp", "g++"), ("a.js", "node")]
)
def test_a_missing_compiler_is_named_with_the_way_to_get_it(
    check, hand_in, monkeypatch, name, advice
):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("game.runners.languages.tools.SYSTEM", "linux")
    result = check(hand_in(name, ""))
    assert (result.status, result.out) == (2, "")
    assert re.search(f"was not found.*apt install .*{re.escape(advice)}", result.err)


@needs("gcc")
def test_a_header_of_windows_earns_a_reminder(check, hand_in, tmp_path, monkeypatch):
    (tmp_path / "windows.h").touch()
    monkeypatch.setenv("CPATH", str(tmp_path))
    result = check(
        "--cases",
        "3",
        hand_in("w.c", Student("baby.c").source.replace("#", "#include <windows.h>\n#", 1)),
    )
    assert result.status == 0 and "It includes windows.h" in result.out
