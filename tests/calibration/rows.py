"""Cases whose output starts with the answer that the judge will give."""

import random


def row(p, number, ok=None, **more):
    return {"id": f"c{number}", "output": f"{p} reply{number}", "ok": ok, **more}


def perfect(good, bad, high=0.99, low=0.01):
    return [row(high if n < good else low, n, n < good) for n in range(good + bad)]


def calibrated(n, seed=0, prefix=""):
    draw = random.Random(seed)
    chances = [round(draw.betavariate(0.4, 0.4), 2) for _ in range(n)]
    return [row(p, f"{prefix}{number}", draw.random() < p) for number, p in enumerate(chances)]


def timid(n, seed=0):
    """Always on the right side, and seldom far from the middle."""
    draw = random.Random(seed)
    truths = [draw.random() < 0.6 for _ in range(n)]
    return [
        row(round(draw.uniform(*(0.58, 0.82) if ok else (0.22, 0.42)), 2), i, ok)
        for i, ok in enumerate(truths)
    ]


def unlabelled(rows):
    return [{**each, "ok": None} for each in rows]
