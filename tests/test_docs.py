"""The code, commands and links in the manual."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from pytest_jev.cli.main import COMMANDS
from pytest_jev.config.options import OPTIONS, flag

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
DOCS = sorted(ROOT.glob("docs/**/*.md"))
PAGES = sorted({*DOCS, *ROOT.glob("*.md"), *ROOT.glob("[eb]*/**/README.md")})
CONCLUSION = r"^(?:The run is (?:green|red)|Precedents settled)"


def name(page):
    return page.relative_to(ROOT).as_posix()


def python_blocks(page):
    found = re.findall(r"(<!-- not run -->\s*)?^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return [code for not_run, code in found if not not_run]


@pytest.mark.parametrize(
    "page",
    [pytest.param(README, marks=pytest.mark.model), *filter(python_blocks, DOCS)],
    ids=name,
)
def test_the_code_in_the_docs_runs(project, server, page):
    project.pytester.makepyfile(**{f"test_block_{n}": code for n, code in enumerate(python_blocks(page))})
    # A newcomer has no key, so what the README shows must hold on the real local model.
    model = "local" if page == README else "jev-latest"
    result = project.pytest("-pasyncio", "--strict-markers", f"--jev-model={model}")
    assert result.ret == 0
    assert "needs" not in result.parseoutcomes()


def tutorial_steps():
    """Each command of the tutorial, with the lines that it is shown to print."""
    text = (ROOT / "docs/tutorial.md").read_text("utf-8")
    for block in re.findall(r"^```console\n(.*?)^```", text, re.M | re.S):
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *printed = step.splitlines()
            yield shlex.split(command, comments=True), printed


@pytest.mark.timeout(900)
@pytest.mark.model
def test_the_tutorial_reaches_its_end_on_the_local_judge(project, monkeypatch):
    """Probabilities differ a little between processors, so only conclusions and exit codes are compared."""
    ignore = shutil.ignore_patterns(".*", "__pycache__")
    shutil.copytree(ROOT / "examples/tutorial", project.path, dirs_exist_ok=True, ignore=ignore)
    (project.path / "tox.ini").unlink()
    compared = 0
    for words, printed in tutorial_steps():
        with monkeypatch.context() as patch:
            is_later_day = words[0].startswith("DAY=")
            has_lies = "LIE=yes" in words
            while "=" in words[0]:
                patch.setenv(*words.pop(0).split("="))
            if words == ["pytest-jev", "review"]:
                # Every reply in the queue is true, so each is passed, as the reader does in the browser.
                for case in json.loads(project.command("queue", "--json").stdout):
                    assert project.command("decide", case["key"], "pass").returncode == 0
                continue
            module = {"pytest": "pytest", "pytest-jev": "pytest_jev"}[words[0]]
            result = project.pytester.run(sys.executable, "-m", module, *words[1:], timeout=600)
        conclusions = re.findall(CONCLUSION, "\n".join(printed), re.M)
        assert result.ret == (1 if "The run is red" in conclusions else 0), words
        if is_later_day:
            counts = re.search(r"judged: (\d+) pass, \d+ fail, (\d+) review", result.stdout.str())
            passed, in_review = map(int, counts.groups())
            assert passed <= 27 if has_lies else in_review <= 3, words
        for conclusion in conclusions:
            assert conclusion in result.stdout.str(), words
            compared += 1
    assert compared >= 6


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_reference_has_every_option_and_command():
    reference = (ROOT / "docs/reference/options.md").read_text("utf-8")
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", reference, re.M))
    listed = set(re.findall(r"(?<!\S)`([\w-]+)", first_cells))
    assert listed == {*map(flag, OPTIONS), *COMMANDS}
