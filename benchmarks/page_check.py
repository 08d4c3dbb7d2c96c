"""From paste to verdict in the page, against a process for each board on the command line.

Run `python -m benchmarks.page_check [FILE…]`. Without files it takes the tests' own right Python
programs and the wrong examples. Each is pasted in a new browser as soon as the editor is there,
so starting the judge and the program's runtime both count. It also compares the verdicts.
"""

import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.check import submission_for, timed_check
from benchmarks.page import cold_page
from game.checking.c_source import STANDARDS
from game.checking.submission import Submission
from game.cli.console import complain, spell
from game.core.message import say
from game.files import bundled
from game.site import compiler, runtime
from game.site.build import build
from tests.checking.students import PROGRAMS
from tests.page.browsers import serving

FINISHED = "[...document.querySelectorAll('button')].some(it => it.textContent === 'Check again')"
WATCH_FRAMES = """() => {
  window.longest = 0;
  let last = performance.now();
  const tick = (now) => {
    [longest, last] = [Math.max(longest, now - last), now];
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""


def in_the_page(playwright, url, submission):
    """The seconds, what the screen says, and the longest wait for a frame."""
    with cold_page(playwright, f"{url}#check") as page:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.locator(".cm-content").click()
        page.evaluate("text => navigator.clipboard.writeText(text)", submission.source)
        page.evaluate(WATCH_FRAMES)
        began = time.perf_counter()
        page.keyboard.press("ControlOrMeta+v")
        if submission.language in STANDARDS:
            page.get_by_role("button", name="Download").click()
        page.wait_for_function(FINISHED, timeout=600_000, polling=50)
        seconds = time.perf_counter() - began
        return seconds, page.get_by_role("status").text_content(), page.evaluate("longest")


def main():
    own = [*PROGRAMS.glob("*.py"), *bundled("assets/examples").glob("*.py")]
    submissions = [
        submission_for(Path(it))._replace(timeout=Submission().timeout)
        for it in sys.argv[1:] or sorted(own)
    ]
    with_cpp = any(submission.language in STANDARDS for submission in submissions)
    site = build(
        runtime.self_hosted(complain), compiler=compiler.files(complain) if with_cpp else None
    )
    ratios = {}
    with serving(site) as server, sync_playwright() as playwright:
        for submission in submissions:
            theirs, verdict = timed_check(submission, fast=False)
            ours, status, longest = in_the_page(playwright, server.url, submission)
            same = status.startswith(spell(say(f"check.verdict.{verdict}")))
            print(
                f"{submission.name}: {verdict}{'' if same else f', BUT THE PAGE SAYS {status}'};"
                f" {ours:.1f} s against {theirs:.1f} s, {ours / theirs:.2f}×;"
                f" longest frame {longest:.0f} ms",
                flush=True,
            )
            ratios.setdefault((submission.language, verdict == "pass"), []).append(ours / theirs)
    for (language, right), found in ratios.items():
        kind = "right" if right else "faulty"
        print(
            f"{len(found)} {kind}, {language}: median {median(found):.2f}×, most {max(found):.2f}×"
        )


if __name__ == "__main__":
    main()
