"""Fetching, converting and naming the models."""

import os
import subprocess
import sys
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download

from pytest_jev.batteries import ANSWER
from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.local.cache import prepared
from pytest_jev.judges.local.encoder import Entailer, Ranker
from pytest_jev.judges.local.judge import LocalJudge
from pytest_jev.judges.local.models import ENTAILMENT, FILES, RELEVANCE
from pytest_jev.judges.local.version import version

TONE = {"tone": ANSWER.checks["tone"].question}
PAIR = ("How long is the warranty?", "The warranty lasts two years.")
# The small model stands for both: they take the same path.
LOAD = f"""
from pytest_jev.judges.local import cache, encoder, models
print(encoder.Ranker(cache.prepared(models.RELEVANCE, None)).relevance(*{PAIR}))
"""
RELEVANCE_LOGIT, ENTAILMENT_LOGIT = 8.6820, 6.4781
"""From transformers and PyTorch, for PAIR."""


def published(model, name):
    return Path(hf_hub_download(model.repository, name, revision=model.revision)).resolve()


def start(code, cwd=None, **environment):
    ours = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    return subprocess.Popen(
        [sys.executable, "-c", code],
        env=ours | {name: str(value) for name, value in environment.items()},
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def finish(process):
    out, err = process.communicate(timeout=120)
    assert process.returncode == 0, err
    return out


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        name = self.path.rpartition("/")[2]
        self.file = self.server.files.get(name)
        self.send_response(200 if self.file else 404)
        self.send_header("X-Repo-Commit", RELEVANCE.revision)
        self.send_header("ETag", f'"{sha256(name.encode()).hexdigest()}"')
        self.send_header("Content-Length", str(self.file.stat().st_size if self.file else 0))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        body = self.file.read_bytes() if self.file else b""
        if "/resolve/" in self.path:
            self.server.fetched.append(self.path.rpartition("/")[2])
        if self.server.stall and self.path.endswith("safetensors"):
            self.wfile.write(body[: len(body) // 2])
            self.server.stalled.set()
            self.rfile.read(1)
        else:
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    """A model hub on loopback, and the environment of a machine that has never used it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files = {name: published(RELEVANCE, name) for name in FILES}
        server.fetched, server.stall, server.stalled = [], False, threading.Event()
        server.environment = {"HF_HOME": tmp_path, "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}"}
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def folder(tmp_path):
    for model in (ENTAILMENT, RELEVANCE):
        (tmp_path / "models" / model.name).mkdir(parents=True)
        for name in FILES:
            (tmp_path / "models" / model.name / name).symlink_to(published(model, name))
    return tmp_path / "models"


def test_the_converted_models_agree_with_transformers():
    assert Ranker(prepared(RELEVANCE, None)).relevance(*PAIR) == pytest.approx(RELEVANCE_LOGIT, abs=1e-3)
    # Long enough to reach the logarithmic positions.
    text = PAIR[1] + " The shop is open." * 30
    found = Entailer(prepared(ENTAILMENT, None)).read(text, ["There is a warranty."])
    assert found[0].logit == pytest.approx(ENTAILMENT_LOGIT, abs=1e-3)


def test_two_processes_on_an_empty_cache_download_once(hub):
    both = [start(LOAD, **hub.environment) for _ in range(2)]
    assert [float(finish(each)) for each in both] == pytest.approx([RELEVANCE_LOGIT] * 2, abs=1e-3)
    assert sorted(hub.fetched) == sorted(FILES)


def test_a_download_that_was_cut_off_is_finished_by_the_next_run(hub):
    hub.stall = True
    first = start(LOAD, **hub.environment)
    assert hub.stalled.wait(60)
    first.kill()
    first.communicate()
    hub.stall = False
    assert float(finish(start(LOAD, **hub.environment))) == pytest.approx(RELEVANCE_LOGIT, abs=1e-3)


@pytest.mark.parametrize(
    ("served", "message"), [(None, "could not be downloaded"), (Path(__file__), "not the published")]
)
def test_a_failed_download_says_what_to_do(hub, served, message):
    hub.files["model.safetensors"] = served
    error = start(LOAD, **hub.environment).communicate(timeout=120)[1].splitlines()[-1]
    assert "JudgeError" in error
    assert message in error
    assert "jev_local_folder" in error


def test_a_folder_is_loaded_without_the_hub(hub, folder):
    code = LOAD.replace("None", repr(str(folder)))
    assert float(finish(start(code, **hub.environment))) == pytest.approx(RELEVANCE_LOGIT, abs=1e-3)
    assert hub.fetched == []


def test_the_version_follows_the_content_of_a_folder(folder):
    assert version(str(folder)) == version(None)
    config = folder / RELEVANCE.name / "config.json"
    text = config.read_text()
    config.unlink()
    config.write_text(text.replace("1e-12", "1e-06"))
    assert version(str(folder)) != version(None)


def test_an_incomplete_folder_names_the_missing_file(folder):
    (folder / ENTAILMENT.name / "tokenizer.json").unlink()
    with pytest.raises(JudgeError, match=r"tokenizer\.json is missing.*hf download"):
        LocalJudge(str(folder)).ask({"output": "Hello."}, TONE)


def test_a_damaged_file_in_a_folder_is_an_error(hub, folder):
    weights = folder / RELEVANCE.name / "model.safetensors"
    weights.unlink()
    weights.write_text("version https://git-lfs.github.com/spec/v1")
    error = start(LOAD.replace("None", repr(str(folder))), **hub.environment).communicate(timeout=120)[1]
    assert "does not hold the model" in error.splitlines()[-1]


def test_without_the_extra_the_error_gives_the_install_command():
    code = f"""
import sys
sys.modules.update(dict.fromkeys(["onnxruntime", "huggingface_hub", "tokenizers", "numpy"]))
from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.local.judge import LocalJudge
from pytest_jev.judges.local.version import version
print(version(None))
try:
    LocalJudge(None).ask({{"output": "Hello."}}, {TONE})
except JudgeError as error:
    print(error)
"""
    out = finish(start(code))
    assert out.startswith("local-1-")
    assert "pip install 'pytest-jev-judge[local] @ git+URL'" in out
