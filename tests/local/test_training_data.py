"""The rows that the heads are fitted on. Fitting itself needs PyTorch and an hour, so it is not run here."""

from importlib import import_module
from pathlib import Path

from pytest_jev.judges.local.case_text import case_text

TRAINING = Path(__file__).parents[2] / "training" / "local_judge"


def test_the_rows_can_be_read_and_none_is_held_out(monkeypatch):
    monkeypatch.syspath_prepend(TRAINING)
    sets, generated = import_module("sets"), import_module("generated")
    fitted, held_out = (
        [row for foreign in (False, True) for row in sets.scenario_rows(side, foreign)]
        for side in (False, True)
    )
    fitted += [row for rows in generated.sets().values() for row in rows]
    assert held_out
    assert not {row["group"] for row in fitted} & {row["group"] for row in held_out}
    for row in fitted:
        if "faulty_lines" in row:
            text = case_text(sets.fields(row))
            assert len(row["faulty_lines"]) == len(text.arguments + text.reply)
