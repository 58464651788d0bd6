"""A run in Markdown, short enough for a pull request's comment."""

from collections.abc import Iterator, Sequence

from pytest_jev.batteries.triage import is_triaged
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import as_text
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.gates import GateReport
from pytest_jev.reports.case_json import red_causes
from pytest_jev.reports.document import Section, escape, markdown_table
from pytest_jev.reports.summary import facts, next_command
from pytest_jev.reports.verdict import reasons, weakest_sentence

COMMENT_BYTES, SUMMARY_BYTES = 60_000, 500_000
"""GitHub takes 65,536 characters in a comment, and 1 MiB from each step in a summary."""
LISTED = 25


def markdown(run: Run, outcome: GateReport, sections: Sequence[Section], limit: int) -> str:
    ending = f"Next: `{next_command(run, outcome)}`\n"
    room, kept = limit - len(ending) - 100, []
    blocks = [*_blocks(run, outcome), *(f"### {escape(s.title)}\n\n{s.markdown().strip()}" for s in sections)]
    for block in blocks:
        if (size := len(block.encode(errors="backslashreplace")) + 2) <= room:
            kept.append(block)
            room -= size
    if len(kept) < len(blocks):
        kept.append("Some parts are left out to fit the size limit. The HTML report has them.")
    return "\n\n".join([*kept, ending])


def _blocks(run: Run, outcome: GateReport) -> Iterator[str]:
    yield "## Test failures" if run.source == "triage" else "## Judged cases"
    yield "\n".join(f"- {escape(fact, 600)}" for fact in facts(run, outcome))
    if outcome.gates:
        rows = ((*map(escape, gate[:3]), "holds" if gate.holds else "**FAILS**") for gate in outcome.gates)
        yield markdown_table(rows, ("Gate", "Measured", "Required", "Verdict"))
    if found := [f"- **Problem:** {escape(problem, 800)}" for problem in red_causes(outcome)]:
        yield "\n".join(found)
    failed = [(e, e.verdict) for e in run.entries if e.verdict is not None and e.status == "fail"]
    waiting = [pair for pair in run.queue() if not is_triaged(pair[0])]
    for title, pairs in (("Failed", failed), ("Needs review", waiting)):
        if pairs:
            rows = (_row(*pair) for pair in pairs[:LISTED])
            more = f"\n\nAnd {len(pairs) - LISTED:,} more." if len(pairs) > LISTED else ""
            listed = markdown_table(rows, ("Key", "Case", "Why", "Output"))
            yield f"### {title} ({len(pairs):,})\n\n{listed}{more}"


def _row(entry: Entry, verdict: Verdict) -> tuple[str, ...]:
    # A case of several samples has no text of its own, and is ruled on sample by sample.
    leaf = next(leaf for leaf in verdict.outputs if leaf.status == verdict.status)
    output = escape(as_text(leaf.case.output), 160)
    if sentence := weakest_sentence(leaf):
        output += f"<br>*Least supported:* {escape(sentence, 120)}"
    name = escape(verdict.case.id, 100) + ("" if entry.is_gated else " *(outside the gates)*")
    return f"`{leaf.case.key[:12]}`", name, escape(reasons(verdict)), output
