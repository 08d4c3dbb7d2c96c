"""Measures the page: `python -m benchmarks.page`, or only the measures named after that.

Needs npm, and Chromium, Chrome or Edge. A cold start is in a new browser, with an empty profile.
"""

import argparse
import gzip
import json
import tempfile
from contextlib import closing, contextmanager
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.boards import watched_boards
from benchmarks.slow_line import serving_slowly
from game.cli.console import complain
from game.site import runtime
from game.site.build import build
from tests.game.boards import crowded_tank
from tests.page.browsers import ARGUMENTS, find_browser, launch, serving
from tests.page.visits import CACHED, KEPT_FILES

ROUNDS = 7
MEGABITS = 10
IDLE_AFTER_SECONDS = 30
WATCH_SECONDS = 10
READY = "body[data-state=ready]"
STOCK_PAGE = b"""<!doctype html><body><script type="module">
import { loadPyodide } from "./stock/pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "ready";
</script>"""
STOPWATCH = """
new MutationObserver(() => {
  if (document.body.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
ASKED_BEFORE_READY = """performance.getEntriesByType("resource")
  .filter(it => it.startTime < readyAt).map(it => it.name)"""
FIRST_FIGURE = "document.body.textContent.includes('Best found') && performance.now()"
FIRST_PICTURE = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


@contextmanager
def cold_page(playwright, url):
    with closing(launch(playwright)) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-US")
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1000)  # the browser's own start is not the page's
        page.goto(url, wait_until="commit")
        page.wait_for_selector(READY, state="attached", timeout=120_000)
        yield page


def metric(session, name):
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == name)


def watch(page):
    """The main thread's processor time, in milliseconds, for each frame and for each timer.

    The page builds and paints in its animation callback, and thinks in a timer's.
    """
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.wait_for_timeout(WATCH_SECONDS * 1000)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return [
        [event["tdur"] / 1000 for event in events if event["name"] == name and "tdur" in event]
        for name in ("FireAnimationFrame", "TimerFire")
    ]


def stock_site():
    files = runtime.pyodide_folder(complain).iterdir()
    return {f"stock/{it.name}": it.read_bytes() for it in files} | {"index.html": STOCK_PAGE}


def compare(title, ours, theirs):
    ratios = sorted(our / their for our, their in zip(ours, theirs, strict=True))
    print(
        f"{title}: {median(ours):.0f} ms, stock Pyodide {median(theirs):.0f} ms;"
        f" ratio {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f}, {len(ratios)} pairs)"
    )


def cold_starts(playwright, title, url, stock_url):
    ours, theirs, pictures = [], [], []
    for _ in range(ROUNDS):
        with cold_page(playwright, stock_url) as page:
            theirs.append(page.evaluate("readyAt"))
        with cold_page(playwright, url) as page:
            ours.append(page.evaluate("readyAt"))
            pictures.append(page.wait_for_function(FIRST_PICTURE).json_value())
    compare(title, ours, theirs)
    print(f"  first picture {median(pictures):.0f} ms")


def start(playwright, site, url):
    with serving(stock_site()) as new_board:
        cold_starts(playwright, "cold start", url, new_board.url)


def slow(playwright, site, url):
    with (
        serving_slowly(site, MEGABITS) as ours,
        serving_slowly(stock_site(), MEGABITS) as new_board,
    ):
        cold_starts(playwright, f"cold start at {MEGABITS} Mbit/s", ours.url, new_board.url)


def again(playwright, site, url):
    """Each visit is in a new browser on one profile, as when somebody comes back the next day."""

    def visit(server, profile, until="true"):
        options = {"executable_path": find_browser(), "args": ARGUMENTS}
        with closing(playwright.chromium.launch_persistent_context(profile, **options)) as browser:
            page = browser.new_page()
            page.add_init_script(STOPWATCH)
            page.wait_for_timeout(1000)
            server.sent.clear()
            page.goto(server.url, wait_until="commit")
            page.wait_for_function(f"window.readyAt && {until}", timeout=120_000)
            return page.evaluate("readyAt")

    with (
        serving_slowly(site, MEGABITS) as ours,
        serving_slowly(stock_site(), MEGABITS) as new_board,
        tempfile.TemporaryDirectory() as profile,
    ):
        visit(ours, profile, CACHED), visit(new_board, profile)
        pairs = [(visit(ours, profile), visit(new_board, profile)) for _ in range(ROUNDS)]
    compare(f"repeat visit at {MEGABITS} Mbit/s", *zip(*pairs, strict=True))
    print(f"  {sum(size for _, size in ours.sent) / 1000:.0f} kB downloaded")


def size(playwright, site, url):
    def megabytes(names):
        return f"{sum(len(gzip.compress(site[name], 6)) for name in names) / 1e6:.2f} MB"

    with cold_page(playwright, url) as page:
        asked = page.evaluate(ASKED_BEFORE_READY)
        page.wait_for_function(CACHED)
        kept = page.evaluate(KEPT_FILES)
    first, offline = (
        {"index.html", *(it.removeprefix(url) for it in urls)} for urls in (asked, kept)
    )
    print(f"gzipped: {megabytes(first)} until playable, {megabytes(offline)} for offline play")


def idle(playwright, site, url):
    with cold_page(playwright, url) as page:
        page.wait_for_timeout(IDLE_AFTER_SECONDS * 1000)
        drawn, timers = watch(page)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        before = metric(session, "ProcessTime")
        page.wait_for_timeout(WATCH_SECONDS * 1000)
        seconds = metric(session, "ProcessTime") - before
    print(
        f"left alone for {IDLE_AFTER_SECONDS} s: {len(drawn)} frames and {len(timers)} timers"
        f" in the next {WATCH_SECONDS} s; the tab used {seconds / WATCH_SECONDS:.2%} of a core"
    )


def frames(playwright, site, url):
    for name, board in watched_boards().items():
        with cold_page(playwright, url) as page:
            file = {"name": "board.txt", "mimeType": "text/plain", "buffer": board}
            page.set_input_files("input[type=file]", file)
            page.get_by_role("button", name="Auto-play").click()
            drawn, thought = watch(page)
        print(
            f"auto-play, {name}: {len(drawn) / WATCH_SECONDS:.0f} frames a second;"
            f" build and paint {median(drawn):.1f} ms median,"
            f" {quantiles(drawn, n=20)[-1]:.1f} ms at the 95th percentile,"
            f" {max(drawn):.1f} ms longest; longest thought {max(thought, default=0):.1f} ms"
        )


def figure(playwright, site, url):
    for side in 20, 64:
        with cold_page(playwright, url) as page:
            page.wait_for_timeout(2000)
            board = crowded_tank(side).encode()
            file = {"name": "board.txt", "mimeType": "text/plain", "buffer": board}
            page.set_input_files("input[type=file]", file)
            began = page.evaluate("performance.now()")
            shown = page.wait_for_function(FIRST_FIGURE).json_value()
        print(f"a best figure on a crowded {side}×{side}: {(shown - began) / 1000:.2f} s")


def main():
    measures = {it.__name__: it for it in (start, slow, again, size, idle, frames, figure)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(measures)}")
    chosen = [measures[name] for name in parser.parse_args().names or measures]
    site = build(runtime.self_hosted(complain))
    with serving(site) as server, sync_playwright() as playwright:
        for measure in chosen:
            measure(playwright, site, server.url)


if __name__ == "__main__":
    main()
