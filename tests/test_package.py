"""The layers and the public names."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest_jev

ROOT = Path(__file__).parent.parent
LAYERS = [
    "core isolation",
    "redact readers",
    "judges store batteries config",
    "engine",
    "casefiles",
    "golden drafting traces",
    "calibration",
    "comparison",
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


def test_no_two_folders_import_each_other():
    by_folder = {}
    for module, imported in imports().items():
        if "." in module:
            ours = {other.split(".")[1] for other in imported if other.startswith("pytest_jev.")}
            by_folder.setdefault(module.split(".")[1], set()).update(ours - {module.split(".")[1]})
    TopologicalSorter(by_folder).prepare()


def test_the_public_names():
    names = (
        "Advice Battery CheckResult Choice Jev JevError JudgeError Noul Score StoreError UsageError Verdict "
    )
    names += "assert_judged assert_judged_async assert_judged_many batteries "
    names += "evaluate evaluate_async evaluate_many golden_tests guard guard_async simulate"
    assert sorted(pytest_jev.__all__) == names.split()
    assert None not in [getattr(pytest_jev, name) for name in pytest_jev.__all__]
