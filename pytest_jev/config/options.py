"""Every setting by name. pytest reads this table in each run, so it imports nothing.

`min_pass_rate` is `--jev-min-pass-rate` to pytest, `jev_min_pass_rate` in the configuration and
`--min-pass-rate` to the command. A setting with no placeholder is a switch.
"""

OPTIONS: dict[str, tuple[str | None, str]] = {
    "model": ("NAME", "the judge: a remote model such as jev-latest, or local"),
    "escalate": ("MODEL", "ask a second judge about doubtful checks before a person"),
    "answers": ("MODE", "how recordings are used: cache (default), record, replay or fresh"),
    "pass_at": ("P", "a check passes when p_ok is at least this (default 0.8)"),
    "fail_at": ("P", "a check fails when p_ok is at most this (default 0.2)"),
    "timeout": ("SECONDS", "the deadline for a request with its retries (default 30)"),
    "concurrency": ("N", "the most requests in flight at once (default 64)"),
    "local_folder": ("PATH", "load the local judge from this folder instead of the model hub"),
    "min_pass_rate": ("R", "gate: at least this share of cases must pass, as 0.9 or 90%"),
    "min_pass_rate_for": (
        "RULES",
        "gate: pass rates for checks and tags, as 'check:tone=95%, tag:billing=1'",
    ),
    "max_fail": ("N|P%", "gate: at most this many cases may fail"),
    "max_review": ("N|P%", "gate: at most this many cases may need review"),
    "min_judged": ("N", "gate: at least this many cases must get a verdict"),
    "baseline": ("RUN", "gate: no significant drop from this stored run"),
    "max_cost": ("USD", "gate: stop asking once the run has cost this much"),
    "no_gates": (None, "ignore the configured gates, apart from the cost ceiling"),
    "shadow": (None, "judge and record, and change no outcome"),
    "run": ("PATH", "write the run there as well"),
    "html": ("PATH", "write a self-contained HTML report"),
    "markdown": ("PATH", "write a Markdown report"),
    "csv": ("PATH", "write the cases as CSV, for a spreadsheet"),
    "only_review": (None, "run only the tests that needed review when they last ran"),
    "audit_rate": ("R", "the share of all cases in the audit sample (default 10%)"),
    "calibration": (None, "add the calibration report"),
    "risk": ("R", "the share of wrong passes and wrong fails that calibration certifies (default 5%)"),
    "triage": (None, "classify the run's ordinary failures"),
    "triage_dry_run": (None, "show what triage would send, and send nothing"),
    "blocking": (None, "never overlap requests across tests"),
}

GATES = ("min_pass_rate", "min_pass_rate_for", "max_fail", "max_review", "min_judged", "baseline", "max_cost")


def flag(name: str, prefix: str = "jev-") -> str:
    return f"--{prefix}{name.replace('_', '-')}"
