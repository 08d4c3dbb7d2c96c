"""Baby shark programs whose verdict hangs on how they are run. All work out the right answer."""

from typing import NamedTuple

from tests.checking.students import LEVELS, Student

JS_INPUT = 'require("fs").readFileSync(0, "utf8")'
CPP_START = "#include <array>\n#include <cstdio>\nusing namespace std;\n"


class Habit(NamedTuple):
    name: str  # of its file
    source: str
    verdict: str

    @property
    def suffix(self):
        return self.name.rpartition(".")[2]


def python(name, verdict, ending):
    return Habit(f"{name}.py", Student(LEVELS, ("print(answer)", ending)).source, verdict)


def java(name, verdict, ending, *slips):
    student = Student(
        "Main.java", ("System.out.println(time);", f"int t = time;\n{ending}"), *slips
    )
    return Habit(f"{name}.java", student.source, verdict)


def javascript(name, verdict, ending):
    student = Student("baby.js", (f"console.log(solve({JS_INPUT}));", ending))
    return Habit(f"{name}.js", student.source.replace("ANSWER", f"solve({JS_INPUT})"), verdict)


def cpp(name, verdict, first="", before=""):
    """`first` begins its main function."""
    student = Student("baby.c", ('    scanf("%d", &n);', f'{first}\n    scanf("%d", &n);'))
    return Habit(f"{name}.cpp", CPP_START + before + student.source, verdict)


HABITS = [
    python("writes a log", "pass", "open('debug.log', 'w').write('done')\nprint(answer)"),
    python("answers in a file", "no-output", "print(answer, file=open('out.txt', 'w'))"),
    python(
        "looks in its folder",
        "pass",
        "import os\nseen = os.path.exists('input.txt') or os.path.exists('mark')\n"
        "open('mark', 'w').close()\nprint(answer + seen)",
    ),
    python("blank line first", "extra-output", "print()\nprint(answer)"),
    python("imports our package", "crash", "import psutil\nprint(answer)"),
    python("ends before the flush", "no-output", "import os\nprint(answer)\nos._exit(0)"),
    python(
        "fails in a thread",
        "pass",
        "import threading\nthreading.Thread(target=lambda: 1 / 0).start()\nprint(answer)",
    ),
    java(
        "exits before finally",
        "pass",
        "int[] sharks = {t};\ntry { System.out.println(sharks[0]); java.lang.System.exit(0); }\n"
        'finally { System.out.println("done"); }',
    ),
    java(
        "exits before closing",
        "no-output",
        "try (java.io.PrintWriter out = new java.io.PrintWriter(System.out)) {\n"
        "out.println(t); System.exit(0); }",
    ),
    java(
        "fails in a thread, at home and deep",
        "pass",
        "new Thread(() -> { throw new Error(); }).start();\n"
        'if (System.getProperty("ONLINE_JUDGE") == null) System.out.println("debug");\n'
        "System.out.println(t + deep(2000000));",
        (
            "class Main {",
            "class Main {\nstatic int deep(int n) { return n < 1 ? 0 : deep(n - 1); }",
        ),
    ),
    java("main is not public", "crash", "System.out.println(t);", ("public static", "static")),
    javascript(
        "exits inside try",
        "pass",
        "try { console.log(ANSWER); process.exit(0); } catch { console.log('failed'); }\n"
        "finally { console.log('done'); }",
    ),
    javascript(
        "a chunk is no string", "crash", "process.stdin.on('data', (it) => console.log(solve(it)));"
    ),
    javascript("rejects a promise", "crash", "console.log(ANSWER);\nPromise.reject(new Error());"),
    javascript(
        "recurses deeply",
        "pass",
        "const deep = (n) => (n ? deep(n - 1) : 0);\nconsole.log(ANSWER + deep(100000));",
    ),
    javascript(
        "looks for a file",
        "pass",
        "if (require('fs').existsSync('input.txt')) console.log('debug');\nconsole.log(ANSWER);",
    ),
    cpp(
        "probes, narrows and recurses",
        "pass",
        'if (fopen("input.txt", "r")) { std::freopen("input.txt", "r", stdin); puts("debug"); }\n'
        "array<int, 2> ends = {0, sizeof(n) + n};\nif (deep(1000000)) return 1;",
        "int deep(int n) { volatile char room[16] = {}; return n ? deep(n - 1) + room[3] : 0; }\n",
    ),
    cpp("answers in a file", "no-output", 'freopen("out.txt", "w", stdout);'),
    cpp("narrows a constant", "compile-error", "char small{300};"),
]
