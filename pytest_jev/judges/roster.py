"""The judges of one run, each made when it is first needed."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Lock
from typing import Any

from pytest_jev.core.answers import JudgeId
from pytest_jev.core.errors import JudgeError, StoreError
from pytest_jev.judges.choose import LOCAL, choose, named_model, public_host
from pytest_jev.judges.protocol import Judge, Spec
from pytest_jev.judges.recorded import RecordedJudge, Shelves
from pytest_jev.settings import Settings
from pytest_jev.store.files import keep_out_of_git
from pytest_jev.store.recordings import Cache, Recordings

_PINNED = re.compile(r"\d+[.-]\d+[.-]\d+$|-\d{8}$")


class Roster:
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
            "cache": Shelves("cache", in_use, cached),
            "record": Shelves("record", self._kept, tracked, {}),
            "replay": Shelves("replay", [tracked]),
            "fresh": Shelves("fresh", (), cached),
        }[settings.answers]

    def built_in(self, model: str | None) -> RecordedJudge:
        """The judge of that name; with None, the run's own."""
        model = model or self.model
        with self._lock:
            if model not in self._built_in:
                self._built_in[model] = (self._replayed if self._replaying else self._live)(model)
            return self._built_in[model]

    def own(self, obj: Any) -> RecordedJudge:
        from pytest_jev.judges.own import OwnJudge

        if (own := self._own) is None or own[0] is not obj:
            judge = OwnJudge(obj)
            if getattr(obj, "recorded", True) is False:
                recorded = RecordedJudge(judge, judge.id, Shelves("fresh"), self._note)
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
