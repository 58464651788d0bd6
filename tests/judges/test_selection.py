"""Which server a model's name leads to, and what that server may be sent."""

import pytest

from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.errors import JudgeError, UsageError
from pytest_jev.engine.selection import JudgeRegistry
from pytest_jev.store.recordings import Recordings
from tests.judges.support import KEY

HEADERS = (("X-Gateway-Key", "a secret of the gateway"),)
KEYS = {f"{name}_API_KEY": f"key-of-{name}" for name in ("TYPESAFE", "OPENAI", "ANTHROPIC", "GEMINI")}


@pytest.fixture
def registry(tmp_path):
    """Makes a registry that can tell how to reach a judge, and cannot start one."""
    return lambda environ, **settings: JudgeRegistry(Settings(tmp_path, **settings), environ, None, None)


@pytest.mark.parametrize(
    ("model", "host", "key"),
    [
        ("jev-latest", "https://api.typesafe.ai", "key-of-TYPESAFE"),
        ("llm:openai/org/gpt", "https://api.openai.com/v1", "key-of-OPENAI"),
        ("llm:anthropic:claude", "https://api.anthropic.com", "key-of-ANTHROPIC"),
        ("llm:gemini/flash", "https://generativelanguage.googleapis.com", "key-of-GEMINI"),
        ("llm:ollama/qwen3:4b", "http://127.0.0.1:11434", None),
    ],
)
def test_each_host_gets_its_own_key_alone(registry, model, host, key):
    spec = registry({name: f" {value}\n" for name, value in KEYS.items()}).spec(model)
    assert (spec.host, spec.key) == (host, key)


@pytest.mark.parametrize("provider", ["openai", "anthropic", "gemini"])
def test_a_hosted_llm_is_not_called_without_its_key(registry, provider):
    with pytest.raises(JudgeError, match=f"{provider.upper()}_API_KEY is not set"):
        registry({"TYPESAFE_API_KEY": KEY}).spec(f"llm:{provider}/chatty")


def test_an_llm_is_never_chosen_unasked(registry):
    assert registry({"OPENAI_API_KEY": KEY, "OLLAMA_HOST": "127.0.0.1"}).spec(None).kind == "local"


def test_a_chat_model_without_its_prefix_is_pointed_out(registry):
    with pytest.raises(JudgeError, match="write llm:openai/gpt-4o-mini"):
        registry({}).spec("gpt-4o-mini")


@pytest.mark.parametrize("name", ["llm:", "llm:chatty", "llm:acme/chatty"])
def test_a_wrong_name_gives_the_spelling(registry, name):
    with pytest.raises(JudgeError, match="llm:PROVIDER/MODEL"):
        registry(KEYS).spec(name)


@pytest.mark.parametrize(
    ("value", "url"),
    [
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":8000", "http://127.0.0.1:8000"),
        ("localhost", "http://localhost:11434"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("https://localhost/ollama/v1/", "https://localhost/ollama"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(registry, value, url):
    assert registry({"OLLAMA_HOST": value}).spec("llm:ollama/chatty").host == url


@pytest.mark.parametrize(("model", "prefix"), [("jev-latest", "TYPESAFE"), ("llm:openai/chatty", "OPENAI")])
@pytest.mark.parametrize(("variable", "value"), [("API_KEY", f"first\n{KEY}"), ("BASE_URL", KEY)])
def test_a_bad_key_or_url_is_named_and_not_shown(registry, model, prefix, variable, value):
    with pytest.raises(UsageError, match=f"{prefix}_{variable}") as caught:
        registry({f"{prefix}_{variable}": value}).spec(model)
    assert KEY[3:12] not in str(caught.value)


@pytest.mark.parametrize(
    ("first", "receivers"),
    [
        (None, ["jev-latest", "jev-1.13.0"]),
        ("llm:anthropic/b", ["llm:anthropic/b"]),
        ("local", ["llm:openai/a"]),
    ],
)
def test_headers_go_to_one_host(registry, first, receivers):
    judges = registry(KEYS, model=first, escalate="llm:openai/a", headers=HEADERS)
    models = ["jev-latest", "jev-1.13.0", "llm:openai/a", "llm:anthropic/b"]
    assert [model for model in models if judges.spec(model).headers] == receivers


def test_beside_jev_the_price_is_the_llms(registry):
    paired = registry(KEYS, escalate="llm:openai/a", price=(1, 2))
    assert (paired.spec(None).price, paired.spec("llm:openai/a").price) == (None, (1, 2))
    assert registry(KEYS, price=(1, 2)).spec(None).price == (1, 2)


def test_recordings_of_a_second_llm_do_not_look_like_a_lost_key(registry, tmp_path):
    Recordings(tmp_path / ".jev").name_judge(JudgeId("llm:ollama/a", "http://127.0.0.1:1"), as_default=False)
    assert registry({}).spec(None).kind == "local"


OWN = {**KEYS, "OLLAMA_API_KEY": "key-of-OLLAMA", "JEV_LLM_API_KEY": "own-key"}
URL = "http://127.0.0.1:1/v1"


@pytest.mark.parametrize(
    "model", ["llm:openai/a", "llm:anthropic/a", "llm:gemini/a", "llm:ollama/a", "jev-latest"]
)
def test_a_named_url_gets_only_the_judges_own_key(registry, model):
    spec = registry(OWN, model=model, url=URL).spec(None)
    assert (spec.host.removesuffix("/v1"), spec.key) == ("http://127.0.0.1:1", "own-key")
    assert registry({**OWN, "JEV_LLM_API_KEY": ""}, model=model, url=URL).spec(None).key is None


def test_the_own_url_key_and_fields_go_to_the_first_llms_provider_alone(registry):
    judges = registry(OWN, escalate="llm:openai/a", writer="llm:anthropic/b", url=URL, extra_body="{}")
    found = {model: judges.spec(model) for model in (None, "llm:openai/other", "llm:anthropic/b")}
    assert [(spec.host, spec.key, spec.extra_body) for spec in found.values()] == [
        ("https://api.typesafe.ai", "key-of-TYPESAFE", None),
        (URL, "own-key", "{}"),
        ("https://api.anthropic.com", "key-of-ANTHROPIC", None),
    ]


def test_the_own_key_wins_over_the_sdks_and_is_not_sent_to_jev(registry):
    assert [registry(OWN).spec(model).key for model in ("llm:openai/a", None)] == [
        "own-key",
        "key-of-TYPESAFE",
    ]


def test_a_url_without_a_model_is_not_ignored(registry):
    with pytest.raises(JudgeError, match="no model is named"):
        registry({}, url=URL).spec(None)
