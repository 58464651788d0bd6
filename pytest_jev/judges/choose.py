"""Which judge a name, a key and a base URL select."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from pytest_jev.core.errors import JudgeError, UsageError
from pytest_jev.judges.protocol import Spec
from pytest_jev.settings import Settings
from pytest_jev.store.recordings import Recordings

TYPESAFE = "https://api.typesafe.ai"
LOCAL = "local"


def named_model(settings: Settings, environ: Mapping[str, str]) -> str | None:
    return settings.model or _variable(environ, "TYPESAFE_DEFAULT_MODEL")


def choose(
    model: str | None, settings: Settings, environ: Mapping[str, str], kept: Sequence[Recordings]
) -> Spec:
    """`model` is the name that the user gave, if any."""
    key, base_url = _variable(environ, "TYPESAFE_API_KEY"), _variable(environ, "TYPESAFE_BASE_URL")
    spec = Spec("", "", "", None, settings.timeout, settings.concurrency, None, settings.max_cost)
    if model is None and not (key or base_url):
        _require_no_lost_secret(environ, kept)
        model = LOCAL
    if model is not None and model.lower() == LOCAL:
        folder = None if settings.local_folder is None else str(settings.local_folder)
        return spec._replace(kind=LOCAL, model=LOCAL, host=LOCAL, folder=folder)
    if model is not None and model.startswith("llm:"):
        return spec._replace(kind="llm", model=model, host="llm")
    host = _host(base_url or TYPESAFE)
    if key is None and host == TYPESAFE:
        raise JudgeError(
            f"{model or 'jev-latest'} needs a key, and TYPESAFE_API_KEY is not set. "
            "Set it, or use --jev-answers replay or --jev-model local."
        )
    if key is not None and not (key.isascii() and key.isprintable() and " " not in key):
        raise UsageError(
            "TYPESAFE_API_KEY holds a space, a control character or a non-ASCII one. Copy it again."
        )
    return spec._replace(kind="remote", model=model or "jev-latest", host=host, key=key)


def public_host(spec: Spec) -> str:
    """The host as it is shown and stored: without any user name, password or query."""
    if spec.kind != "remote":
        return spec.host
    url = urlsplit(spec.host)
    return f"{url.scheme}://{url.netloc.rpartition('@')[2].lower()}{url.path}"


def _require_no_lost_secret(environ: Mapping[str, str], kept: Sequence[Recordings]) -> None:
    if _variable(environ, "CI"):
        why = "CI is set"
    elif any("://" in judge.host for recordings in kept for judge in recordings.judges()):
        why = "this project has recordings from a remote judge"
    else:
        return
    raise JudgeError(
        f"TYPESAFE_API_KEY is not set. As {why}, the local judge does not step in unasked. "
        "Set the key, or use --jev-answers replay or --jev-model local."
    )


def _host(base_url: str) -> str:
    try:
        url = urlsplit(base_url)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0:
            return base_url.rstrip("/")
    except ValueError:
        pass
    # The value is not shown: it may be a key in the wrong variable.
    raise UsageError(f"TYPESAFE_BASE_URL must be an http or https URL such as {TYPESAFE}.")


def _variable(environ: Mapping[str, str], name: str) -> str | None:
    return environ.get(name, "").strip() or None
