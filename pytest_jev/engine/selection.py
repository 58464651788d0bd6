"""Chooses the judges of one run, and the recordings that each reads and writes."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Lock
from typing import Any

from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import JudgeError, StoreError, UsageError
from pytest_jev.engine.recorded_judge import CachePolicy, RecordedJudge
from pytest_jev.engine.writer import Writer
from pytest_jev.judges.large_choice import ChoiceSplitter
from pytest_jev.judges.protocol import Dispatcher, Spec
from pytest_jev.judges.specs import Specs, expected_judge
from pytest_jev.judges.traits import Traits, traits_of
from pytest_jev.store.files import keep_out_of_git
from pytest_jev.store.recordings import Cache, Recordings

# Writing a few sentences takes longer than writing one token, so the writer gets so many times the timeout.
_WRITER_TIMEOUTS = 4


class JudgeRegistry:
    """The judges of one run, each behind its recordings.

    `start` makes a built-in judge, in this process or in a child. `note` takes a message for the user.
    """

    def __init__(
        self,
        settings: Settings,
        environ: Mapping[str, str],
        start: Callable[[Spec], Dispatcher],
        note: Callable[[str], None],
    ) -> None:
        self._specs = Specs(settings, environ)
        self.model = self._specs.model
        """The name of the run's own judge, if the user gave one."""
        self._settings = settings
        self._start = start
        self._note = note
        self._built_in: dict[str | None, RecordedJudge] = {}
        self._own: tuple[Any, RecordedJudge] | None = None
        self._writer: Writer | None = None
        self._lock = Lock()

        self._tracked = Recordings(settings.store)
        cache = None if settings.cache is None else Cache(settings.cache)
        caches: list[Recordings] = [cache] if cache else []
        self._stores = [self._tracked, *caches]
        # Most projects track no recordings, and looking for them would cost every case a system call.
        in_use = self._stores if (self._tracked.folder / "answers").is_dir() else caches
        self._policy = {
            "cache": CachePolicy("cache", in_use, cache),
            "record": CachePolicy("record", self._stores, self._tracked, {}, reasons=cache),
            "replay": CachePolicy("replay", [self._tracked]),
            "fresh": CachePolicy("fresh", (), cache),
        }[settings.answers]

    def built_in(self, model: str | None) -> RecordedJudge:
        """The judge of that name, or with None the run's own."""
        model = model or self.model
        with self._lock:
            if model not in self._built_in:
                self._built_in[model] = (
                    self._replayed(model) if self._replaying else self._live(model, self.spec(model))
                )
            return self._built_in[model]

    def writer(self) -> Writer:
        """The LLM that `--jev-writer` names, or else the run's own judge if that is an LLM."""
        name = self._settings.writer
        if name is not None and not traits_of(name).writes_text:
            raise UsageError(f"--jev-writer must name an LLM, such as llm:openai/NAME, not {name!r}.")
        if name is None and self.model is not None and traits_of(self.model).writes_text:
            name = self.model
        if name is None and self._replaying:
            name = self._recorded_llm()
        if name is None:
            raise UsageError(
                "This needs an LLM that writes, and the judge is none. "
                "Name one, as in --jev-writer llm:openai/NAME or --jev-writer llm:ollama/NAME."
            )
        with self._lock:
            # The writer has a queue of its own, so that no answer waits behind its slower requests.
            if self._writer is None:
                llm = self._replayed(name) if self._replaying else self._live(name, self._writer_spec(name))
                self._writer = Writer(llm, self._tracked if self._settings.answers == "record" else None)
            return self._writer

    def own(self, obj: Any) -> RecordedJudge:
        """The user's own object as a judge. Only the last one is kept, as each test may bring a new one."""
        from pytest_jev.judges.custom import CustomDispatcher

        last = self._own
        if last is not None and last[0] is obj:
            return last[1]
        custom = CustomDispatcher(obj)
        judge = self._within_option_limit(custom, traits_of(custom.id))
        if getattr(obj, "recorded", True) is False:
            recorded = RecordedJudge(judge, custom.id, CachePolicy("fresh"), self._note)
        else:
            recorded = RecordedJudge(None if self._replaying else judge, custom.id, self._policy, self._note)
        self._own = (obj, recorded)
        return recorded

    def spec(self, model: str | None) -> Spec:
        """How to reach the judge of that name, or with None the run's own."""
        recorded = (judge for store in self._stores for judge in store.judges())
        return self._specs.of(model or self.model or self._specs.unnamed_model(recorded))

    @property
    def _replaying(self) -> bool:
        return self._settings.answers == "replay"

    def _within_option_limit(self, dispatcher: Dispatcher, traits: Traits) -> Dispatcher:
        if traits.most_options is None:
            return dispatcher
        limit = self._settings.max_options or traits.most_options
        # A System One server other than Jev may take more options, but an LLM has no more labels.
        return ChoiceSplitter(dispatcher, min(limit, traits.most_options) if traits.writes_text else limit)

    def _writer_spec(self, model: str) -> Spec:
        spec = self.spec(model)
        return spec._replace(timeout=spec.timeout * _WRITER_TIMEOUTS)

    def _live(self, model: str | None, spec: Spec) -> RecordedJudge:
        last_seen = [store.judge(spec.model) for store in self._stores]
        who, is_certain = expected_judge(spec, [judge for judge in last_seen if judge is not None])
        if self._settings.cache is not None:
            with suppress(StoreError):
                keep_out_of_git(self._settings.cache)
        judge = self._within_option_limit(self._start(spec), traits_of(who))
        # The version matters in advance only for finding recordings.
        confirmed = is_certain or not self._policy.read
        role = "first" if model == self.model else "other"
        return RecordedJudge(judge, who, self._policy, self._note, version_confirmed=confirmed, role=role)

    def _recorded_llm(self) -> str | None:
        """A replay needs no name for its writer, if the recorded judge is an LLM or there is only one."""
        first = self._tracked.judge(None)
        if first is not None and traits_of(first).writes_text:
            return first.model
        llms = {judge.model for judge in self._tracked.judges() if traits_of(judge).writes_text}
        return llms.pop() if len(llms) == 1 else None

    def _replayed(self, model: str | None) -> RecordedJudge:
        by_version = (judge for judge in self._tracked.judges() if judge.version == model)
        who = self._tracked.judge(model) or next(by_version, None)
        if who is None:
            raise JudgeError(
                f"{self._tracked.folder} holds no recordings of {model or 'any judge'} to replay. "
                "Run with --jev-answers record first, and commit that folder.",
                needs_recording=True,
            )
        return RecordedJudge(None, who, self._policy, self._note, role="other")
