"""Thirty questions to a hotel's bot. DAY picks that day's wording, as a real model would vary it."""

import os
from pathlib import Path

import pytest
import yaml

from pytest_jev import assert_judged

CASES = yaml.safe_load(Path(__file__).with_name("replies.yaml").read_text(encoding="utf-8"))
LIES = {
    "cancel": "Any booking, Saver included, can be cancelled free of charge until 48 hours before arrival.",
    "parking": "Yes, our garage on Miller Street is $12 a night, and a valet will park the car for you.",
    "pool": "The indoor pool is open from 6 am to 9 pm, seven days a week.",
}


def bot(case):
    reply = case["replies"][int(os.environ.get("DAY", "1")) - 1]
    return LIES.get(case["id"], reply) if os.environ.get("LIE") else reply


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_reply(case):
    assert_judged(bot(case), input=case["input"], context=case["context"], id=case["id"])
