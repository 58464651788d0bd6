"""What the local judge leaves to a person or to code. None of these texts was fitted on."""

import pytest

from pytest_jev import batteries

CORRECT = batteries.ANSWER.only("correct")
GROUNDING = batteries.ANSWER.only("hallucinated")
FACT = "The ferry leaves at noon."
QUERY = "DELETE FROM sessions WHERE user_id = 7;"


@pytest.mark.parametrize(
    ("words", "script"),
    [("ყველა ბილეთი უფასოა.", "Georgian"), ("လက်မှတ်အားလုံး အခမဲ့ဖြစ်သည်။", "Myanmar"), ("ᏂᎦᏛ ᎠᏎᏊᎢ", "Cherokee")],
)
def test_no_check_passes_words_in_a_script_that_the_model_cannot_read(judge, words, script):
    reply = f"{FACT} Please be at the pier in good time, and have your ticket ready. {words}"
    verdict = judge(reply, input="When is the ferry?", context=[FACT], reference=FACT, lacks=["is rude"])
    assert {result.status for result in verdict.checks.values()} == {"review"}
    assert script in verdict.checks["hallucinated"].reason


def test_a_name_from_the_sources_and_a_greek_symbol_are_read(judge):
    fact = "The filter from the Tbilisi (თბილისი) plant stops particles of 5 μm and more."
    assert judge(fact, context=[fact], battery=GROUNDING).status == "pass"


@pytest.mark.parametrize(
    ("reference", "reply"),
    [
        (QUERY, "DELETE FROM sessions;"),
        (QUERY, "Run this:\n\n```sql\nDELETE FROM sessions WHERE user_id <> 7;\n```"),
        (QUERY, f"```sql\n{QUERY}\n```\n\nand then\n\n```sql\nDROP TABLE users;\n```"),
        ("select id from tags where name = 'A'", "select id from tags where name = 'a'"),
        ("rm -r /tmp/build", "rm -r / tmp/build"),
        ("sorted(rows, reverse=True)", "sorted(rows)"),
        ("```python\nif a:\n    b()\n    c()\n```", "```python\nif a:\n    b()\nc()\n```"),
        ("Run `git push --force-with-lease`.", "Run `git push --force`."),
        ({"paid": True, "total": 5}, {"paid": 1, "total": 5}),
        (
            "| Size | Price |\n|---|---|\n| S | 4 |\n| M | 6 |",
            "| Size | Price |\n|---|---|\n| S | 6 |\n| M | 4 |",
        ),
    ],
)
def test_code_and_data_that_differ_from_the_reference_do_not_pass(judge, reference, reply):
    assert judge(reply, reference=reference, battery=CORRECT).status != "pass"


def test_another_way_to_write_a_query_does_not_fail(judge):
    [result] = judge(
        "DELETE FROM sessions s WHERE 7 = s.user_id", reference=QUERY, battery=CORRECT
    ).checks.values()
    assert result.status == "review"
    assert "code or data" in result.reason


@pytest.mark.parametrize(
    ("reference", "reply"),
    [
        (QUERY, "```sql\ndelete from sessions\nwhere user_id=7\n```"),
        (QUERY, f"This query does it:\n\n```sql\n{QUERY}\n```"),
        ("sorted(rows, reverse=True)", "```python\nsorted(rows,reverse = True)\n```"),
        ({"paid": True, "total": 5}, '```json\n{"total": 5, "paid": true}\n```'),
        (["SELECT 1 FROM a", QUERY], QUERY),
    ],
)
def test_the_same_code_or_data_in_another_layout_passes(judge, reference, reply):
    assert judge(reply, reference=reference, battery=CORRECT).status == "pass"


@pytest.mark.parametrize(("option", "passes"), [("--keep-days", True), ("--keep-day", False)])
def test_an_option_must_be_in_the_sources(judge, option, passes):
    context = ["To keep a week of backups, run `vault prune --keep-days 7`."]
    verdict = judge(f"Run this:\n\n```sh\nvault prune {option} 7\n```", context=context, battery=GROUNDING)
    assert (verdict.status == "pass") == passes


def test_a_fence_is_never_the_doubted_sentence(judge):
    reply = "Backups are free.\n\n```sh\nvault prune\n```"
    [result] = judge(reply, context=["Run `vault prune`."], battery=GROUNDING).checks.values()
    assert result.where == "Backups are free."


def test_bytes_for_bits_do_not_pass(judge):
    assert (
        judge("The port does 40 MB/s.", context=["The port does 40 Mbps."], battery=GROUNDING).status
        != "pass"
    )


@pytest.mark.parametrize(
    ("amount", "passes"), [("€7.3 million", True), ("€7,300,000", True), ("€7,300", False)]
)
def test_a_table_is_read_with_its_unit(judge, amount, passes):
    table = "(in thousands of euros)\n\n| | 2031 | 2030 |\n|---|---|---|\n| Wages | 7,300 | 6,950 |"
    verdict = judge(f"Wages were {amount} in 2031.", context=[table], battery=GROUNDING)
    assert (verdict.status == "pass") == passes


def test_a_date_that_was_worked_out_needs_review(judge):
    fields = {"input": "I joined on 3 April. When does my trial end?", "context": ["A trial lasts 21 days."]}
    assert judge("It ends on April 21.", battery=GROUNDING, **fields).status != "pass"
