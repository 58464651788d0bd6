"""The judges of one run, each made when it is first needed."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from threading import Lock
from typing import Any
from urllib.parse import urlsplit

from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.errors import JudgeError, StoreError, UsageError
from pytest_jev.engine.recordings import CachePolicy, RecordedJudge
from pytest_jev.judges.protocol import Judge, Spec
from pytest_jev.store.files import keep_out_of_git
from pytest_jev.store.recordings import Cache, Recordings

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


_PINNED = re.compile(r"\d+[.-]\d+[.-]\d+$|-\d{8}$")


class JudgeRegistry:
    """`start` makes a built-in judge, in this process or in a child."""

    def __init__(
        self,
        settings: Settings,
        environ: Mapping[str, str],
        start: Callable[[Spec], Judge],
        note: Callable[[str], None],
    ) -> None:
        self._settings, self._start, self._note = settings, start, note
        self._environ = environ
        self.model = named_model(settings, environ)
        self._built_in: dict[str | None, RecordedJudge] = {}
        self._own: tuple[Any, RecordedJudge] | None = None
        self._lock = Lock()
        tracked = self._tracked = Recordings(settings.store)
        cached = None if settings.cache is None else Cache(settings.cache)
        self._kept = [tracked, cached] if cached else [tracked]
        in_use = self._kept if (tracked.folder / "answers").is_dir() else self._kept[1:]
        self._shelves = {
            "cache": CachePolicy("cache", in_use, cached),
            "record": CachePolicy("record", self._kept, tracked, {}),
            "replay": CachePolicy("replay", [tracked]),
            "fresh": CachePolicy("fresh", (), cached),
        }[settings.answers]

    def built_in(self, model: str | None) -> RecordedJudge:
        """The judge of that name; with None, the run's own."""
        model = model or self.model
        with self._lock:
            if model not in self._built_in:
                self._built_in[model] = (self._replayed if self._replaying else self._live)(model)
            return self._built_in[model]

    def own(self, obj: Any) -> RecordedJudge:
        from pytest_jev.judges.custom import CustomJudge

        if (own := self._own) is None or own[0] is not obj:
            judge = CustomJudge(obj)
            if getattr(obj, "recorded", True) is False:
                recorded = RecordedJudge(judge, judge.id, CachePolicy("fresh"), self._note)
            else:
                recorded = RecordedJudge(
                    None if self._replaying else judge, judge.id, self._shelves, self._note
                )
            own = self._own = (obj, recorded)
        return own[1]

    @property
    def _replaying(self) -> bool:
        return self._settings.answers == "replay"

    def _live(self, model: str | None) -> RecordedJudge:
        spec = choose(model, self._settings, self._environ, self._kept)
        who = JudgeId(spec.model, public_host(spec))
        if spec.kind == LOCAL:
            from pytest_jev.judges.local.version import version

            who, settled = who._replace(version=version(spec.folder)), True
        else:
            seen = [
                judge for shelf in self._kept if (judge := shelf.judge(who.model)) and judge.host == who.host
            ]
            # A gateway may answer under a longer name than the pinned one that was asked for.
            settled = bool(_PINNED.search(who.model)) and all(judge.version == who.model for judge in seen)
            who = who._replace(version=who.model) if settled else seen[-1] if seen else who
        if self._settings.cache is not None:
            with suppress(StoreError):
                keep_out_of_git(self._settings.cache)
        settled = settled or not self._shelves.read
        role = "first" if model == self.model else "other"
        return RecordedJudge(self._start(spec), who, self._shelves, self._note, settled=settled, role=role)

    def _replayed(self, model: str | None) -> RecordedJudge:
        who = self._tracked.judge(model) or next(
            (j for j in self._tracked.judges() if j.version == model), None
        )
        if who is None:
            raise JudgeError(
                f"{self._tracked.folder} holds no recordings of {model or 'any judge'} to replay. "
                "Run with --jev-answers record first, and commit that folder."
            )
        return RecordedJudge(None, who, self._shelves, self._note, role="other")
