"""Finds the command, reads the configuration, and turns errors into exit codes.

The command NAME is two functions in a module beside this one: `add_NAME_arguments(parser)`, and
`run_NAME(args, settings)`, which returns the exit code.
"""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from pytest_jev.config.settings import load_settings
from pytest_jev.core.errors import INTERRUPTED, JUDGE_FAILS, WRONG_USAGE, JevError, JudgeError

COMMANDS = {
    "queue": ("queue", "list the cases that wait for a person"),
    "review": ("review", "settle them in the browser"),
    "decide": ("decide", "store a decision, or import many from a file"),
    "report": ("report", "merge runs and write a report"),
    "gate": ("gate", "merge runs and apply the gates, with today's decisions"),
    "judge": ("judge", "judge a file of cases into a run"),
    "draft": ("draft", "add rows to a golden set, with questions about your documents"),
    "promote": ("promote", "add the cases of a run, such as failed traces, to a golden set"),
    "calibrate": ("calibrate", "say whether to trust the judge, and store better thresholds"),
    "plant": ("plant", "put faults into passing cases, to see whether the suite would notice"),
    "compare": ("compare", "two runs side by side, and which one's replies are better"),
    "history": ("history", "whether quality went up or down, since when, and which cases broke"),
    "triage": ("triage", "classify failures from JUnit XML"),
    "prune": ("prune", "drop recordings that the suite no longer uses"),
    "doctor": ("doctor", "check the key, the server, the model and the store"),
}
"""The module and the purpose of each command."""
_BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    args = _parser(argv[0] if argv else None).parse_args(argv)
    # A run is a great many small objects that all stay alive, so collecting often finds nothing.
    gc.set_threshold(200_000, 50, 50)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        settings = load_settings({name: getattr(args, name) for name in args.settings})
        code: int = args.command(args, settings)
        sys.stdout.flush()
    except JevError as error:
        print(f"pytest-jev: {error}", file=sys.stderr)
        return JUDGE_FAILS if isinstance(error, JudgeError) else WRONG_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    return code


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    """Only the `chosen` command's module is imported, so that each command starts quickly."""
    parser = argparse.ArgumentParser(
        prog="pytest-jev",
        description="Review, gate and calibrate judged tests.",
        epilog="Exit codes: 0, 1 for a gate that fails, 2 for wrong usage or input, 3 for a judge failure.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (home, purpose) in COMMANDS.items():
        sub = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        if name == chosen:
            module = import_module(f"pytest_jev.cli.{home}")
            sub.set_defaults(command=getattr(module, f"run_{name}"), settings=())
            getattr(module, f"add_{name}_arguments")(sub)
    return parser


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"pytest-jev-judge {version('pytest-jev-judge')}")
        parser.exit()
