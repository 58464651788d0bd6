"""What the plugin adds to a pytest run that does not use it. Run by the `targets` section.

A few milliseconds drown in the noise of starting Python. So pytest is imported once, and each trial is a fork
that runs one passing test, with the folder that holds our installed wheel on its path or with an empty one.
This counts finding the distribution, its imports, its options and its hooks.
"""

import os
import sys
import time
from math import sqrt

import pytest


def trial(folder):
    read, write = os.pipe()
    if not os.fork():
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.path.append(folder)
        began = time.perf_counter()
        code = pytest.main(["-q", "-p", "no:xdist", "-p", "no:xdist.looponfail", "test_plain.py"])
        seconds = time.perf_counter() - began
        os.write(write, f"{seconds} {int(code)} {'pytest_jev' in sys.modules}".encode())
        os._exit(0)
    os.close(write)
    with open(read) as pipe:
        seconds, code, loaded = pipe.read().split()
    os.wait()
    if code != "0" or loaded != str(bool(os.listdir(folder))):
        raise SystemExit(f"The trial with {folder} went wrong.")
    return float(seconds) * 1000


def main(installed, empty, pairs):
    differences = []
    for pair in range(int(pairs) + 1):
        times = {folder: trial(folder) for folder in ((installed, empty) if pair % 2 else (empty, installed))}
        differences.append(times[installed] - times[empty])
    # The first pair wrote the bytecode caches.
    differences = sorted(differences[1:])
    # The median and its 95% interval, by the sign test.
    middle, reach = len(differences) // 2, round(0.98 * sqrt(len(differences)))
    print(differences[middle], differences[middle - reach - 1], differences[middle + reach])


if __name__ == "__main__":
    main(*sys.argv[1:])
