"""The chat APIs that an LLM judge speaks: OpenAI's chat completions, Ollama's own and Anthropic's."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import exp, inf
from time import monotonic
from typing import Any, Literal, NamedTuple

from pydantic import AliasChoices, Field, NonNegativeInt

from pytest_jev.core.answers import Question, Usage
from pytest_jev.core.text import from_json
from pytest_jev.judges import hosts
from pytest_jev.judges.endpoint import Endpoint
from pytest_jev.judges.protocol import Objection, RequestError, Spec
from pytest_jev.judges.response import Billed, TokenCounts, Wire, parse
from pytest_jev.judges.traits import FREE, Price

MOST_LOGPROBS = 20
# Some hosts list no more than this many of the likeliest tokens.
_FEW_LOGPROBS = 5
_THINKING_TAG = re.compile(r"<th|<[^/>]+>|\[THINK")
_SMALLEST_CONTEXT = 512
_DIGEST_LIFETIME = 5.0
# Anthropic bills a token that is read from its cache, or written to it, at these multiples of the price.
_CACHE_READ = 0.1
_CACHE_WRITE = 1.25

Ending = Literal["complete", "cut off", "blocked"]
# Any other reason, such as "content_filter" or "refusal", means that the reply was blocked.
_ENDINGS: dict[str, Ending] = {
    **dict.fromkeys(("", "stop", "end_turn", "stop_sequence", "eos", "eos_token", "complete"), "complete"),
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens", "model_length"), "cut off"),
}


class Prompt(NamedTuple):
    """One request to a chat model. `state` and `questions` are what it is about, for error messages."""

    system: str
    case: str
    """The start of the user's message, which other requests about the same case share."""
    question: str
    state: dict[str, Any]
    questions: Mapping[str, Question]
    max_tokens: int = 1
    wants_logprobs: bool = False
    worth_caching: bool = False
    """Further requests will probably start with the same `case`."""

    @property
    def user(self) -> str:
        return "\n\n".join(filter(None, [self.case, self.question]))

    @property
    def messages(self) -> list[dict[str, str]]:
        return [{"role": "system", "content": self.system}, {"role": "user", "content": self.user}]


class Completion(NamedTuple):
    text: str
    """What the model wrote after any thoughts."""
    finish_reason: str
    """Why the model stopped, in the host's own word. It is empty if the host does not say."""
    has_thoughts: bool
    first_tokens: list[tuple[str, float]]
    """The likeliest first tokens of the answer, with their probabilities. Empty if the host gave none."""
    snapshot: str | None
    """The name of the exact weights that answered, if the host tells them from later ones."""
    usage: Usage
    fault: str | None = None
    """Why the reply must not be used, although it was paid for."""

    @property
    def ending(self) -> Ending:
        return _ENDINGS.get(self.finish_reason.lower(), "blocked")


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
    reasoning: Any = Field(
        default=None, validation_alias=AliasChoices("reasoning", "reasoning_content", "thinking")
    )
    refusal: Any = None


class _ChoiceLogprobs(Wire):
    content: list[_TokenLogprobs] | None = None


class _Choice(Wire):
    message: _Message | None = None
    logprobs: _ChoiceLogprobs | None = None
    finish_reason: str | None = None


class _PromptDetails(Wire):
    cached_tokens: NonNegativeInt | None = None


class _OpenAITokenCounts(TokenCounts):
    input_tokens: NonNegativeInt | None = Field(None, alias="prompt_tokens")
    output_tokens: NonNegativeInt | None = Field(None, alias="completion_tokens")
    total_tokens: NonNegativeInt | None = None
    prompt_tokens_details: _PromptDetails | None = None
    prompt_cache_hit_tokens: NonNegativeInt | None = None

    def read_and_written(self) -> tuple[int, int]:
        """Gemini counts a model's thoughts in `total_tokens` alone, and bills them as output."""
        read, written = super().read_and_written()
        return read, max(written, (self.total_tokens or 0) - read)

    def cost_at(self, price: Price) -> float:
        """Hosts' discounts differ, so a cached token costs the full price unless the user gives another."""
        read, _ = self.read_and_written()
        details = self.prompt_tokens_details or _PromptDetails()
        cached = min(details.cached_tokens or self.prompt_cache_hit_tokens or 0, read)
        discount = price[0] - price[2] if len(price) > 2 else 0
        return super().cost_at(price) - cached * discount / 1_000_000


class _OpenAIReply(Billed):
    choices: list[_Choice] = Field(min_length=1)
    usage: _OpenAITokenCounts | None = None
    system_fingerprint: str | None = None


class _OllamaReply(Wire):
    message: _Message
    done: bool = True
    done_reason: str | None = None
    logprobs: list[_TokenLogprobs] | None = None
    prompt_eval_count: NonNegativeInt | None = None
    eval_count: NonNegativeInt | None = None


class _AnthropicTokenCounts(TokenCounts):
    """Here `input_tokens` leaves out the tokens that were read from the cache or written to it."""

    cache_read_input_tokens: NonNegativeInt | None = None
    cache_creation_input_tokens: NonNegativeInt | None = None

    def read_and_written(self) -> tuple[int, int]:
        read, written = super().read_and_written()
        return read + (self.cache_read_input_tokens or 0) + (self.cache_creation_input_tokens or 0), written

    def cost_at(self, price: Price) -> float:
        cached_price = price[2] if len(price) > 2 else price[0] * _CACHE_READ
        discount = (self.cache_read_input_tokens or 0) * (price[0] - cached_price)
        surcharge = (self.cache_creation_input_tokens or 0) * price[0] * (_CACHE_WRITE - 1)
        return super().cost_at(price) + (surcharge - discount) / 1_000_000


class _AnthropicReply(Billed):
    content: list[_Block]
    stop_reason: str | None = None
    usage: _AnthropicTokenCounts | None = None


class ChatApi(ABC):
    """One model behind a chat API. A reply that does not fit the API raises InvalidResponseError."""

    may_give_logprobs = True
    caches_one_prompt = False
    """The server remembers only its last prompt, so the checks of two cases should not be interleaved."""

    def __init__(self, spec: Spec, path: str, headers: Mapping[str, str] | None = None) -> None:
        self._spec = spec
        self._extra_body = from_json(spec.extra_body or "{}")
        self.provider, self.model = hosts.split_model(spec.model)
        self.endpoint = Endpoint(spec, path, self._advise, headers)

    @abstractmethod
    def complete(self, prompt: Prompt) -> Completion: ...

    def _post(self, body: dict[str, Any], prompt: Prompt) -> tuple[Any, float]:
        body = _merged({"model": self.model, **body}, self._extra_body)
        return self.endpoint.post(body, prompt.state, prompt.questions)

    def _snapshot(self, named: str | None) -> str | None:
        return self.endpoint.errors.quote(named) if named and hosts.is_snapshot(named) else None

    def _advise(self, problem: str) -> str | None:
        return None


class OpenAIChat(ChatApi):
    """Chat completions, as OpenAI, Gemini, vLLM, llama.cpp and most gateways serve them.

    Hosts differ in the parameters that they take. Once a host objects to one, every later request avoids it.
    """

    def __init__(self, spec: Spec) -> None:
        is_gemini = hosts.split_model(spec.model)[0] == hosts.GEMINI
        super().__init__(spec, "/v1beta/openai/chat/completions" if is_gemini else "/chat/completions")
        self.may_give_logprobs = not is_gemini
        self._objections: frozenset[Objection] = frozenset()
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
        choice = reply.choices[0]
        completion = _completion(
            choice.message or _Message(),
            choice.finish_reason,
            choice.logprobs.content if choice.logprobs else None,
            self._snapshot(reply.model),
            reply.usage_at(self._spec.price, seconds),
        )
        return completion._replace(fault=_truncation(prompt, reply))

    def _post_adapting(self, prompt: Prompt) -> tuple[Any, float]:
        body = self._body(prompt)
        while True:
            try:
                return self._post(body, prompt)
            except RequestError as error:
                self._objections |= error.objections
                if self._body(prompt) == body:
                    raise
                body = self._body(prompt)

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        body: dict[str, Any] = {"messages": prompt.messages}
        if "system role" in self._objections:
            body["messages"] = [{"role": "user", "content": f"{prompt.system}\n\n{prompt.user}"}]
        # Ollama ignores the newer max_completion_tokens, and would then write without a bound.
        limit = "max_completion_tokens" if "name of max_tokens" in self._objections else "max_tokens"
        body[limit] = prompt.max_tokens
        if prompt.wants_logprobs:
            body["logprobs"] = True
            body["top_logprobs"] = _FEW_LOGPROBS if "top_logprobs" in self._objections else MOST_LOGPROBS
        if "temperature" not in self._objections:
            # Some hosts report the probabilities after the temperature, and only 1 leaves them as they are.
            body["temperature"] = 1 if prompt.wants_logprobs else 0
        return body

    def _switch_to_ollama(self) -> bool:
        """Ollama's chat completions silently truncate a long prompt, while its own API refuses it."""
        if not self._looked_for_ollama:
            self._looked_for_ollama = True
            ollama = OllamaChat(self._spec._replace(host=self._spec.host.removesuffix("/v1")))
            # A gateway in front of Ollama does not pass its own API on.
            if ollama.installed_model():
                self._ollama = ollama
                self.caches_one_prompt = True
        return self._ollama is not None


class OllamaChat(ChatApi):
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
        price = self._spec.price or (FREE if runs_here and hosts.is_loopback(self._spec.host) else None)
        counts = TokenCounts(input_tokens=reply.prompt_eval_count, output_tokens=reply.eval_count)
        usage = Billed(usage=counts).usage_at(price, seconds)
        finish_reason = reply.done_reason if reply.done else "unfinished"
        return _completion(reply.message, finish_reason, reply.logprobs, snapshot, usage)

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
            return f"Run `ollama pull {self.model}`, or name another with --jev-model."
        return None


class AnthropicChat(ChatApi):
    may_give_logprobs = False

    def __init__(self, spec: Spec) -> None:
        headers = {"anthropic-version": "2023-06-01"}
        if spec.key:
            headers["x-api-key"] = spec.key
        super().__init__(spec, "/v1/messages", headers)

    def complete(self, prompt: Prompt) -> Completion:
        content: str | list[dict[str, Any]] = prompt.user
        if prompt.worth_caching:
            content = [
                {"type": "text", "text": prompt.case, "cache_control": {"type": "ephemeral"}},
                {"type": "text", "text": f"\n\n{prompt.question}"},
            ]
        messages = [{"role": "user", "content": content}]
        body = {"system": prompt.system, "messages": messages, "max_tokens": prompt.max_tokens}
        response, seconds = self._post(body, prompt)
        reply = parse(_AnthropicReply, response)
        usage = reply.usage_at(self._spec.price, seconds)
        message = _Message(content=reply.content)
        return _completion(message, reply.stop_reason, None, self._snapshot(reply.model), usage)


def connect(spec: Spec) -> ChatApi:
    provider, _ = hosts.split_model(spec.model)
    if provider == hosts.OLLAMA:
        return OllamaChat(spec)
    if provider == hosts.ANTHROPIC:
        return AnthropicChat(spec)
    return OpenAIChat(spec)


def _merged(body: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """The body with the user's fields, as in a JSON merge patch: objects are merged, and null removes."""
    merged = dict(body)
    for name, value in changes.items():
        if value is None:
            merged.pop(name, None)
        elif isinstance(value, dict) and isinstance(body.get(name), dict):
            merged[name] = _merged(body[name], value)
        else:
            merged[name] = value
    return merged


def _truncation(prompt: Prompt, reply: _OpenAIReply) -> str | None:
    """Some servers cut a long prompt short and say nothing. A text has more tokens than it has words."""
    tokens = reply.usage.input_tokens if reply.usage else None
    words = len(prompt.user.split())
    if tokens is None or not _SMALLEST_CONTEXT <= tokens < words:
        return None
    advice = "so it has cut the case short. Give the model a larger context, or shorten the case"
    return f"it read {tokens:,} tokens of {words:,} words, {advice}"


def _completion(
    message: _Message,
    finish_reason: str | None,
    logprobs: list[_TokenLogprobs] | None,
    snapshot: str | None,
    usage: Usage,
) -> Completion:
    content = message.content
    written = content if isinstance(content, str) else "".join(block.text for block in content or ())
    # Some servers leave the thoughts in the text, perhaps without the opening tag. Thoughts that never end
    # leave no text.
    text = written.rpartition("</think>")[2].partition("<think>")[0]

    listed = (logprobs[0].top_logprobs if logprobs else None) or []
    tokens = [(each.token, exp(each.logprob)) for each in listed if each.logprob is not None]
    likeliest, _ = max(tokens, key=lambda pair: pair[1], default=("", 0.0))
    has_thoughts = bool(message.reasoning or text != written or _THINKING_TAG.match(likeliest))
    return Completion(
        text=text,
        finish_reason="refusal" if message.refusal else finish_reason or "",
        has_thoughts=has_thoughts,
        # A model that thinks spends its first token on a thought.
        first_tokens=[] if has_thoughts else tokens,
        snapshot=snapshot,
        usage=usage,
    )
