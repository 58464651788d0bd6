"""Chooses the judges of one run, and the recordings that each reads and writes."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Lock
from typing import Any

from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.errors import JevError, JudgeError, StoreError
from pytest_jev.engine.recorded import CachePolicy, RecordedJudge
from pytest_jev.judges import hosts
from pytest_jev.judges.large_choice import MOST_OPTIONS, MOST_OPTIONS_OF_AN_LLM, LargeChoiceJudge
from pytest_jev.judges.protocol import Judge, Spec
from pytest_jev.store.files import keep_out_of_git
from pytest_jev.store.recordings import Cache, Recordings

LOCAL = "local"
DEFAULT_MODEL = "jev-latest"
_PINNED = re.compile(r"\d+[.-]\d+[.-]\d+$|-\d{8}$")


class JudgeRegistry:
    """The judges of one run, each behind its recordings.

    `start` makes a built-in judge, in this process or in a child. `note` takes a message for the user.
    """

    def __init__(
        self,
        settings: Settings,
        environ: Mapping[str, str],
        start: Callable[[Spec], Judge],
        note: Callable[[str], None],
    ) -> None:
        self.model = settings.model or hosts.variable(environ, "TYPESAFE_DEFAULT_MODEL")
        """The name of the run's own judge, if the user gave one."""
        self._settings = settings
        self._environ = environ
        self._start = start
        self._note = note
        self._built_in: dict[str | None, RecordedJudge] = {}
        self._own: tuple[Any, RecordedJudge] | None = None
        self._lock = Lock()

        self._tracked = Recordings(settings.store)
        cache = None if settings.cache is None else Cache(settings.cache)
        caches: list[Recordings] = [cache] if cache else []
        self._stores = [self._tracked, *caches]
        # Most projects track no recordings, and looking for them would cost every case a system call.
        in_use = self._stores if (self._tracked.folder / "answers").is_dir() else caches
        self._policy = {
            "cache": CachePolicy("cache", in_use, cache),
            "record": CachePolicy("record", self._stores, self._tracked, {}),
            "replay": CachePolicy("replay", [self._tracked]),
            "fresh": CachePolicy("fresh", (), cache),
        }[settings.answers]

    def built_in(self, model: str | None) -> RecordedJudge:
        """The judge of that name, or with None the run's own."""
        model = model or self.model
        with self._lock:
            if model not in self._built_in:
                self._built_in[model] = self._replayed(model) if self._replaying else self._live(model)
            return self._built_in[model]

    def own(self, obj: Any) -> RecordedJudge:
        """The user's own object as a judge. Only the last one is kept, as each test may bring a new one."""
        from pytest_jev.judges.custom import CustomJudge

        last = self._own
        if last is not None and last[0] is obj:
            return last[1]
        custom = CustomJudge(obj)
        judge = self._within_option_limit(custom, "custom")
        if getattr(obj, "recorded", True) is False:
            recorded = RecordedJudge(judge, custom.id, CachePolicy("fresh"), self._note)
        else:
            recorded = RecordedJudge(None if self._replaying else judge, custom.id, self._policy, self._note)
        self._own = (obj, recorded)
        return recorded

    def spec(self, model: str | None) -> Spec:
        """How to reach the judge of that name, or with None the run's own."""
        settings = self._settings
        model = model or self.model or self._unnamed_model()
        if model.lower() == LOCAL:
            folder = None if settings.local_folder is None else str(settings.local_folder)
            return Spec(LOCAL, LOCAL, LOCAL, folder=folder)
        url, key = hosts.locate(model, self._environ)
        return Spec(
            kind="llm" if model.startswith(hosts.LLM_PREFIX) else "remote",
            model=model,
            host=url,
            key=key,
            timeout=settings.timeout,
            concurrency=settings.concurrency,
            concurrency_is_default="concurrency" not in vars(settings),
            max_cost=settings.max_cost,
            price=self._price(model),
            headers=settings.headers if settings.headers and url == self._url_for_headers() else (),
        )

    @property
    def _replaying(self) -> bool:
        return self._settings.answers == "replay"

    def _unnamed_model(self) -> str:
        """Jev if it is set up, and otherwise the local judge, unless it looks as if a secret was lost."""
        if any(hosts.variable(self._environ, name) for name in ("TYPESAFE_API_KEY", "TYPESAFE_BASE_URL")):
            return DEFAULT_MODEL
        recorded = (judge for store in self._stores for judge in store.judges())
        if hosts.variable(self._environ, "CI"):
            why = "CI is set"
        elif any("://" in judge.host and not judge.model.startswith(hosts.LLM_PREFIX) for judge in recorded):
            why = "this project has recordings from a remote judge"
        else:
            return LOCAL
        raise JudgeError(
            f"TYPESAFE_API_KEY is not set. As {why}, the local judge does not step in unasked. "
            "Set the key, or use --jev-answers replay, --jev-model local or --jev-model llm:PROVIDER/MODEL."
        )

    def _url_for_headers(self) -> str | None:
        """Headers may hold a key, so only one host gets them: the first judge's.

        If the user has named the local judge, they can only be meant for the second judge.
        """
        model = self.model or DEFAULT_MODEL
        if model.lower() == LOCAL and self._settings.escalate:
            model = self._settings.escalate
        if model.lower() == LOCAL:
            return None
        try:
            provider, _ = hosts.split_model(model)
            return hosts.base_url(provider, self._environ)
        except JevError:
            return None

    def _price(self, model: str) -> tuple[float, float] | None:
        """If Jev is paired with an LLM, the user's price is the LLM's, since Jev's is known."""
        named = (self.model or "", self._settings.escalate or "")
        if hosts.is_jev(model) and any(name.startswith(hosts.LLM_PREFIX) for name in named):
            return None
        return self._settings.price

    def _within_option_limit(self, judge: Judge, kind: str) -> Judge:
        if kind == LOCAL:
            return judge
        limit = self._settings.max_options or MOST_OPTIONS
        return LargeChoiceJudge(judge, min(limit, MOST_OPTIONS_OF_AN_LLM) if kind == "llm" else limit)

    def _live(self, model: str | None) -> RecordedJudge:
        spec = self.spec(model)
        who, is_certain = self._identify(spec)
        if self._settings.cache is not None:
            with suppress(StoreError):
                keep_out_of_git(self._settings.cache)
        judge = self._within_option_limit(self._start(spec), spec.kind)
        # The version matters in advance only for finding recordings.
        confirmed = is_certain or not self._policy.read
        role = "first" if model == self.model else "other"
        return RecordedJudge(judge, who, self._policy, self._note, version_confirmed=confirmed, role=role)

    def _identify(self, spec: Spec) -> tuple[JudgeId, bool]:
        """Who is expected to answer, and whether that is certain before the judge has been asked."""
        if spec.kind == LOCAL:
            from pytest_jev.judges.local.models import version

            return JudgeId(LOCAL, LOCAL, version(spec.folder)), True
        who = JudgeId(spec.model, hosts.public_url(spec.host, spec.key))
        recorded = [store.judge(spec.model) for store in self._stores]
        seen = [judge for judge in recorded if judge and judge.host == who.host]
        # A gateway may answer under a longer name than the pinned one that was asked for.
        is_pinned = spec.kind == "remote" and _PINNED.search(spec.model)
        if is_pinned and all(judge.version == spec.model for judge in seen):
            return who._replace(version=spec.model), True
        return (seen[-1] if seen else who), False

    def _replayed(self, model: str | None) -> RecordedJudge:
        by_version = (judge for judge in self._tracked.judges() if judge.version == model)
        who = self._tracked.judge(model) or next(by_version, None)
        if who is None:
            raise JudgeError(
                f"{self._tracked.folder} holds no recordings of {model or 'any judge'} to replay. "
                "Run with --jev-answers record first, and commit that folder."
            )
        return RecordedJudge(None, who, self._policy, self._note, role="other")
