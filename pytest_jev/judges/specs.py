"""From the settings and the environment to the `Spec` of each built-in judge: its URL, key and limits."""

import re
from collections.abc import Iterable, Mapping, Sequence

from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.errors import JevError, JudgeError
from pytest_jev.judges import hosts
from pytest_jev.judges.protocol import Spec
from pytest_jev.judges.traits import LOCAL, Price, traits_of

DEFAULT_MODEL = "jev-latest"
_PINNED = re.compile(r"\d+[.-]\d+[.-]\d+$|-\d{8}$")


class Specs:
    def __init__(self, settings: Settings, environ: Mapping[str, str]) -> None:
        self._settings = settings
        self._environ = environ
        self.model = settings.model or hosts.variable(environ, "TYPESAFE_DEFAULT_MODEL")
        """The name of the run's own judge, if the user gave one."""
        self._named = [name for name in (self.model, settings.escalate, settings.writer) if name]
        self._first_llm = next((name for name in self._named if traits_of(name).kind == "llm"), None)

    def of(self, model: str) -> Spec:
        settings = self._settings
        kind = traits_of(model).kind
        if kind == "local":
            folder = None if settings.local_folder is None else str(settings.local_folder)
            return Spec(kind, LOCAL, LOCAL, folder=folder)
        server = self.server_of(model)
        return Spec(
            kind=kind,
            model=model,
            host=server.url,
            key=server.read_key(model, self._environ),
            timeout=settings.timeout,
            concurrency=settings.concurrency,
            concurrency_is_default="concurrency" not in vars(settings),
            max_cost=settings.max_cost,
            price=self._price(model),
            headers=settings.headers if settings.headers and server.url == self._url_for_headers() else (),
            extra_body=settings.extra_body if kind == "llm" and self._takes_own_settings(model) else None,
            url_setting=server.url_setting,
            key_variable=server.key_variable(self._environ),
        )

    def server_of(self, model: str) -> hosts.Server:
        """`--jev-url` and JEV_LLM_API_KEY win over the variables of the provider's own SDK."""
        provider, _ = hosts.split_model(model)
        if not self._takes_own_settings(model):
            return hosts.usual_server(provider, self._environ)
        if self._settings.url is not None:
            return hosts.named_server(provider, self._settings.url)
        server = hosts.usual_server(provider, self._environ)
        if provider == hosts.TYPESAFE:
            return server
        return server._replace(key_variables=(hosts.OWN_KEY_VARIABLE, *server.key_variables))

    def unnamed_model(self, recorded: Iterable[JudgeId]) -> str:
        """Jev if it is set up, and otherwise the local judge, unless it looks as if a secret was lost.

        `recorded` are the judges of which the project has recordings.
        """
        if self._settings.url is not None and self._first_llm is None:
            raise JudgeError(
                "--jev-url names a server, but no model is named. Add --jev-model llm:openai/NAME, "
                "or llm:ollama/NAME if the server is Ollama."
            )
        if any(hosts.variable(self._environ, name) for name in ("TYPESAFE_API_KEY", "TYPESAFE_BASE_URL")):
            return DEFAULT_MODEL
        if hosts.variable(self._environ, "CI"):
            why = "CI is set"
        elif any(traits_of(judge).kind == "remote" for judge in recorded):
            why = "this project has recordings from a remote judge"
        else:
            return LOCAL
        raise JudgeError(
            f"TYPESAFE_API_KEY is not set. As {why}, the local judge does not step in unasked. "
            "Set the key, or use --jev-answers replay, --jev-model local or --jev-model llm:PROVIDER/MODEL."
        )

    def _takes_own_settings(self, model: str) -> bool:
        """Whether `--jev-url`, `--jev-extra-body` and JEV_LLM_API_KEY are meant for this model.

        They are for the provider of the first LLM that the settings name, so that no second host gets the
        key. If the settings name no LLM, they are for whichever model is used.
        """
        if self._first_llm is None:
            return True
        return hosts.split_model(model)[0] == hosts.split_model(self._first_llm)[0]

    def _url_for_headers(self) -> str | None:
        """Headers may hold a key, so only one host gets them: that of the first judge that is not local."""
        names = self._named if self.model else [DEFAULT_MODEL]
        model = next((name for name in names if traits_of(name).kind != "local"), None)
        try:
            return None if model is None else self.server_of(model).url
        except JevError:
            return None

    def _price(self, model: str) -> Price | None:
        """If Jev is paired with an LLM, the user's price is the LLM's, since Jev's is known."""
        if traits_of(model).price is not None and self._first_llm is not None:
            return None
        return self._settings.price


def expected_judge(spec: Spec, last_seen: Sequence[JudgeId]) -> tuple[JudgeId, bool]:
    """Who is expected to answer, and whether that is certain before the judge has been asked.

    `last_seen` holds who last answered under the spec's name, in each store of recordings.
    """
    if spec.kind == "local":
        from pytest_jev.judges.local.models import version

        return JudgeId(LOCAL, LOCAL, version(spec.folder)), True
    who = JudgeId(spec.model, hosts.public_url(spec.host, spec.key))
    seen = [judge for judge in last_seen if judge.host == who.host]
    # A gateway may answer under a longer name than the pinned one that was asked for.
    is_pinned = spec.kind == "remote" and _PINNED.search(spec.model)
    if is_pinned and all(judge.version == spec.model for judge in seen):
        return who._replace(version=spec.model), True
    return (seen[-1] if seen else who), False
