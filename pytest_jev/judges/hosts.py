"""What a model's name tells: where its server is, which key it gets, and whether the name is a version."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlsplit

from pytest_jev.core.errors import JudgeError, UsageError

LLM_PREFIX = "llm:"
OWN_KEY_VARIABLE = "JEV_LLM_API_KEY"


class Provider(NamedTuple):
    """A kind of server. Its key is read from its own variables alone, so no other host can get it."""

    name: str
    key_variables: tuple[str, ...]
    url_variable: str
    default_url: str


TYPESAFE = Provider("typesafe", ("TYPESAFE_API_KEY",), "TYPESAFE_BASE_URL", "https://api.typesafe.ai")
OPENAI = Provider("openai", ("OPENAI_API_KEY",), "OPENAI_BASE_URL", "https://api.openai.com/v1")
OLLAMA = Provider("ollama", ("OLLAMA_API_KEY",), "OLLAMA_HOST", "http://127.0.0.1:11434")
ANTHROPIC = Provider("anthropic", ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL", "https://api.anthropic.com")
GEMINI = Provider(
    "gemini",
    ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    "GOOGLE_GEMINI_BASE_URL",
    "https://generativelanguage.googleapis.com",
)
LLM_PROVIDERS = {provider.name: provider for provider in (OPENAI, OLLAMA, ANTHROPIC, GEMINI)}

_JEV = re.compile(r"(?:.*typesafe(?:-?ai)?[/-])?jev(?:-latest|-preview|-(?P<number>\d+(?:[.-]\d+)*))?", re.I)
# A date (2026-08-06, 20261014 or a final -0613), a digest, or a version number in three parts.
_SNAPSHOT = re.compile(r"20\d\d-?\d\d-?\d\d|-\d{4}$|[0-9a-f]{12}|\d+\.\d+\.\d+$")
_ALIAS = re.compile(r"\b(?:latest|preview)$", re.I)


def split_model(model: str) -> tuple[Provider, str]:
    """The provider of a model, and the name that its server knows the model by."""
    if not model.startswith(LLM_PREFIX):
        return TYPESAFE, model
    parts = re.fullmatch(r"llm:(\w+)[/:](.+)", model)
    if parts is None or parts[1] not in LLM_PROVIDERS:
        raise JudgeError(
            f"{model!r} names no LLM. Write llm:PROVIDER/MODEL, with {', '.join(LLM_PROVIDERS)}. "
            "For any other server of chat completions, write llm:openai/MODEL and give its --jev-url."
        )
    return LLM_PROVIDERS[parts[1]], parts[2]


def variable(environ: Mapping[str, str], name: str) -> str | None:
    """The trimmed value of an environment variable. A blank one counts as unset."""
    return environ.get(name, "").strip() or None


class Server(NamedTuple):
    """Where a model is served. The first of the `key_variables` that is set holds its key."""

    provider: Provider
    url: str
    url_setting: str
    key_variables: tuple[str, ...]

    def key_variable(self, environ: Mapping[str, str]) -> str:
        """The variable that holds the key or, if none does, the one that the user should set."""
        return next((name for name in self.key_variables if variable(environ, name)), self.key_variables[0])

    def read_key(self, model: str, environ: Mapping[str, str]) -> str | None:
        """The checked key. A hosted service is never called without one."""
        name = self.key_variable(environ)
        key = variable(environ, name)
        if key is not None and (not key.isascii() or not key.isprintable() or " " in key):
            raise UsageError(f"{name} holds a space, a control character or a non-ASCII one. Copy it again.")
        if key is not None or self.url != self.provider.default_url or self.provider == OLLAMA:
            return key
        usual = self.provider.key_variables[0]
        unset = usual if usual in self.key_variables else name
        either = "it" if unset == name else f"it or {name}"
        advice = f"Set {either}, or use --jev-answers replay or --jev-model local."
        if self.provider != TYPESAFE:
            advice += " For a server of your own, give its --jev-url."
        elif not is_jev(model):
            advice += f" If it is a chat model, write llm:openai/{model} or llm:ollama/{model}."
        raise JudgeError(f"{model} needs a key, and {unset} is not set. {advice}")


def usual_server(provider: Provider, environ: Mapping[str, str]) -> Server:
    """The server and key that the provider's own SDK would use."""
    text = variable(environ, provider.url_variable)
    setting = provider.url_variable if text or provider == TYPESAFE else "--jev-url"
    url = _base_url(provider, text or provider.default_url, setting)
    return Server(provider, url, setting, provider.key_variables)


def named_server(provider: Provider, url: str) -> Server:
    """The server that `--jev-url` names. It never gets the provider's usual key, which is the app's."""
    return Server(provider, _base_url(provider, url, "--jev-url"), "--jev-url", (OWN_KEY_VARIABLE,))


def _base_url(provider: Provider, text: str, setting: str) -> str:
    try:
        if provider == OLLAMA:
            text = _ollama_url(text)
        url = urlsplit(text)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0:
            return text.rstrip("/")
    except ValueError:
        pass
    # The value is not shown, because it may be a key in the wrong place.
    raise UsageError(f"{setting} must be an http or https URL such as {provider.default_url}.")


def public_url(url: str, key: str | None = None) -> str:
    """A URL as it is shown and stored: without a login, a query or a key that is part of its path."""
    parts = urlsplit(url)
    # The placeholder key of a local server may be any short word.
    path = parts.path.replace(key, "***") if key and len(key) >= 12 else parts.path
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}{path}"


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def is_jev(name: str) -> bool:
    """Whether this is TypeSafe's own model at any host, and not an imitation such as open-jev-9b."""
    return _JEV.fullmatch(name) is not None


def is_snapshot(name: str) -> bool:
    """Whether a name always stands for the same weights, as `qwen3.5:4b` and `gemini-2.5-flash` do not."""
    jev = _JEV.fullmatch(name)
    if jev:
        return jev["number"] is not None
    return _SNAPSHOT.search(name) is not None and not _ALIAS.search(name)


def version_of(named: str | None, asked: str) -> str | None:
    """The model that a System One reply names, unless that name would outlive a change of the model."""
    if not named or is_snapshot(named):
        return named or None
    is_echo = named.rpartition("/")[2] == asked.rpartition("/")[2]
    is_tag = ":" in named or is_jev(named) or _ALIAS.search(named)
    return None if is_echo or is_tag else named


def _ollama_url(text: str) -> str:
    """OLLAMA_HOST is also the address that Ollama listens on, so it may be `0.0.0.0` or `:11434`."""
    if "://" not in text:
        address = urlsplit(f"//{text}")
        netloc = address.netloc if address.hostname else f"127.0.0.1{address.netloc}"
        text = f"http://{netloc}{'' if address.port else ':11434'}{address.path}"
    return text.replace("://0.0.0.0", "://127.0.0.1").rstrip("/").removesuffix("/v1")
