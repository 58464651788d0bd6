"""Records the app's replies with pytest-recording, so that the judge's recordings match them.

Record:        pytest --record-mode=rewrite --jev-answers=record
Pull request:  pytest --record-mode=none --jev-answers=replay
At night:      pytest --disable-recording --jev-answers=fresh
"""

import pytest
from app import POLICY, reply_to

from pytest_jev import assert_judged

QUESTIONS = {"returns": "Can I return an item?", "refund": "When do I get my refund?"}


@pytest.fixture(scope="module")
def vcr_config():
    # The key stays out of the cassette, and a changed prompt does not get the old reply.
    return {"filter_headers": ["authorization"], "match_on": ["method", "path", "body"]}


@pytest.mark.vcr
@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
def test_reply(question):
    assert_judged(reply_to(question), input=question, context=POLICY)
