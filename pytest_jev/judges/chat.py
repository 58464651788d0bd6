"""The chat APIs that an LLM judge speaks: OpenAI's chat completions, Ollama's own and Anthropic's."""

import re
from collections.abc import Mapping
from math import exp, inf
from time import monotonic
from typing import Any, NamedTuple

from pydantic import AliasChoices, Field, NonNegativeInt

from pytest_jev.core.answers import Question, Usage
from pytest_jev.judges import hosts
from pytest_jev.judges.endpoint import Endpoint
from pytest_jev.judges.protocol import RequestError, Spec
from pytest_jev.judges.response import Billed, InvalidResponseError, TokenCounts, Wire, parse

MOST_LOGPROBS = 20
# Some hosts list no more than this many of the likeliest tokens.
_FEW_LOGPROBS = 5
_THINKING_TAG = re.compile(r"<th|<[^/>]+>|\[THINK")
_SMALLEST_CONTEXT = 512
_DIGEST_LIFETIME = 5.0
_FREE = (0.0, 0.0)


class Prompt(NamedTuple):
    """One request to a chat model. `state` and `questions` are what it is about, for error messages."""

    system: str
    user: str
    max_tokens: int
    wants_logprobs: bool
    state: dict[str, Any]
    questions: Mapping[str, Question]

    @property
    def messages(self) -> list[dict[str, str]]:
        return [{"role": "system", "content": self.system}, {"role": "user", "content": self.user}]


class Completion(NamedTuple):
    text: str
    first_tokens: list[tuple[str, float]]
    """The likeliest first tokens of the answer, with their probabilities. Empty if the host gave none."""
    snapshot: str | None
    """The name of the exact weights that answered, if the host tells them from later ones."""
    usage: Usage


class _Logprob(Wire):
    token: str
    logprob: float | None = Field(le=0.001)


class _TokenLogprobs(Wire):
    top_logprobs: list[_Logprob] | None = None


class _Block(Wire):
    text: str = ""


class _Message(Wire):
    content: str | list[_Block] | None = None
    """Some hosts send a reasoning model's thoughts and its text as a list of blocks."""
    reasoning: Any = Field(None, validation_alias=AliasChoices("reasoning", "reasoning_content", "thinking"))


class _ChoiceLogprobs(Wire):
    content: list[_TokenLogprobs] | None = None


class _Choice(Wire):
    message: _Message
    logprobs: _ChoiceLogprobs | None = None


class _OpenAITokenCounts(TokenCounts):
    input_tokens: NonNegativeInt | None = Field(None, alias="prompt_tokens")
    output_tokens: NonNegativeInt | None = Field(None, alias="completion_tokens")


class _OpenAIReply(Billed):
    choices: list[_Choice] = Field(min_length=1)
    usage: _OpenAITokenCounts | None = None
    system_fingerprint: str | None = None


class _OllamaReply(Wire):
    message: _Message
    logprobs: list[_TokenLogprobs] | None = None
    prompt_eval_count: NonNegativeInt | None = None
    eval_count: NonNegativeInt | None = None


class _AnthropicReply(Billed):
    content: list[_Block]


class Chat:
    """One model behind a chat API. A reply that does not fit the API raises InvalidResponseError."""

    may_give_logprobs = True
    caches_one_prompt = False
    """The server remembers only its last prompt, so the checks of two cases should not be interleaved."""

    def __init__(self, spec: Spec, path: str, headers: Mapping[str, str] | None = None) -> None:
        self._spec = spec
        self.provider, self.model = hosts.split_model(spec.model)
        self.endpoint = Endpoint(spec, path, self._advise, headers)

    def complete(self, prompt: Prompt) -> Completion:
        raise NotImplementedError

    def _post(self, body: dict[str, Any], prompt: Prompt) -> tuple[Any, float]:
        return self.endpoint.post({"model": self.model, **body}, prompt.state, prompt.questions)

    def _snapshot(self, named: str | None) -> str | None:
        return self.endpoint.errors.quote(named) if named and hosts.is_snapshot(named) else None

    def _advise(self, problem: str) -> str | None:
        return None

    def _offer(self, names: list[Any]) -> str | None:
        """Advice that lists the models that the server does serve."""
        if not names:
            return None
        spelled = [self.endpoint.errors.quote(f"llm:{self.provider.name}/{name}") for name in names[:5]]
        return f"For --jev-model it has {', '.join(spelled)}{' and more' if len(names) > 5 else ''}."


class OpenAIChat(Chat):
    """Chat completions, as OpenAI, Gemini, vLLM, llama.cpp and most gateways serve them.

    Hosts differ in the parameters that they take. One that is refused by name is changed for good.
    """

    def __init__(self, spec: Spec) -> None:
        is_gemini = hosts.split_model(spec.model)[0] == hosts.GEMINI
        super().__init__(spec, "/v1beta/openai/chat/completions" if is_gemini else "/chat/completions")
        self.may_give_logprobs = not is_gemini
        # Ollama ignores the newer max_completion_tokens, and would then write without a bound.
        self._limit_parameter = "max_tokens"
        self._top_logprobs = MOST_LOGPROBS
        self._takes_temperature = True
        self._ollama: OllamaChat | None = None
        self._looked_for_ollama = False

    def complete(self, prompt: Prompt) -> Completion:
        if self._ollama is not None:
            return self._ollama.complete(prompt)
        response, seconds = self._post_adapting(prompt)
        reply = parse(_OpenAIReply, response)
        if reply.system_fingerprint == "fp_ollama" and self._switch_to_ollama():
            completion = self.complete(prompt)
            return completion._replace(usage=completion.usage.plus(Usage(requests=1, seconds=seconds)))
        _require_read_whole(prompt, reply)
        choice = reply.choices[0]
        tokens = _first_tokens(choice.message, choice.logprobs.content if choice.logprobs else None)
        usage = reply.usage_at(self._spec.price, seconds)
        return Completion(_text(choice.message.content), tokens, self._snapshot(reply.model), usage)

    def _post_adapting(self, prompt: Prompt) -> tuple[Any, float]:
        body = self._body(prompt)
        while True:
            try:
                return self._post(body, prompt)
            except RequestError as error:
                self._adapt_to(str(error))
                if self._body(prompt) == body:
                    raise
                body = self._body(prompt)

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        body: dict[str, Any] = {"messages": prompt.messages, self._limit_parameter: prompt.max_tokens}
        if prompt.wants_logprobs:
            # Some hosts report the probabilities after the temperature, and only 1 leaves them as they are.
            body |= {"logprobs": True, "top_logprobs": self._top_logprobs}
        if self._takes_temperature:
            body["temperature"] = 1 if prompt.wants_logprobs else 0
        return body

    def _adapt_to(self, refusal: str) -> None:
        if "max_completion_tokens" in refusal and re.search(r"(?i)unsupported|not supported", refusal):
            self._limit_parameter = "max_completion_tokens"
        if "temperature" in refusal:
            self._takes_temperature = False
        if "top_logprobs" in refusal:
            self._top_logprobs = _FEW_LOGPROBS

    def _switch_to_ollama(self) -> bool:
        """Ollama's chat completions cut a long case short without a word, while its own API refuses it."""
        if not self._looked_for_ollama:
            self._looked_for_ollama = True
            ollama = OllamaChat(self._spec._replace(host=self._spec.host.removesuffix("/v1")))
            # A gateway in front of Ollama does not pass its own API on.
            if ollama.installed_model():
                self._ollama = ollama
                self.caches_one_prompt = True
        return self._ollama is not None

    def _advise(self, problem: str) -> str | None:
        if problem == "model":
            return self._offer([model.get("id") for model in self.endpoint.look_up("/models", "data")])
        if problem == "url" and self.provider == hosts.OPENAI and self.endpoint.look_up("/v1/models", "data"):
            return "Add /v1 to the end of OPENAI_BASE_URL."
        return None


class OllamaChat(Chat):
    """Ollama's own API, which can turn off both thinking and the truncation of a long prompt."""

    caches_one_prompt = True

    def __init__(self, spec: Spec) -> None:
        super().__init__(spec, "/api/chat")
        self._installed: dict[str, Any] = {}
        self._listed_at = -inf

    def complete(self, prompt: Prompt) -> Completion:
        body: dict[str, Any] = {
            "messages": prompt.messages,
            "stream": False,
            "truncate": False,
            "think": False,
        }
        body["options"] = {"num_predict": prompt.max_tokens, "temperature": 0}
        if prompt.wants_logprobs:
            body |= {"logprobs": True, "top_logprobs": MOST_LOGPROBS}
        response, seconds = self._post(body, prompt)
        reply = parse(_OllamaReply, response)

        installed = self.installed_model()
        runs_here = bool(installed) and not installed.get("remote_host")
        digest = str(installed.get("digest") or "")[:12]
        snapshot = f"{self.model}@{digest}" if runs_here and digest.isalnum() else None
        price = self._spec.price or (_FREE if runs_here and hosts.is_loopback(self._spec.host) else None)
        counts = TokenCounts(input_tokens=reply.prompt_eval_count, output_tokens=reply.eval_count)
        usage = Billed(usage=counts).usage_at(price, seconds)
        return Completion(
            _text(reply.message.content), _first_tokens(reply.message, reply.logprobs), snapshot, usage
        )

    def installed_model(self) -> dict[str, Any]:
        """What the server lists about our model, or nothing."""
        # `ollama pull` can change the weights behind a tag while a program runs.
        if monotonic() - self._listed_at > _DIGEST_LIFETIME:
            names = (self.model.lower(), f"{self.model.lower()}:latest")
            for model in self.endpoint.look_up("/api/tags", "models"):
                if str(model.get("name")).lower() in names:
                    self._installed = model
            self._listed_at = monotonic()
        return self._installed

    def _advise(self, problem: str) -> str | None:
        if problem == "length":
            return "Ollama reads more if it is started with a larger OLLAMA_CONTEXT_LENGTH."
        if problem == "model":
            offer = self._offer([model.get("name") for model in self.endpoint.look_up("/api/tags", "models")])
            return f"Run `ollama pull {self.model}`. {offer or ''}".rstrip()
        return None


class AnthropicChat(Chat):
    may_give_logprobs = False

    def __init__(self, spec: Spec) -> None:
        headers = {"anthropic-version": "2023-06-01"}
        if spec.key:
            headers["x-api-key"] = spec.key
        super().__init__(spec, "/v1/messages", headers)

    def complete(self, prompt: Prompt) -> Completion:
        messages = [{"role": "user", "content": prompt.user}]
        body = {"system": prompt.system, "messages": messages, "max_tokens": prompt.max_tokens}
        response, seconds = self._post(body, prompt)
        reply = parse(_AnthropicReply, response)
        text = _text(reply.content)
        return Completion(text, [], self._snapshot(reply.model), reply.usage_at(self._spec.price, seconds))


def connect(spec: Spec) -> Chat:
    provider, _ = hosts.split_model(spec.model)
    if provider == hosts.OLLAMA:
        return OllamaChat(spec)
    if provider == hosts.ANTHROPIC:
        return AnthropicChat(spec)
    return OpenAIChat(spec)


def _require_read_whole(prompt: Prompt, reply: _OpenAIReply) -> None:
    """Some servers cut a long prompt short and say nothing. A text has more tokens than it has words."""
    tokens = reply.usage.input_tokens if reply.usage else None
    words = len(prompt.user.split())
    if tokens is not None and _SMALLEST_CONTEXT <= tokens < words:
        advice = "so it has cut the case short. Give the model a larger context, or shorten the case"
        raise InvalidResponseError(f"it read {tokens:,} tokens of {words:,} words, {advice}")


def _text(content: str | list[_Block] | None) -> str:
    return content if isinstance(content, str) else "".join(block.text for block in content or ())


def _first_tokens(message: _Message, logprobs: list[_TokenLogprobs] | None) -> list[tuple[str, float]]:
    """A model that thinks first spends its first token on a thought, or on a tag such as <think>."""
    if message.reasoning or not logprobs:
        return []
    listed = logprobs[0].top_logprobs or []
    tokens = [(each.token, exp(each.logprob)) for each in listed if each.logprob is not None]
    likeliest, _ = max(tokens, key=lambda pair: pair[1], default=("", 0.0))
    return [] if _THINKING_TAG.match(likeliest) else tokens
