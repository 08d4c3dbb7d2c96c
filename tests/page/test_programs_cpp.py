"""C and C++ in the page. Those that need the compiler run only in CI."""

import json

import pytest
from playwright.sync_api import Error

from game.checking.errors import line_of
from game.checking.submission import Submission
from game.checking.trial import Ending
from game.cli import main
from game.site import compiler
from tests.checking.watching import WRONG_C, source
from tests.page.programs import PATH, Programs, settings_of, shared_page
from tests.shared import long

pytestmark = pytest.mark.xdist_group("compiler")

SIGABRT, SIGFPE, SIGSEGV = -6, -8, -11
LARGEST_FILE = 25 * 2**20  # far under what GitHub Pages and itch.io allow
KEPT = "async () => (await (await caches.open('shark-school-compiler')).keys()).map(it => it.url)"
KEEP_AN_OLDER_ONE = """async () => {
    await (await caches.open("shark-school-compiler")).put("/clang-0/old", new Response(""));
}"""
STOP_AT_FIRST_PROGRESS = """() => programs
    .build({ language: "c", source: "", standards: [] }, (received) => received && programs.stop())
    .catch((error) => error.name)"""


@pytest.fixture(scope="module")
def programs(browser, cpp_site):
    with shared_page(browser, cpp_site) as programs:
        yield programs


def test_with_no_npm_it_is_refused_and_nothing_is_written(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert main(["web", "--with-cpp", "--build", str(tmp_path)]) == 2
    assert "--with-cpp takes its compiler from npm" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_the_lock_file_pins_the_compiler_and_names_no_registry():
    lock = (compiler.PROJECT / "package-lock.json").read_text(encoding="utf-8")
    locked = json.loads(lock)["packages"][f"node_modules/{compiler.PACKAGE}"]
    assert locked["version"] == compiler.VERSION and "://" not in lock


def test_a_site_without_the_compiler_has_no_trace_of_it(site):
    assert settings_of(site)["languages"] == ["python", "javascript"]
    assert [name for name in site if "clang" in name] == []
    assert b"LLVM" not in site["licences.txt"]


@long
def test_the_compiler_is_fetched_once_when_asked_for_and_replaces_an_older_one(visits, cpp_site):
    assert b"LLVM" in cpp_site["licences.txt"] and b"clang-" not in cpp_site["worker.js"]
    assert max(map(len, cpp_site.values())) < LARGEST_FILE
    programs = Programs(visits, cpp_site)
    files = [name for name in cpp_site if name.startswith("clang-") and "grammar" not in name]
    size = sum(len(cpp_site[name]) for name in files)
    programs.page.evaluate(KEEP_AN_OLDER_ONE)
    programs.page.evaluate("programs.warmUp('cpp')")
    assert programs.compiler_bytes() == size
    assert [url for url in programs.fetched if "clang-" in url] == []

    assert programs.page.evaluate(STOP_AT_FIRST_PROGRESS) == "AbortError"
    assert programs.once("c", "int main() { return 3; }").status == 3
    progress = programs.page.evaluate("progress")
    assert len(progress) > 2 and progress == sorted(progress) and len(set(progress[-1])) == 1
    assert sorted(programs.page.evaluate(KEPT)) == sorted(programs.server.url + it for it in files)

    for name in files:
        del programs.server.site[PATH + name]
    programs.visit()
    assert programs.compiler_bytes() == 0
    assert programs.once("c", "int main() { return 4; }").status == 4


@long
def test_a_damaged_compiler_is_not_kept(visits, cpp_site):
    programs = Programs(visits, cpp_site | {it: b"<html>" for it in cpp_site if "clang-" in it})
    with pytest.raises(Error, match="SyntaxError"):
        programs.build("c", "")
    assert programs.page.evaluate(KEPT) == []


# The first number of the input chooses what it does.
MISBEHAVES = """#include <stdio.h>
#include <stdlib.h>
int before[4] = {7}, after[4] = {8};
int runs, large[5000][5000], *volatile nowhere;
int depth(int n) { volatile int below = n ? depth(n - 1) : -1; return below + 1; }
void main() {
    int choice, n;
    scanf("%d %d", &choice, &n);
    if (choice == 0) printf("%d %d %d", ++runs, ++large[n][n], large[1][-n]);
    if (choice == 1) printf("%d", depth(n));
    if (choice == 2) printf("%d", *nowhere);
    if (choice == 3) printf("%d", 7 / n);
    if (choice == 4) for (;;);
    if (choice == 5) for (;;) printf("%9999d", n);
    if (choice == 6) while (nowhere = malloc(n));
    if (choice == 7) printf("%d %d", after[n], before[n - 4]);
}
"""


@long
def test_c_ends_as_a_process_would(programs):
    assert programs.build("c", MISBEHAVES) is None
    assert [programs.run("0 4999").output for _ in range(2)] == ["1 1 0"] * 2
    assert programs.run("7 4").output == "7 7"  # past its end lies what GCC puts there
    assert programs.run("1 3000").output == "3000"
    crashes = [programs.run(given).status for given in ("1 9999999", "2 0", "3 0")]
    assert crashes == [SIGSEGV, SIGSEGV, SIGFPE]
    assert programs.run("4 0", seconds=0.2).ending is Ending.HUNG
    assert programs.run("5 0").ending is Ending.FLOODED
    assert programs.run("6 100000000").ending is Ending.OUT_OF_MEMORY


@long
def test_a_compile_error_points_at_its_line(programs):
    assert line_of(programs.build("c", "int main() {\nreturn y; }")) == 2
    assert line_of(programs.build("cpp", "#include <climits>\n\nint main() {\nreturn y; }")) == 4
    assert line_of(programs.build("cpp", "#include <climits>\n#include <windows.h>\n")) == 2
    assert "undefined symbol: main" in programs.build("cpp", "int f() { return 1; }")


@long
def test_what_only_an_older_standard_accepts_is_compiled_by_it(programs):
    source = 'static_assert(__cplusplus == 201402, "");\nint main() { return 5; }'
    assert programs.once("cpp", source).status == 5


CATCHES = """#include <bits/stdc++.h>
using namespace std;
struct Loud { ~Loud() { cout << "unwound "; } };
long long fail(int n) { Loud loud; if (n) throw n; return 0; }
int main() {
    int a, b;
    cin >> a;
    ofstream("log.txt") << 1 << " " << 4;
    ifstream("log.txt") >> b >> b;
    try { vector<int>().at(a); } catch (int) {} catch (const exception &) { cout << "range "; }
    try { try { fail(a + b); } catch (...) { throw; } }
    catch (double) {} catch (int n) { cout << n; }
    cout << endl;
    throw runtime_error("unhandled");
}
"""


@long
def test_cpp_has_streams_and_exceptions_and_can_be_changed_and_built_again(programs):
    run = programs.once("cpp", CATCHES)
    assert (run.status, run.output) == (SIGABRT, "range unwound 7\n")
    assert "runtime_error" in run.errors
    again = programs.once("cpp", CATCHES.replace("throw runtime_error", "puts"))
    assert (again.status, again.output) == (0, "range unwound 7\nunhandled\n")


@long
@pytest.mark.parametrize(
    ("language", "program", "line"),
    [("cpp", ("solution.cpp", "(d + 1) % 8", "(d + 7) % 8"), 18), ("c", WRONG_C, 17)],
)
def test_it_is_watched_and_the_lack_of_sanitizers_is_said(programs, language, program, line):
    checked = programs.check(Submission(source(*program), "", language, cases=40))
    assert checked.line == line and checked.report.seen.lacks_sanitizers
