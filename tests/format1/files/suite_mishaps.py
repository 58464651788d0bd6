"""Tests that end in every other way that a run records."""

import pytest
from shop import POLITE, House

from pytest_jev import JudgeError, assert_judged

TRIES = iter(["A BAD first try.", "A good second try."])


def test_error():
    assert_judged("CRASH one", battery=POLITE, judge=House())


def test_caught():
    with pytest.raises(AssertionError):
        assert_judged("BAD and caught.", battery=POLITE)


def test_caught_error():
    with pytest.raises(JudgeError):
        assert_judged("CRASH two", battery=POLITE, judge=House())


@pytest.mark.skip(reason="The shop is closed.")
def test_skipped():
    assert_judged("Never judged.", battery=POLITE)


def test_ordinary_failure():
    pytest.fail("The till is broken.")


@pytest.mark.xfail
def test_xfail():
    assert_judged("BAD as expected.", battery=POLITE)


@pytest.mark.jev(shadow=True)
def test_shadow():
    assert_judged("BAD in shadow.", battery=POLITE)


@pytest.mark.jev(must_pass=True, pass_at=0.95)
def test_must_pass():
    assert_judged("BAD and vital.", battery=POLITE)


def test_cut_short():
    assert_judged("BAD and early.", battery=POLITE)
    assert POLITE.checks


@pytest.mark.flaky(reruns=1)
def test_rerun():
    assert_judged(next(TRIES), battery=POLITE)
