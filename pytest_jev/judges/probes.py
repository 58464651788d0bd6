"""For `pytest-jev doctor`: guesses what is wrong with a setup from the models that its server lists."""

from typing import Any

from pytest_jev.judges import hosts
from pytest_jev.judges.endpoint import Endpoint
from pytest_jev.judges.protocol import Spec

_MOST_MODELS_NAMED = 5


def advice_from_server(spec: Spec) -> str | None:
    """What to change, if the server is of another kind, has another path or lacks the model."""
    if spec.kind == "local":
        return None
    endpoint = Endpoint(spec, "", lambda _: None)
    provider, model = hosts.split_model(spec.model)
    if provider == hosts.TYPESAFE:
        return _chat_server_advice(spec, endpoint)
    if provider == hosts.OLLAMA:
        names = _names(endpoint.look_up("/api/tags", "models"), "name")
    elif provider == hosts.OPENAI:
        names = _names(endpoint.look_up("/models", "data"), "id")
        if not names and endpoint.look_up("/v1/models", "data"):
            return f"Add /v1 to the end of {spec.url_setting}."
    else:
        return None
    if not names or _is_listed(model, names):
        return None
    spelled = [endpoint.errors.quote(f"llm:{provider.name}/{name}") for name in names[:_MOST_MODELS_NAMED]]
    return f"For --jev-model it has {', '.join(spelled)}{' and more' if len(names) > len(spelled) else ''}."


def _chat_server_advice(spec: Spec, endpoint: Endpoint) -> str | None:
    """The right name and URL, if the supposed System One server lists models as a chat server does."""
    root = hosts.public_url(spec.host, spec.key)
    models = endpoint.look_up("/models" if root.endswith("/v1") else "/v1/models", "data")
    names = _names(models, "id")
    # A gateway that serves Jev lists its chat models beside it.
    if not names or (hosts.is_jev(spec.model) and any(map(hosts.is_jev, names))):
        return None
    name = spec.model if _is_listed(spec.model, names) else endpoint.errors.quote(names[0])
    root = root.removesuffix("/v1")
    if models[0].get("owned_by") == "library":
        setup = f"--jev-url {root} --jev-model llm:ollama/{name}"
    else:
        setup = f"--jev-url {root}/v1 --jev-model llm:openai/{name}"
    return f"It is a chat server. To judge with its LLM, use {setup}"


def _names(models: list[dict[str, Any]], field: str) -> list[str]:
    return [str(model.get(field)) for model in models]


def _is_listed(model: str, names: list[str]) -> bool:
    return model in names or f"{model}:latest" in names
