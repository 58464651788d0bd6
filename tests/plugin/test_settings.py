import pytest

from pytest_jev import UsageError
from pytest_jev.config.options import CaseLimit
from pytest_jev.config.settings import load_settings

FILES = {
    "pytest.ini": "[pytest]\njev_max_review = 0\njev_pass_at = 0.6\n",
    "pytest.toml": "[pytest]\njev_max_review = 0\njev_pass_at = 0.6\njev_blocking = true\n",
    "pyproject.toml": '[tool.pytest.ini_options]\njev_max_review = 0\njev_pass_at = "60%"\n',
    "pyproject.toml native": "[tool.pytest]\njev_max_review = 0\njev_pass_at = 0.6\n",
    "setup.cfg": "[tool:pytest]\naddopts = --jev-max-review 0 --jev-pass-at=0.6\n",
}


@pytest.mark.parametrize("name", FILES)
def test_pytest_and_the_command_read_the_same_configuration(project, server, name):
    if name in ("pytest.toml", "pyproject.toml native") and pytest.version_tuple < (9,):
        pytest.skip("native TOML came with pytest 9")
    (project.path / "tox.ini").unlink()
    (project.path / name.split()[0]).write_text(FILES[name])
    project.write("def test_a(): assert_judged('DOUBT', holds='x')")
    project.pytest("--strict-config").stdout.fnmatch_lines(["*only 50% sure*", "needs review *FAILS"])
    assert project.pytest("--jev-pass-at=0.5").ret == 0
    (below := project.path / "below").mkdir()
    settings = load_settings(start=below)
    assert (settings.root, settings.max_review, settings.pass_at) == (project.path, CaseLimit(0, False), 0.6)


def test_a_wrong_setting_stops_pytest(project):
    project.write("def test_a(): assert_judged('a')")
    for options, message in (
        (["--jev-min-pass-rate=90"], "--jev-min-pass-rate must be a share from 0 to 1*not '90'."),
        (["-ojev_answers=replya"], "jev_answers must be one of cache, record, replay, fresh, not 'replya'."),
        (["-ojev_min_pas_rate=1"], "There is no setting jev_min_pas_rate. Did you mean 'jev_min_pass_rate'?"),
    ):
        result = project.pytest(*options)
        assert result.ret == 4
        result.stderr.fnmatch_lines([f"*{message}"])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("pass_at", "nan"),
        ("pass_at", "0"),
        ("max_fail", "0.05"),
        ("max_fail", "-1"),
        ("max_review", "101%"),
        ("min_judged", "many"),
        ("max_cost", "inf"),
        ("timeout", "0"),
        ("shadow", "maybe"),
        ("risk", "0"),
        ("model", ""),
        ("min_pass_rate_for", "tone=0.9"),
    ],
)
def test_wrong_values_are_named(tmp_path, name, value):
    with pytest.raises(UsageError, match=name.replace("_", ".")):
        load_settings({name: value}, tmp_path)


TWO_TAGS = """
    def test_safety(): assert_judged("DOUBT", holds="x", tags="safety")
    def test_billing(): assert_judged("fine", holds="x", tags="billing")
"""


@pytest.mark.parametrize("in_addopts", [False, True])
def test_a_repeated_gate_adds_up(project, server, in_addopts):
    project.write(TWO_TAGS)
    gates = [f"--jev-min-pass-rate-for=tag:{tag}=1" for tag in ("safety", "billing")]
    project.configure(f"addopts = {' '.join(gates)}" if in_addopts else "")
    assert project.pytest(*([] if in_addopts else gates)).ret == 1
    assert project.command("gate").returncode == 1


def test_a_gate_on_the_command_line_wins_over_a_configured_no_gates(project, server):
    project.write(TWO_TAGS)
    project.configure("jev_no_gates = true\njev_min_pass_rate = 1")
    assert project.pytest().ret == 0
    assert project.pytest("--jev-max-review=1").ret == 0
    assert project.pytest("--jev-max-review=0").ret == 1
    assert project.command("gate").returncode == 1
