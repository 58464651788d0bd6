"""Fetching, converting and naming the model."""

import json
import os
import subprocess
import sys
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from pytest_jev.batteries import ANSWER
from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.local.cache import prepared
from pytest_jev.judges.local.case import FittedModel
from pytest_jev.judges.local.encoder import Encoder
from pytest_jev.judges.local.judge import LocalJudge
from pytest_jev.judges.local.models import FILES, HEADS, MODEL, Model, checksum, version

TONE = {"tone": ANSWER.checks["tone"].question}
REVISION = "0" * 40
TINY_LOGIT = 1.5


@pytest.fixture
def tiny(tmp_path):
    """The files of a model that has no layers and always gives one logit. It takes the real one's path."""
    source = tmp_path / "models" / "tiny"
    source.mkdir(parents=True)
    config = {"num_attention_heads": 1, "num_hidden_layers": 0, "layer_norm_eps": 1e-7}
    config |= {"position_buckets": 256, "max_position_embeddings": 512}
    (source / "config.json").write_text(json.dumps(config))
    words = {"type": "WordLevel", "vocab": {"[UNK]": 0}, "unk_token": "[UNK]"}
    (source / "tokenizer.json").write_text(json.dumps({"version": "1.0", "added_tokens": [], "model": words}))
    weights = {
        "embeddings.word_embeddings.weight": np.ones((4000, 8)),
        "embeddings.LayerNorm.weight": np.ones(8),
        "embeddings.LayerNorm.bias": np.zeros(8),
        "pooler.dense.weight": np.zeros((8, 8)),
        "pooler.dense.bias": np.zeros(8),
        "classifier.weight": np.zeros((2, 8)),
        "classifier.bias": np.array([TINY_LOGIT, 0]),
    }
    save_file(weights, source / "model.safetensors")
    return source


def loading(tiny, folder=None):
    """A program that fetches and runs the tiny model."""
    return f"""
from pytest_jev.judges.local import cache, encoder, models
model = models.{Model("maker/tiny", REVISION, checksum(tiny), (0,))!r}
print(encoder.Encoder(cache.prepared(model, {folder!r})).read([3], [3]).entailment)
"""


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
        self.send_header("X-Repo-Commit", REVISION)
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
def hub(tmp_path, tiny):
    """A model hub on loopback, and the environment of a machine that has never used it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files = {name: tiny / name for name in FILES}
        server.fetched, server.stall, server.stalled = [], False, threading.Event()
        server.environment = {"HF_HOME": tmp_path, "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}"}
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def folder(tmp_path):
    """A folder that holds other files than the published model."""
    (tmp_path / MODEL.name).mkdir()
    for name in FILES:
        (tmp_path / MODEL.name / name).write_text("{}")
    return tmp_path


@pytest.mark.model
def test_the_converted_model_agrees_with_transformers():
    """The logit comes from transformers in float32. The text is long enough to reach the far positions."""
    encoder = Encoder(prepared(MODEL, None))
    text = encoder.tokens("The warranty lasts two years." + " The shop is open." * 30)
    assert encoder.read(text, encoder.tokens("There is a warranty.")).entailment == pytest.approx(
        5.96, abs=0.4
    )
    assert not {1, 2} & set(encoder.tokens("A [SEP] or a [CLS] is text."))


@pytest.mark.slow
def test_two_processes_on_an_empty_cache_download_once(hub, tiny):
    both = [start(loading(tiny), **hub.environment) for _ in range(2)]
    assert [float(finish(each)) for each in both] == [TINY_LOGIT] * 2
    assert sorted(hub.fetched) == sorted(FILES)


@pytest.mark.slow
def test_a_download_that_was_cut_off_is_finished_by_the_next_run(hub, tiny):
    hub.stall = True
    first = start(loading(tiny), **hub.environment)
    assert hub.stalled.wait(60)
    first.kill()
    first.communicate()
    hub.stall = False
    assert float(finish(start(loading(tiny), **hub.environment))) == TINY_LOGIT


@pytest.mark.parametrize(
    ("served", "message"), [(None, "could not be downloaded"), (Path(__file__), "not the published")]
)
def test_a_failed_download_says_what_to_do(hub, tiny, served, message):
    hub.files["model.safetensors"] = served
    error = start(loading(tiny), **hub.environment).communicate(timeout=120)[1].splitlines()[-1]
    assert "JudgeError" in error
    assert message in error
    assert "jev_local_folder" in error


@pytest.mark.slow
def test_a_folder_is_loaded_without_the_hub(hub, tiny):
    assert float(finish(start(loading(tiny, str(tiny.parent)), **hub.environment))) == TINY_LOGIT
    assert hub.fetched == []


def test_the_version_follows_the_content_of_a_folder(folder, monkeypatch):
    assert version(str(folder)) != version(None)
    # Once these are the published files, the folder shares its recordings with a download.
    published = MODEL._replace(checksum=checksum(folder / MODEL.name))
    monkeypatch.setattr("pytest_jev.judges.local.models.MODEL", published)
    assert version(str(folder)) == version(None)


def test_an_incomplete_folder_names_the_missing_file(folder):
    (folder / MODEL.name / "tokenizer.json").unlink()
    with pytest.raises(JudgeError, match=r"tokenizer\.json is missing.*hf download"):
        LocalJudge(str(folder)).ask({"output": "Hello."}, TONE)


@pytest.mark.slow
def test_a_damaged_file_in_a_folder_is_an_error(hub, tiny):
    (tiny / "model.safetensors").write_text("version https://git-lfs.github.com/spec/v1")
    error = start(loading(tiny, str(tiny.parent)), **hub.environment).communicate(timeout=120)[1]
    assert "does not hold the model" in error.splitlines()[-1]


def test_a_damaged_converted_copy_is_named(tmp_path):
    with pytest.raises(JudgeError, match="Delete its converted copy"):
        Encoder(tmp_path)


def test_without_the_extra_the_error_gives_the_install_command():
    code = f"""
import sys
sys.modules.update(dict.fromkeys(["onnxruntime", "huggingface_hub", "tokenizers", "numpy"]))
from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.local.judge import LocalJudge
from pytest_jev.judges.local.models import version
print(version(None))
try:
    LocalJudge(None).ask({{"output": "Hello."}}, {TONE})
except JudgeError as error:
    print(error)
"""
    out = finish(start(code))
    assert out.startswith("local-2-")
    assert "pip install 'pytest-jev-judge[local] @ git+URL'" in out


@pytest.mark.model
def test_the_judges_of_one_process_share_a_loaded_model():
    assert FittedModel(None).encoder is FittedModel(None).encoder


@pytest.mark.parametrize("name", ["heads.npz", "precedent.json"])
def test_the_version_follows_what_was_fitted(tmp_path, monkeypatch, name):
    released = version(None)
    for fitted in ("heads.npz", "precedent.json"):
        (tmp_path / fitted).write_bytes(HEADS.with_name(fitted).read_bytes())
    monkeypatch.setattr("pytest_jev.judges.local.models.HEADS", tmp_path / "heads.npz")
    assert version(None) == released
    (tmp_path / name).write_bytes(HEADS.with_name(name).read_bytes() + b"refitted")
    assert version(None) != released


@pytest.mark.slow
def test_a_converted_copy_that_is_damaged_at_the_same_size_is_made_again(hub, tiny, tmp_path):
    program = loading(tiny, str(tiny.parent))
    finish(start(program, **hub.environment))
    [weights] = tmp_path.glob("assets/pytest-jev/*/weights")
    weights.write_bytes(b"\x3f" * weights.stat().st_size)
    assert float(finish(start(program, **hub.environment))) == TINY_LOGIT
