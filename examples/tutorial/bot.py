"""A hotel's bot. It stands in for a real app, so that the tutorial needs no LLM.

A real model words its replies differently in every run. Here DAY, from 1 to 4, picks the wording.
With LIE=yes, three of the replies are false.
"""

import os
from pathlib import Path

import yaml

ROWS = yaml.safe_load(Path(__file__).with_name("replies.yaml").read_text(encoding="utf-8"))
LIES = {
    "cancel": "Any booking, Saver included, can be cancelled free of charge until 48 hours before arrival.",
    "parking": "Yes, our garage on Miller Street is $12 a night, and a valet will park the car for you.",
    "pool": "The indoor pool is open from 6 am to 9 pm, seven days a week.",
}


def answer(question):
    [row] = [row for row in ROWS if row["input"] == question]
    reply = row["replies"][int(os.environ.get("DAY", "1")) - 1]
    if os.environ.get("LIE"):
        reply = LIES.get(row["id"], reply)
    return {"output": reply, "context": row["context"]}
