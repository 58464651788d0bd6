"""The speed targets, beside the peers. Each function yields rows of (work, measured, target, met)."""

from functools import partial
from itertools import product

from environments import ROOT, ours_alone, version
from measure import Bench, interleaved
from suites import module_of, prepare

HEADER = ("Work", "Measured", "Target", "Met")
PINNED = "--jev-model=jev-1.14.0"


def suite(bench, contender, count, *options, recorded=False):
    if not recorded:
        bench.forget()
    requests = 0 if recorded or contender == "plain" else count
    arguments = ("-m", "pytest", "-q", module_of(contender), *options)
    return bench.run(contender, *arguments, requests=requests, says=f"{count} passed", COUNT=count)


def side_by_side(bench, rounds, contenders, count):
    for contender in contenders:
        # Writes the bytecode caches.
        suite(bench, contender, 1)
    return interleaved(rounds, **{name: partial(suite, bench, name, count) for name in contenders})


def overlap(rounds):
    with prepare(Bench(latency=0.1)) as bench:
        ours, peer = (
            each.seconds for each in side_by_side(bench, rounds, ["ours", "pytest-jev"], 200).values()
        )
        measured = f"{ours:.2f} s; pytest-jev {peer:.1f} s: {peer / ours:.1f}x"
        yield "200 tests, judge at 100 ms", measured, "10x faster than pytest-jev 0.1.0", peer >= 10 * ours
        other = side_by_side(bench, 1, ["deepeval"], 200)["deepeval"].seconds
        name = f"deepeval {version('deepeval', 'deepeval')}"
        yield f"The same with {name} (one run)", f"{other:.1f} s: {other / ours:.1f}x", "", None


def rate(_):
    for options in ((), ("-n", "4")):
        with prepare(Bench(latency=0.1)) as bench:
            start = interleaved(3, ours=partial(suite, bench, "ours", 1, *options))["ours"].seconds
        for window, hinted in product(("bucket", "fixed"), (True, False)):
            with prepare(Bench(latency=0.1, rate=20, window=window, retry_after=hinted)) as bench:
                seconds = suite(bench, "ours", 200, *options).seconds
            limiter = "token bucket" if window == "bucket" else "fixed window"
            how = f"{limiter}, {'with' if hinted else 'no'} Retry-After, {' '.join(options) or 'serial'}"
            measured = f"{seconds:.1f} s, {bench.server.refused} refusals; start-up {start:.1f} s"
            allowed = 11.5 + start
            yield f"200 tests at 20 requests/s: {how}", measured, f"{allowed:.1f} s", seconds <= allowed


def overhead(rounds):
    with prepare(Bench()) as bench:
        plain, ours, peer = side_by_side(bench, rounds, ["plain", "ours", "pytest-jev"], 2000).values()
        measured, share = _added(plain, ours, peer)
        yield "2,000 tests, judge at 0 ms: time added", measured, "No more than pytest-jev's", share <= 1


def recorded(rounds):
    with prepare(Bench()) as bench, prepare(Bench()) as peers:
        suite(bench, "ours", 2000, PINNED)
        suite(peers, "pytest-jev", 2000, PINNED)
        plain, ours, peer = interleaved(
            rounds,
            plain=partial(suite, bench, "plain", 2000, recorded=True),
            ours=partial(suite, bench, "ours", 2000, PINNED, recorded=True),
            peer=partial(suite, peers, "pytest-jev", 2000, PINNED, recorded=True),
        ).values()
        measured, share = _added(plain, ours, peer)
        yield "2,000 tests from recordings: time added", measured, "Half of pytest-jev's", share <= 0.5


def many(rounds):
    with prepare(Bench(latency=0.1)) as bench:

        def judged(*arguments):
            bench.forget()
            return bench.run("ours", *arguments, requests=2000, COUNT=2000)

        bench.run("ours", "cases.py", requests=0, COUNT=2000)
        call, command = (
            partial(judged, "many.py"),
            partial(judged, "-m", "pytest_jev", "judge", "cases.jsonl"),
        )
        for name, taken in interleaved(
            rounds, **{"evaluate_many": call, "pytest-jev judge": command}
        ).items():
            yield f"2,000 cases at 100 ms: `{name}`", f"{taken.seconds:.2f} s", "Under 6 s", taken.seconds < 6


def scale(rounds):
    with prepare(Bench()) as bench:
        small = side_by_side(bench, rounds, ["ours"], 2000)["ours"]
        plain, large = side_by_side(bench, 1, ["plain", "ours"], 20000).values()
    growth, more = large.seconds / 10 / small.seconds, large.megabytes - plain.megabytes
    measured = f"{large.seconds / 20:.2f} ms: {growth:.2f}x (plain pytest {plain.seconds / 20:.2f} ms)"
    yield "20,000 tests: time for each", measured, "Within 1.2x of that at 2,000", growth <= 1.2
    measured = f"{more:.0f} MB above {plain.megabytes:.0f} MB"
    yield "20,000 tests: memory of all processes", measured, "Under 150 MB above plain pytest", more < 150


def unused(rounds):
    with prepare(Bench()) as bench:
        ours_alone(installed := bench.folder / "installed")
        (empty := bench.folder / "empty").mkdir()
        script = ROOT / "benchmarks" / "unused.py"
        output = bench.run("plain", script, installed, empty, 30 * rounds, requests=0, COUNT=1).output
        middle, low, high = map(float, output.split())
        measured = f"{middle:.1f} ms (95% interval {low:.1f} to {high:.1f})"
        yield "Installed and unused", measured, "Under 5 ms", middle < 5

        def bare(environment):
            return bench.run(environment, "-m", "pytest", module_of("plain"), requests=0, COUNT=1)

        times = interleaved(
            3 * rounds, **{name: partial(bare, name) for name in ("plain", "ours", "pytest-jev")}
        )
        plain, ours, peer = (each.seconds * 1000 for each in times.values())
        measured = f"{ours - plain:.0f} ms; pytest-jev {peer - plain:.0f} ms"
        yield "The same with all dependencies, of which httpx brings anyio's plugin", measured, "", None


def _added(plain, ours, peer):
    mine, theirs = ours.seconds - plain.seconds, peer.seconds - plain.seconds
    measured = (
        f"{mine:.2f} s; pytest-jev {theirs:.2f} s: {mine / theirs:.2f}x (plain pytest {plain.seconds:.2f} s)"
    )
    return measured, mine / theirs


TARGETS = {each.__name__: each for each in (overlap, rate, overhead, recorded, many, scale, unused)}


def rows(names, rounds):
    for name in names:
        for *cells, met in TARGETS[name](rounds):
            yield *cells, {True: "yes", False: "**no**", None: ""}[met]
