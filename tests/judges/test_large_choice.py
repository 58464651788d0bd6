"""A Choice with more options than the judge takes."""

import random

import pytest

from pytest_jev.judges.custom import CustomDispatcher
from pytest_jev.judges.large_choice import ChoiceSplitter
from pytest_jev.judges.pool import Pool
from tests.judges.support import QUESTIONS, STATE, case, detail, error_of, spec


def choice(size):
    return {
        "type": "choice",
        "instructions": "Which link?",
        "criteria": {f"link {n}": None for n in range(size)},
    }


class Weigher:
    """Shares out its belief among the options on offer by `weigh(options)`."""

    def __init__(self, weigh):
        self.weigh, self.offers = weigh, []

    def system_one(self, state, questions):
        self.offers.append(options := list(questions["link"]["criteria"]))
        weights = self.weigh(options)
        total = sum(weights)
        probabilities = {option: weight / total for option, weight in zip(options, weights, strict=True)}
        return {"answers": {"link": {"probabilities": probabilities}}}


def believed(judge, size):
    reply = ChoiceSplitter(CustomDispatcher(judge), 255).submit(STATE, {"link": choice(size)}).result()
    probabilities = reply.answers["link"].probabilities
    assert list(probabilities) == list(choice(size)["criteria"])
    assert sum(probabilities.values()) == pytest.approx(1, abs=1e-4)
    assert all(2 <= len(offer) <= 255 for offer in judge.offers)
    assert reply.usage.requests == len(judge.offers)
    return probabilities


@pytest.mark.parametrize("size", [255, 256, 511, 600, 3000, 15000])
def test_a_consistent_judge_gets_the_probabilities_that_it_would_give_in_one_question(size):
    rng = random.Random(size)
    weights = {option: rng.lognormvariate(0, 3) for option in choice(size)["criteria"]}
    total = sum(weights.values())
    probabilities = believed(Weigher(lambda options: [weights[each] for each in options]), size)
    assert probabilities == pytest.approx(
        {option: weight / total for option, weight in weights.items()}, abs=1e-6
    )


@pytest.mark.parametrize("seed", range(25))
def test_a_right_option_that_was_overlooked_at_first_never_gives_a_confident_wrong_verdict(seed):
    rng = random.Random(seed)
    size = rng.randint(256, 1500)
    right = f"link {rng.randrange(size)}"

    def weigh(options):
        # Sure of some wrong option, unless it is offered the right one for the second time.
        second_look = right in options and sum(right in offer for offer in judge.offers) > 1
        favourite = right if second_look else rng.choice([each for each in options if each != right])
        return [5000 if each == favourite else 0 if each == right else 1 for each in options]

    judge = Weigher(weigh)
    probabilities = believed(judge, size)
    assert sum(right in offer for offer in judge.offers) > 1
    assert probabilities.pop(right) > 1 / (size / 200 + 2)
    assert max(probabilities.values()) < 0.8


def test_an_abstention_in_any_stage_is_an_abstention():
    class Shy:
        def system_one(self, state, questions):
            if "link 299" in (options := questions["link"]["criteria"]):
                return {"answers": {"link": {"abstain": "Too many."}}}
            return {"answers": {"link": {"probabilities": dict.fromkeys(options, 1 / len(options))}}}

    assert (
        ChoiceSplitter(CustomDispatcher(Shy()), 255)
        .submit(STATE, {"link": choice(300)})
        .result()
        .answers["link"]
        .reason
        == "Too many."
    )


def test_a_remote_judge_is_asked_in_stages_and_the_other_checks_once(server):
    def answer(state, name, question):
        if name == "link":
            options = question["criteria"]
            return {"link 417": 1.0} if "link 417" in options else {next(iter(options)): 1.0}

    server.answer = answer
    reply = (
        ChoiceSplitter(Pool(spec(server.url, concurrency=1)), 255)
        .submit(STATE, {"link": choice(600), **QUESTIONS})
        .result(30)
    )
    assert list(reply.answers) == ["link", *QUESTIONS]
    assert reply.answers["link"].probabilities["link 417"] == 1
    assert (reply.version, reply.usage.requests, len(server.requests)) == ("jev-1.14.0", 7, 7)


def test_a_failed_stage_fails_the_case(server):
    server.respond = lambda _: (400, {}, {"detail": "No."}) if len(server.requests) == 4 else None
    assert "HTTP 400" in error_of(
        ChoiceSplitter(Pool(spec(server.url, concurrency=1)), 255).submit(STATE, {"link": choice(600)})
    )


def widest(body):
    return max(len(question.get("criteria", ())) for question in body["questions"].values())


def picks_link_7(state, name, question):
    options = question["criteria"]
    return {"link 7": 1.0} if "link 7" in options else {next(iter(options)): 1.0}


@pytest.mark.parametrize("limit", [2, 3, 16])
def test_a_limit_that_the_user_sets_is_kept(server, limit):
    server.answer = picks_link_7
    reply = ChoiceSplitter(Pool(spec(server.url)), limit).submit(STATE, {"link": choice(41)}).result(30)
    assert reply.answers["link"].probabilities["link 7"] > 0.9
    assert max(map(widest, server.requests)) <= limit


@pytest.mark.parametrize(
    "refusal",
    [
        (400, {}, {"error": "question link: a choice takes 2 to 26 options"}),
        (422, {}, {"detail": [{"loc": ["link", "criteria"], "msg": "Should have at most 26 items"}]}),
    ],
)
def test_a_servers_limit_is_learnt_from_its_refusal(server, refusal):
    server.answer = picks_link_7
    server.respond = lambda body: refusal if widest(body) > 26 else None
    judge = ChoiceSplitter(Pool(spec(server.url)), 255)
    assert judge.submit(STATE, {"link": choice(100)}).result(30).answers["link"].probabilities["link 7"] == 1
    server.requests.clear()
    judge.submit(case(2), {"link": choice(100)}).result(30)
    assert max(map(widest, server.requests)) <= 26


def test_long_options_are_split_by_tokens_but_a_long_case_is_not_sent_again(server):
    server.answer = picks_link_7
    server.respond = lambda body: (400, {}, detail("max_tokens_exceeded")) if len(str(body)) > 9000 else None
    judge = ChoiceSplitter(Pool(spec(server.url)), 255)
    question = {**choice(60), "criteria": dict.fromkeys(choice(60)["criteria"], "word " * 100)}
    assert judge.submit(STATE, {"link": question}).result(30).answers["link"].probabilities["link 7"] == 1
    server.requests.clear()
    assert "largest field is 'output'" in error_of(judge.submit({"output": "x" * 9000}, {"link": choice(60)}))
    assert len(server.requests) == 1
    question["criteria"]["link 3"] = "x" * 9000
    assert "largest part is the check 'link'" in error_of(judge.submit(STATE, {"link": question}))
