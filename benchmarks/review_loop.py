"""Time and peak memory of the review loop, as a Markdown table: python benchmarks/review_loop.py

The runs are made up, with the default battery's four checks on a grounded reply: 85% pass, 10% need review
and 5% fail. Each step is a process of its own, so its time includes starting Python. Page steps need
Playwright and Chromium on PATH, and count from the start of loading until a decision can be made,
which includes the 0.3 s for which a new case must be on screen first.
"write" includes making the cases. No peak is below this script's own, which a child process inherits.
"""

import argparse
import contextlib
import csv
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = (sys.executable, "-m", "pytest_jev")
SHARDS = [f"shard{number}.jsonl" for number in range(4)]


def write_shards(cases, characters, day):
    from pytest_jev import batteries
    from pytest_jev.core.answers import Answer, JudgeId, Usage, outcomes, yes_no
    from pytest_jev.core.run import Entry, Run
    from pytest_jev.core.thresholds import Thresholds
    from pytest_jev.core.verdict import CheckResult, Verdict
    from pytest_jev.readers.case import make_case
    from pytest_jev.store.runs import RunWriter

    chance, judge = random.Random(1), JudgeId("made-up", "none", "1")
    words = ["refund", "parcel", "days", "the", "order", "within", "return", "label", "your", "we"]
    prose = " ".join(chance.choices(words, k=characters))
    checks = batteries.ANSWER.without("correct").checks

    def answer(name):
        """In hundredths, as Jev answers, and varied."""
        if name == "hallucinated":
            low, high = chance.choices([(80, 100), (21, 79), (0, 20)], [85, 10, 5])[0]
            return yes_no(chance.randint(low, high) / 100)
        first, *others = outcomes(checks[name].question)
        rest = {outcome: chance.randint(0, 6) / 100 for outcome in others}
        return Answer({first: round(1 - sum(rest.values()), 2), **rest})

    for shard, path in enumerate(SHARDS):
        writer = RunWriter(Path(".jev"), Run())
        for number in range(shard, cases, len(SHARDS)):
            text = prose[(start := chance.randrange(characters)) : start + characters]
            fields = {"input": f"Question {number}?", "context": [text[characters // 4 :]]}
            output = f"{text[: characters // 4]}. It is day {day}."
            case = make_case(output, fields, {}, id=f"test_it.py::test_reply[{number}]#1")
            results = {name: CheckResult(checks[name], answer(name), Thresholds(), judge) for name in checks}
            verdict = Verdict(case, results, "answer", ("correct",), usage={str(judge): Usage(1, 500)})
            writer.add(Entry(case, verdict, test=case.id.removesuffix("#1")))
        writer.close(Path(path))


def finish(process, began):
    """Waits for a process, and gives its time and peak memory."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def measure(*command):
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    seconds, megabytes = finish(process, began)
    if process.returncode:
        sys.exit(f"{command} exited with {process.returncode}")
    return f"{seconds:.2f} s, {megabytes:.0f} MB"


def fill_in_sheet():
    """Passes every case of the queue's sheet."""
    with (
        open("queue.csv", encoding="utf-8-sig", newline="") as old,
        open("ruled.csv", "w", newline="") as new,
    ):
        rows, writer = csv.reader(old), csv.writer(new)
        writer.writerow(next(rows))
        writer.writerows([*row[:2], "pass", *row[3:]] for row in rows)


def page_steps(browser, name, address):
    page = browser.new_page()
    steps = {
        "usable": (lambda: page.goto(f"{address}#view=queue"), "document.querySelector('#pass:enabled')"),
        "a decision": (lambda: page.keyboard.press("p"), "document.querySelector('#message.pass')"),
        "a search": (lambda: page.fill("#search", "no such words"), "!document.querySelector('.row')"),
    }
    for step, (act, done) in steps.items():
        began = time.perf_counter()
        act()
        page.wait_for_function(f"() => {done}")
        yield f"{name}: {step}", f"{time.perf_counter() - began:.2f} s"
    page.close()


def steps(cases, characters, browser):
    write = (sys.executable, __file__, "--write", str(cases), str(characters))
    yield "write 4 shards", measure(*write, "1")
    yield "merge and `gate`", measure(*COMMAND, "gate", *SHARDS, "--min-pass-rate", "0.5")
    yield "merge with `report --run`", measure(*COMMAND, "report", *SHARDS, "--run", "run.jsonl")
    for kind in ("html", "markdown", "csv"):
        yield f"`report --{kind}`", measure(*COMMAND, "report", "run.jsonl", f"--{kind}", f"report.{kind}")
    yield "size of the HTML file", f"{os.path.getsize('report.html') / 1e6:.1f} MB"
    yield "`queue --json`", measure(*COMMAND, "queue", "run.jsonl", "--json")
    yield "`queue --csv`", measure(*COMMAND, "queue", "run.jsonl", "--csv", "queue.csv")
    if browser:
        yield from page_steps(browser, "HTML file", Path("report.html").resolve().as_uri())
        began = time.perf_counter()
        with subprocess.Popen(
            [*COMMAND, "review", "run.jsonl", "--no-browser"], stdout=subprocess.PIPE
        ) as server:
            try:
                address = server.stdout.readline().split()[-1].decode()
                started = time.perf_counter() - began
                served = list(page_steps(browser, "served page", address))
            finally:
                server.terminate()
            yield "`review` prints its address", f"{started:.2f} s, {finish(server, began)[1]:.0f} MB"
        yield from served
    one = ("test_it.py::test_reply[0]", "pass", "--run", "run.jsonl")
    yield "`decide` one case", measure(*COMMAND, "decide", *one)
    fill_in_sheet()
    yield "`decide` the whole queue from CSV", measure(*COMMAND, "decide", "ruled.csv", "--run", "run.jsonl")
    yield "`gate` under those decisions", measure(*COMMAND, "gate", "run.jsonl", "--min-pass-rate", "0.9")
    # The same cases are in doubt again, and each now has an earlier decision to be compared with.
    measure(*write, "2")
    yield "the next day's `queue --json`", measure(*COMMAND, "queue", *SHARDS, "--json")
    yield "the next day's `report --html`", measure(*COMMAND, "report", *SHARDS, "--html", "report.html")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, nargs="+", default=[1_000, 10_000])
    parser.add_argument("--long", type=int, nargs="*", default=[1_000], help="as --cases, with 20 kB texts")
    parser.add_argument("--write", type=int, nargs=3, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.write:
        return write_shards(*args.write)
    from playwright.sync_api import sync_playwright

    columns = {}
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("google-chrome")
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = path and playwright.chromium.launch(executable_path=path, args=[offline])
        for text, characters, sizes in (("short", 400, args.cases), ("20 kB", 20_000, args.long)):
            for cases in sizes:
                with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                    Path("pytest.ini").touch()
                    columns[f"{cases:,} cases, {text}"] = dict(steps(cases, characters, browser))
    rows = [[step, *(column[step] for column in columns.values())] for step in next(iter(columns.values()))]
    for row in (["Step", *columns], ["---"] * (len(columns) + 1), *rows):
        print(f"| {' | '.join(row)} |")
    if not browser:
        print("\nThere is no Chromium on PATH, so the page was not measured.")


if __name__ == "__main__":
    main()
