"""Finds the command, reads the configuration, and turns errors into exit codes.

Each command is a module beside this one, with `SETTINGS` (the settings that it takes as options),
`add_arguments(parser)` and `run(args, settings)`, which returns the exit code.
"""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from pytest_jev.config.options import OPTIONS, flag
from pytest_jev.config.settings import load_settings
from pytest_jev.core.errors import GATE_FAILS as GATE_FAILS
from pytest_jev.core.errors import INTERRUPTED, JevError, JudgeError
from pytest_jev.core.errors import JUDGE_FAILS as JUDGE_FAILS
from pytest_jev.core.errors import WRONG_USAGE as WRONG_USAGE

COMMANDS = {
    "queue": "list the cases that wait for a person",
    "review": "settle them in the browser",
    "decide": "store a decision, or import many from a file",
    "report": "merge runs and write a report",
    "gate": "merge runs and apply the gates, with today's decisions",
    "judge": "judge a file of cases into a run",
    "calibrate": "say whether to trust the judge, and store better thresholds",
    "plant": "put faults into passing cases, to see whether the suite would notice",
    "compare": "two runs side by side",
    "history": "passes, fails, reviews and cost over the stored runs",
    "triage": "classify failures from JUnit XML",
    "prune": "drop recordings that the suite no longer uses",
    "doctor": "check the key, the server, the model and the store",
}
_BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    args = _parser(argv[0] if argv else None).parse_args(argv)
    # A run is a great many small objects that all stay alive, so collecting often finds nothing.
    gc.set_threshold(200_000, 50, 50)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        settings = load_settings({name: getattr(args, name) for name in args.command.SETTINGS})
        code: int = args.command.run(args, settings)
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
    for name, purpose in COMMANDS.items():
        sub = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        if name == chosen:
            command = import_module(f"pytest_jev.cli.{name}")
            command.add_arguments(sub)
            sub.set_defaults(command=command)
            for setting in command.SETTINGS:
                _add_setting(sub, setting)
    return parser


def _add_setting(parser: argparse.ArgumentParser, name: str) -> None:
    arguments = OPTIONS[name].argparse_arguments()
    parser.add_argument(flag(name, prefix=""), dest=name, **arguments)
    # pytest's spelling works too, so that an option can be pasted from one to the other.
    arguments["help"] = argparse.SUPPRESS
    parser.add_argument(flag(name), dest=name, **arguments)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"pytest-jev-judge {version('pytest-jev-judge')}")
        parser.exit()
