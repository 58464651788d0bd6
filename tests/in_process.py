"""Runs pytest or the command in the test's own process, and then undoes what a new process would not leave.

Starting Python, pytest and the judge's process takes far longer than most tests do.
"""

import gc
import importlib.metadata
import linecache
import os
import signal
import sys
import tempfile
import threading
import warnings
from contextlib import ExitStack, contextmanager
from functools import cache
from subprocess import CompletedProcess
from unittest import mock

import pytest

from pytest_jev.judges.process import server
from pytest_jev.judges.process.client import Child
from pytest_jev.judges.process.connection import Sender


def run(main, args, project, folder):
    """Calls `main(args)` as `python -m` would in `folder`, and returns what `subprocess.run` would."""
    with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
        with _fresh_state(args, project, folder), _redirected(stdout, stderr):
            try:
                code = main(args)
            except SystemExit as exit_request:
                code = exit_request.code or 0
        return CompletedProcess(args, code, _text_of(stdout), _text_of(stderr))


def is_from(module, folder):
    attributes = getattr(module, "__dict__", {})
    spec = attributes.get("__spec__")
    # A namespace package has no file. Iterating over its path would search for it again.
    locations = getattr(getattr(spec, "submodule_search_locations", None), "_path", None) or [""]
    return str(attributes.get("__file__") or locations[0]).startswith(str(folder))


@contextmanager
def _fresh_state(args, project, folder):
    modules = set(sys.modules)
    with ExitStack() as undo:
        patch = undo.enter_context(pytest.MonkeyPatch.context())
        undo.enter_context(mock.patch.dict(os.environ))
        patch.chdir(folder)
        patch.setattr(sys, "argv", ["__main__.py", *args])
        patch.setattr(sys, "path", [str(folder), *sys.path])
        patch.setattr(importlib.metadata, "distributions", _distributions_with_plugins)
        patch.setattr(Child, "_popen", JudgeThread)
        undo.enter_context(warnings.catch_warnings())
        warnings.showwarning = _show_warning
        for number in (signal.SIGINT, signal.SIGTERM):
            undo.callback(signal.signal, number, signal.getsignal(number))
        undo.callback(gc.set_threshold, *gc.get_threshold())
        # pytest collects garbage as it ends, which would otherwise walk every object of the outer run.
        gc.freeze()
        undo.callback(gc.unfreeze)
        undo.callback(_forget_modules, modules, project)
        _clear_caches()
        yield


def _show_warning(message, category, filename, line_number, *_):
    sys.stderr.write(warnings.formatwarning(message, category, filename, line_number))


def _forget_modules(known, project):
    """Unloads the user's modules, which a test may rewrite before its next run. Libraries stay loaded."""
    for name in set(sys.modules) - known:
        # pytester's folders and `tmp_path` have the same parent.
        if is_from(sys.modules[name], project.parent):
            del sys.modules[name]
    for path in [path for path in sys.path_importer_cache if path.startswith(str(project.parent))]:
        del sys.path_importer_cache[path]


def _clear_caches():
    """Each `lru_cache` of ours holds users' data. An unbounded `cache` holds constants, and so may stay."""
    linecache.clearcache()
    for name, module in list(sys.modules.items()):
        if name.startswith("pytest_jev."):
            for value in vars(module).values():
                if type(value) is type(_distributions_with_plugins) and value.cache_info().maxsize:
                    value.cache_clear()


_all_distributions = importlib.metadata.distributions


@cache
def _distributions_with_plugins():
    """pytest would read the metadata of every installed package again for each `-p`."""
    return [each for each in _all_distributions() if each.entry_points.select(group="pytest11")]


@contextmanager
def _redirected(stdout, stderr):
    """Redirects the descriptors as well as `sys.stdout` and the rest, as child processes write to those."""
    with ExitStack() as undo:
        stdin = undo.enter_context(open(os.devnull))
        for descriptor, (name, file) in enumerate(
            {"stdin": stdin, "stdout": stdout, "stderr": stderr}.items()
        ):
            original = os.dup(descriptor)
            undo.callback(os.close, original)
            undo.callback(os.dup2, original, descriptor)
            os.dup2(file.fileno(), descriptor)
            mode = "r" if name == "stdin" else "w"
            errors = "backslashreplace" if name == "stderr" else "strict"
            stream = undo.enter_context(open(descriptor, mode, 1, "utf-8", errors, closefd=False))
            undo.enter_context(mock.patch.object(sys, name, stream))
        yield


def _text_of(file):
    with open(file.fileno(), encoding="utf-8", closefd=False) as text:
        text.seek(0)
        return text.read()


class JudgeThread:
    """Takes the place of the judge's process. The same code serves the same two pipes, but in a thread."""

    def __init__(self, _command, *, stdin, stdout, **_):
        threading.Thread(target=self._serve, args=(os.dup(stdin), os.dup(stdout)), daemon=True).start()

    @staticmethod
    def _serve(requests, replies):
        sender = Sender(replies, lambda: os.close(replies))
        for unanswered in list(server._Pools().serve(requests, sender)):
            unanswered.cancel()
        sender.close()
        os.close(requests)

    def kill(self):
        """The thread ends by itself once the pipe of requests is closed."""

    def wait(self, timeout=None):
        pass
