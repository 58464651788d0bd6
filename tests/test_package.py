"""The layers, the public names, and the code in the docs."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import pytest_jev
from pytest_jev.cli.main import COMMANDS
from pytest_jev.config.options import OPTIONS, flag

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LAYERS = [
    "core unpatched forks",
    "redact",
    "judges store batteries config",
    "engine casefiles",
    "calibration",
    "reports",
    "api current testing review triage",
    "plugin cli __main__",
]


def imports():
    """What each of our modules imports, wherever it does so, apart from imports for typing alone."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in ROOT.glob("pytest_jev/**/*.py")
    }
    found = {}
    for module, path in paths.items():
        tree = ast.parse(path.read_text("utf-8"))
        tree.body = [
            n for n in tree.body if not (isinstance(n, ast.If) and ast.unparse(n.test) == "TYPE_CHECKING")
        ]
        found[module] = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                found[module] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                names = (f"{node.module}.{alias.name}" for alias in node.names)
                found[module] |= {name if name in paths else node.module for name in names}
    return found


def test_imports_go_down_the_layers_and_never_in_a_cycle():
    level = {name: number for number, row in enumerate(LAYERS) for name in row.split()}
    graph = imports()
    TopologicalSorter(graph).prepare()
    del graph["pytest_jev"]
    for module, imported in graph.items():
        part = module.split(".")[1]
        for other in imported:
            if other.startswith("pytest_jev"):
                assert level[other.split(".")[1]] <= level[part], f"{module} imports {other}"
            assert part == "plugin" or other.split(".")[0] not in ("pytest", "_pytest"), module


def test_the_public_names():
    names = (
        "Advice Battery CheckResult Choice Jev JevError JudgeError Noul Score StoreError UsageError Verdict "
    )
    names += "assert_judged assert_judged_async assert_judged_many batteries "
    names += "evaluate evaluate_async evaluate_many golden_tests guard guard_async"
    assert sorted(pytest_jev.__all__) == names.split()
    assert None not in [getattr(pytest_jev, name) for name in pytest_jev.__all__]


def blocks(page):
    found = re.findall(r"(<!-- not run -->\s*)?^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return [code for not_run, code in found if not not_run]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_the_code_in_the_docs_runs(project, server, page):
    project.pytester.makepyfile(**{f"test_block_{n}": code for n, code in enumerate(blocks(page))})
    project.write("def test_the_blocks_need_no_test_of_their_own(): pass")
    # A newcomer has no key, so what the README shows must hold on the real local model.
    model = "local" if page.name == "README.md" else "jev-latest"
    result = project.pytest("-pasyncio", "--strict-markers", f"--jev-model={model}")
    assert result.ret == 0
    assert "needs" not in result.parseoutcomes()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_reference_has_every_option_and_command():
    reference = (ROOT / "docs/reference.md").read_text("utf-8")
    assert [name for name in [*map(flag, OPTIONS), *COMMANDS] if f"`{name}" not in reference] == []
