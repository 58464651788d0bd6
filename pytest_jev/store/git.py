"""Asks git which commit a run is of."""

import os
import subprocess
from pathlib import Path

_BRANCH_VARIABLES = ("GITHUB_HEAD_REF", "GITHUB_REF_NAME", "CI_COMMIT_REF_NAME")


def commit_and_branch(root: Path) -> tuple[str | None, str | None]:
    """CI checks out a commit with no branch, and may have no git at all. Its variables then name both."""
    commit, branch = _ask_git(root)
    in_ci = filter(None, map(os.environ.get, _BRANCH_VARIABLES))
    commit = commit or os.environ.get("GITHUB_SHA") or os.environ.get("CI_COMMIT_SHA")
    return commit, branch or next(in_ci, None)


def _ask_git(root: Path) -> tuple[str | None, str | None]:
    # The plugin may start inside a test that mocks `Popen`, and that mock must not see our call.
    if getattr(subprocess.Popen, "__module__", None) != "subprocess":
        return None, None
    command = ["git", "rev-parse", "HEAD", "--abbrev-ref", "HEAD"]
    try:
        with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as git:
            output, _ = git.communicate()
    except OSError:
        return None, None
    if git.returncode:
        return None, None
    commit, branch = output.decode(errors="replace").splitlines()
    return commit, None if branch == "HEAD" else branch
