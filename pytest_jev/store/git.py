"""Asks git which commit a run is of."""

import os
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

_BRANCH_VARIABLES = ("GITHUB_HEAD_REF", "GITHUB_REF_NAME", "CI_COMMIT_REF_NAME")


def commit_and_branch(root: Path) -> tuple[str | None, str | None]:
    """CI checks out a commit with no branch, and may have no git at all. Its variables then name both."""
    commit, branch = _ask_git(root)
    in_ci = filter(None, map(os.environ.get, _BRANCH_VARIABLES))
    commit = commit or os.environ.get("GITHUB_SHA") or os.environ.get("CI_COMMIT_SHA")
    return commit, branch or next(in_ci, None)


def _ask_git(root: Path) -> tuple[str | None, str | None]:
    command = ["git", "rev-parse", "HEAD", "--abbrev-ref", "HEAD"]
    try:
        with Popen(command, cwd=root, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL) as git:
            output, _ = git.communicate()
    except OSError:
        return None, None
    if git.returncode:
        return None, None
    commit, branch = output.decode(errors="replace").splitlines()
    return commit, None if branch == "HEAD" else branch
