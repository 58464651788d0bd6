"""`pytest-jev draft`, with a stand-in as the writer and the stand-in for Jev as the judge."""

import json
import os
import random
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import yaml

from pytest_jev import UsageError
from pytest_jev.drafting.passages import Passage, read_documents
from pytest_jev.drafting.prompts import Draft, Task, read_drafts
from tests.judges.chat_server import completion, error, prompt_of
from tests.server import Server

FACT = re.compile(r"The (\w+ \w+) costs (\d+) euros\.")


def write_documents(folder, files=6, sections=4):
    rng = random.Random(0)
    folder.mkdir()

    def fact():
        name = " ".join("".join(rng.choices("bcdfghklmnprstaeiou", k=7)) for _ in range(2))
        return f"The {name} costs {rng.randrange(100, 10_000)} euros."

    for number in range(files):
        parts = [f"## Part {part}\n\n{' '.join(fact() for _ in range(6))}\n" for part in range(sections)]
        (folder / f"page{number}.md").write_text(f"# Page {number}\n\n" + "\n".join(parts))


def drafts(body):
    """Asks about the facts of the passages that have not been asked about."""
    prompt = prompt_of(body)
    texts = [FACT.findall(text) for text in prompt.split('"""')[1::2]]
    facts = [[fact for fact in text if f"does the {fact[0]} cost" not in prompt] for text in texts]
    if "does not answer" in prompt:
        return "".join(f"Q: Who founded {name.split()[0]}?\n" for name, _ in facts[0][:2])
    if len(facts) == 2:
        (one, price), (other, other_price) = facts[0][-1], facts[1][-1]
        return f"Q: What do {one} and {other} cost?\nA: {one} is {price}, and {other} is {other_price} euros."
    return "".join(
        f"Q: What does the {name} cost?\nA: It costs {price} euros.\n" for name, price in facts[0][:2]
    )


@pytest.fixture
def writer(project, server):
    write_documents(project.path / "docs")
    server.answer = lambda state, name, _: 0.02 if name == "context_has_answer" else None
    with Server(respond=lambda body: completion(drafts(body))) as writer:
        project.configure(f"jev_writer = llm:openai/pen\njev_url = {writer.url}/v1")
        yield writer


def draft(project, *options):
    return project.command("draft", "docs", "--to", "golden.yaml", *options)


def rows_in(project):
    return yaml.safe_load((project.path / "golden.yaml").read_text("utf-8"))


def test_rows_of_each_kind_are_spread_over_the_documents(project, writer):
    result = draft(project, "--count=18")
    assert result.returncode == 0
    assert "Added 18 rows to golden.yaml: 3 with two passages, 3 expecting a refusal." in result.stdout
    rows = rows_in(project)
    assert len({row["id"] for row in rows}) == len({row["input"] for row in rows}) == 18
    assert {row["source"].partition(" > ")[0] for row in rows} == {f"docs/page{n}.md" for n in range(6)}
    for row in rows:
        assert row["tags"][0] == "model-written"
        if "unanswerable" in row["tags"]:
            assert (row["expect"], "reference" in row) == ({"answered": False}, False)
            continue
        sources = [source.split(" > ") for source in row["source"].split(" + ")]
        assert len(sources) == (2 if "two-passages" in row["tags"] else 1)
        for (file, heading), price in zip(sources, re.findall(r"\d+", row["reference"]), strict=True):
            section = (project.path / file).read_text().partition(f"## {heading}")[2].partition("##")[0]
            assert f" {price} euros" in section


def test_the_rows_run_as_tests_unedited(project, writer, server):
    draft(project, "--count=12")
    server.answer = lambda state, name, _: (
        0.02 if name == "answered" and "founded" in state["input"] else None
    )
    project.write("test_bot = golden_tests('golden.yaml', app=lambda question: 'A reply.')")
    project.pytest().assert_outcomes(passed=12)


def test_the_writers_own_question_cannot_support_its_reference(project, writer, server):
    assert draft(project, "--count=2").returncode == 0
    states = [body["state"] for body in server.requests if "hallucinated" in body["questions"]]
    assert [sorted(state) for state in states] == [["context", "output"]] * 2


def test_a_second_run_keeps_the_file_and_repeats_nothing(project, writer):
    start = "# Ours.\n- input: Hello?  # the first\n"
    (project.path / "golden.yaml").write_text(start)
    assert [draft(project, "--count=12").returncode for _ in range(2)] == [0, 0]
    assert (project.path / "golden.yaml").read_text().startswith(start)
    assert len({row["input"] for row in rows_in(project)}) == 25


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Q: What does delivery cost?\nA: It is BAD.", "not clearly supported"),
        ("Q: What does delivery cost?\nA: I DOUBT it.", "not clearly supported"),
        ("Q: What does delivery cost, according to the text?\nA: Nothing.", "did not stand by itself"),
        ("Q: How much is the express delivery of a parcel\nA: Unknown.", "nearly repeated"),
        ("Q: What's the price of express delivery?\nA: Express delivery costs 9 euros.", "nearly repeated"),
        ("I would rather not.", "not written in the form"),
    ],
)
def test_a_bad_draft_is_dropped_and_replaced(project, writer, text, why):
    old = {
        "input": "How much is the express delivery of a parcel?",
        "reference": "Express delivery costs 9 euros.",
    }
    (project.path / "golden.yaml").write_text(yaml.safe_dump([old]))
    writer.respond = lambda body: completion(text if len(writer.requests) == 1 else drafts(body))
    result = draft(project, "--count=1")
    assert f"Dropped 1 draft: 1 {why}" in result.stdout
    assert "euros" in rows_in(project)[1]["reference"]
    assert "delivery" not in rows_in(project)[1]["input"]


def test_a_question_that_the_documents_answer_does_not_expect_a_refusal(project, writer, server):
    server.answer = None
    result = draft(project, "--count=12")
    assert "may be answered by the documents" in result.stdout
    assert ["expect" in row for row in rows_in(project)] == [False] * 12


def test_a_question_that_needs_one_passage_is_not_said_to_need_two(project, writer):
    def one_sided(body):
        first_text = '"""'.join(prompt_of(body).split('"""')[:3])
        return completion(drafts({"messages": [{"content": first_text}]}))

    writer.respond = one_sided
    draft(project, "--count=6")
    assert not any("two-passages" in row["tags"] or " + " in row["source"] for row in rows_in(project))


def test_it_ends_when_the_documents_give_no_more(project, writer):
    writer.respond = lambda _: completion("Q: What does delivery cost?\nA: Nothing.")
    result = draft(project, "--count=100")
    assert (result.returncode, len(rows_in(project))) == (1, 1)
    assert "Stopped short of 100 rows" in result.stderr
    assert len(writer.requests) <= 60


def test_the_cost_is_said_before_anything_is_asked(project, writer, server):
    result = draft(project, "--dry-run", "--price=1/4")
    assert re.search(
        r"30 rows from 24 passages in 6 files takes 18 requests .* costs about \$0\.01", result.stderr
    )
    assert not writer.requests + server.requests
    assert not (project.path / "golden.yaml").exists()


def test_it_stops_at_the_ceiling_with_the_rows_that_were_paid_for(project, writer):
    result = draft(project, "--price=1000/0", "--max-cost=1")
    assert (result.returncode, "cost ceiling of $1" in result.stderr) == (1, True)
    assert len(writer.requests) == 4
    assert len(rows_in(project)) >= 5


def test_an_outage_keeps_the_rows_so_far(project, writer):
    writer.respond = lambda body: (
        completion(drafts(body)) if len(writer.requests) <= 3 else error(401, "No key.")
    )
    result = draft(project, "--concurrency=1")
    assert (result.returncode, "The writer failed" in result.stderr) == (3, True)
    assert len(rows_in(project)) == 5


def test_one_refusal_of_the_writer_loses_nothing(project, writer):
    filtered = completion("", finish_reason="content_filter")
    writer.respond = lambda body: filtered if len(writer.requests) == 2 else completion(drafts(body))
    assert (draft(project, "--count=12").returncode, len(rows_in(project))) == (0, 12)


@pytest.mark.process
@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C there")
def test_ctrl_c_keeps_the_rows_so_far(project, writer):
    stuck, released = threading.Event(), threading.Event()

    def respond(body):
        if len(writer.requests) <= 3:
            return completion(drafts(body))
        stuck.set()
        released.wait(60)
        return error(401, "No key.")

    writer.respond = respond
    command = [sys.executable, "-m", "pytest_jev", "draft", "docs", "--to=golden.yaml", "--concurrency=1"]
    with subprocess.Popen(command, cwd=project.path, stdout=-1, stderr=-1, text=True) as process:
        assert stuck.wait(60)
        os.kill(process.pid, signal.SIGINT)
        next(line for line in process.stderr if "Waiting for the answers" in line)
        released.set()
        assert "Added 5 rows" in process.communicate(timeout=60)[0]
    assert (process.returncode, len(rows_in(project))) == (130, 5)


def test_a_recorded_draft_replays_to_the_same_rows(project, writer):
    draft(project, "--count=12", "--answers=record")
    recorded = rows_in(project)
    (project.path / "golden.yaml").unlink()
    writer.requests.clear()
    assert draft(project, "--count=12", "--answers=replay").returncode == 0
    assert (rows_in(project), writer.requests) == (recorded, [])


def test_without_a_writer_it_says_how_to_name_one(project, writer):
    project.configure("")
    result = draft(project)
    assert (result.returncode, "--jev-writer llm:openai/NAME" in result.stderr) == (2, True)


def test_documents_in_other_formats_are_named_with_how_to_convert_them(project, writer):
    for name in ("guide.pdf", "logo.png"):
        (project.path / "docs" / name).write_bytes(b"%PDF")
    said = draft(project, "--dry-run").stderr
    assert "Not read: docs/guide.pdf. Convert such files" in said
    result = project.command("draft", "docs/guide.pdf", "--to=golden.yaml")
    assert (result.returncode, "markitdown" in result.stderr) == (2, True)


REFUNDS = "Refunds reach your card within five business days of the return."
SHIPPING = "Parcels leave our warehouse on the day after you have ordered them."
DOCUMENTS = {
    "a.md": f"---\ntitle: Shop\n---\n<!-- {SHIPPING} -->\n## Refunds\n\n{REFUNDS}\n\n"
    f"Shipping\n---\n{SHIPPING}\n",
    "a.rst": f"====\nShop\n====\n\n.. toctree::\n   other\n\n.. _label:\n\nRefunds\n-------\n\n{REFUNDS}\n\n"
    f"Shipping\n--------\n{SHIPPING}\n",
    "a.jsonl": "\n".join(
        json.dumps(chunk)
        for chunk in (
            {"text": REFUNDS, "heading": "Refunds"},
            {"page_content": SHIPPING, "metadata": {"source": "a.jsonl", "title": "Shipping"}},
        )
    ),
}


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_each_format_gives_its_passages_with_their_headings(tmp_path, monkeypatch, name, encoding, newline):
    monkeypatch.chdir(tmp_path)
    Path(name).write_text(DOCUMENTS[name], encoding, newline=newline)
    found = [(passage.source, passage.text) for passage in read_documents([Path(name)]).passages]
    assert found == [(f"{name} > Refunds", REFUNDS), (f"{name} > Shipping", SHIPPING)]


def test_long_texts_are_split_without_loss_and_tables_keep_their_header(tmp_path):
    sentences = [f"Sentence number {number} says something of its own." for number in range(200)]
    header = "| Plan | Price |\n|---|---|\n"
    lines = [f"| Plan number {number} for teams | {number} euros |" for number in range(100)]
    (tmp_path / "a.txt").write_text(" ".join(sentences))
    (tmp_path / "b.md").write_text("```sh\n# no heading\n```\n\n" + header + "\n".join(lines))
    passages = read_documents([tmp_path]).passages
    assert max(len(passage.text) for passage in passages) < 1000
    assert not any(passage.heading for passage in passages)
    assert all(any(part in passage.text for passage in passages) for part in sentences + lines)
    assert all(header in passage.text for passage in passages if "euros" in passage.text)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.md", "Caf\xe9 and more".encode("latin-1"), "not UTF-8"),
        ("a.md", b"# Only a title", "no text to ask about"),
        ("a.jsonl", b'{"text": "Hello"}\n{"body": "Hello"}', "line 2: A chunk needs its text"),
    ],
)
def test_a_document_that_cannot_be_read_is_named(tmp_path, name, content, expected):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UsageError, match=expected):
        read_documents([tmp_path / name])


@pytest.mark.parametrize(
    "reply",
    [
        "Q: When?\nA: Today.\nQ: Where?\nA: Here.",
        "Here you go:\n\n1. **Question:** When?\n   **Answer:** Today.\n\n"
        "2. **Question:** Where?\n**Answer:** Here.\n\nEnjoy!",
        "**Q1: When?**\nA1: Today.\n\n**Q2: Where?**\nA2: Here.\nQ3: Why?",
        "Q: When? (The text gives a date.)\nA: Today.\nQ: Where?\nA: Here.",
    ],
)
def test_drafts_are_read_as_models_write_them(reply):
    task = Task("one-passage", (Passage("a.md", "", "", "Text."),), 3)
    assert [draft[2:] for draft in read_drafts(reply, task)] == [("When?", "Today."), ("Where?", "Here.")]


@pytest.mark.parametrize(
    ("question", "stands"),
    [
        ("What does the passage say about refunds?", False),
        ("Which plans are listed in this section?", False),
        ("Based on the provided document, can I cancel?", False),
        ("Which limit is mentioned in the text?", False),
        ("What is a label in the second text?", False),
        ("How do I change the text size in the app?", True),
        ("Can I share the document with my team?", True),
    ],
)
def test_a_question_stands_by_itself_unless_it_mentions_the_passage(question, stands):
    assert Draft("one-passage", (), question, "Yes.").mentions_the_text != stands


def passages_of(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    return [(passage.heading, passage.text) for passage in read_documents([tmp_path / name]).passages]


@pytest.mark.parametrize("name", ["a.md", "a.rst"])
@pytest.mark.parametrize("space", [" ", "\t", "\xa0"])
def test_space_that_nobody_sees_changes_no_passage(tmp_path, name, space):
    text = f"\n{DOCUMENTS[name]}".replace("\n", f"{space}\n")
    assert passages_of(tmp_path, name, text) == [("Refunds", REFUNDS), ("Shipping", SHIPPING)]


@pytest.mark.parametrize(
    "text",
    [
        "Comments start with `<!--`.\n\n" + SHIPPING,
        "```html\n<!-- Open\n```\n\n" + SHIPPING,
        f"---\n{SHIPPING}\n\n---\n{REFUNDS}",
        f"---\ntitle: Shop\n...\n{SHIPPING}\n\n---\n{REFUNDS}",
    ],
)
def test_text_is_not_lost_as_a_comment_or_as_front_matter(tmp_path, text):
    assert SHIPPING in passages_of(tmp_path, "a.md", text)[0][1]


def test_front_matter_may_be_toml_and_a_comment_may_span_paragraphs(tmp_path):
    text = f'+++\ntitle = "Shop"\n+++\n<!--\n# Old\n\n{REFUNDS}\n-->\n{SHIPPING} <!-- Check. -->\n'
    assert passages_of(tmp_path, "a.md", text) == [("Shop", SHIPPING)]


def test_a_chinese_sentence_is_long_enough_to_ask_about(tmp_path):
    text = "退款将在五个工作日内退回到您的银行卡。"
    assert passages_of(tmp_path, "a.txt", text) == [("", text)]


def test_a_table_without_outer_bars_keeps_its_header(tmp_path):
    header = "Plan | Price\n---|---\n"
    found = passages_of(tmp_path, "a.md", header + "".join(f"Plan number {n} | {n}\n" for n in range(100)))
    assert len(found) > 1
    assert all(text.startswith(header) for _, text in found)


def test_a_chunk_is_read_past_a_blank_key_and_in_any_letter_case(tmp_path):
    chunk = {"text": " ", "content": SHIPPING, "metadata": {"Title": "Shipping"}}
    assert passages_of(tmp_path, "a.jsonl", json.dumps(chunk)) == [("Shipping", SHIPPING)]
