"""Measures speed and memory against a stand-in server on loopback, and prints Markdown tables.

It needs Python 3.11+ on Linux or macOS, and installs our wheel and the peers into environments of their own.
"""

import argparse
import os
import platform
import subprocess

import features
import targets
from environments import CACHE, ROOT, python, version
from measure import print_table

SCRIPTS = ("review_loop", "calibration", "triage", "storage", "golden", "history")
GROUPS = {"targets": [*targets.TARGETS], "features": [*features.STEPS], "scripts": [*SCRIPTS]}


def main():
    sections = [name for group in GROUPS.values() for name in group]
    listing = "; ".join(f"{group} ({', '.join(names)})" for group, names in GROUPS.items())
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"The environments are kept in {CACHE}.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {listing}")
    parser.add_argument("--rounds", type=int, default=3, help="a target's figure is the median of this many")
    arguments = parser.parse_args()
    chosen = [name for given in arguments.names or GROUPS for name in GROUPS.get(given, [given])]
    if unknown := set(chosen) - set(sections):
        parser.error(f"there is no section {min(unknown)!r}. Choose from {listing}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")

    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, pytest {version('ours', 'pytest')}.", end=" ")
    print("Whole processes, against a stand-in server on loopback.\n")
    if names := [name for name in chosen if name in targets.TARGETS]:
        print("## Targets\n")
        print_table(targets.HEADER, targets.rows(names, arguments.rounds))
    if names := [name for name in chosen if name in features.STEPS]:
        print("## Features\n\nOne run each, by number of cases and size of text, with the judge at 0 ms.\n")
        print_table(features.HEADER, features.rows(names))
    for name in chosen:
        if name in SCRIPTS:
            print(f"## {name.replace('_', ' ').capitalize()}\n", flush=True)
            subprocess.run([python("ours"), ROOT / "benchmarks" / f"{name}.py"], check=True)
            print()


if __name__ == "__main__":
    main()
