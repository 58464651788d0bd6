"""Makes the stand-in server answer as a chat server does."""

import json
import math
import re

from pytest_jev.judges.protocol import Spec
from tests.judges.support import KEY

MODEL = "chatty-2026-08-06"
USAGE = {"prompt_tokens": 300, "completion_tokens": 1}


def spec(server, provider="openai", **changes):
    host = f"{server.url}/v1" if provider == "openai" else server.url
    return Spec("llm", f"llm:{provider}/chatty", host, KEY)._replace(**changes)


def prompt_of(body):
    content = body["messages"][-1]["content"]
    return content if isinstance(content, str) else "".join(block["text"] for block in content)


def options_in(body):
    """The text of each option in a request for one token, by its label."""
    return dict(re.findall(r"^([A-Z])\. (.*)$", prompt_of(body).rpartition("Question: ")[2], re.M))


def logprobs(tokens):
    listed = [{"token": token, "logprob": math.log(p)} for token, p in tokens.items()]
    return [{**listed[0], "top_logprobs": listed}]


def completion(text="", tokens=None, message=None, finish_reason=None, **fields):
    choice = {"message": {"content": text, **(message or {})}, "finish_reason": finish_reason}
    choice["logprobs"] = {"content": logprobs(tokens)} if tokens else None
    return 200, {}, {"model": MODEL, "choices": [choice], "usage": USAGE, **fields}


def error(status, message, **fields):
    return status, {}, {"error": {"message": message, **fields}}


def first_tokens(body):
    """A model that doubts a promised voucher, and otherwise says yes, calm and no impact."""
    options = options_in(body)
    if options:
        return {next(label for label, text in options.items() if re.match("(?i)calm|no", text)): 0.99}
    case, _, question = prompt_of(body).partition("\n\n")
    doubts = "voucher" in (question if "The sentence:" in question else case) and "supported" in question
    return {"No": 0.97, "Yes": 0.02} if doubts else {"Yes": 0.97, "No": 0.02}


def stated_text(body):
    """All of the probability goes to the first label of each question."""
    form = json.loads(prompt_of(body).splitlines()[-1].replace(":P", ":0"))
    return json.dumps({name: {**labels, next(iter(labels)): 1} for name, labels in form.items()})


def text_for(body):
    if "A reviewer answered" in prompt_of(body):
        return "The context offers no voucher. More words follow."
    return stated_text(body)


def with_logprobs(body):
    return completion(tokens=first_tokens(body)) if body.get("logprobs") else completion(text_for(body))


def ollama(body):
    """Ollama's own API, and its chat completions."""
    if "options" not in body:
        return completion(tokens={"No": 1}, system_fingerprint="fp_ollama")
    reply = {"message": {"content": ""}, "prompt_eval_count": 300, "eval_count": 1}
    return 200, {}, {**reply, "logprobs": logprobs(first_tokens(body))}
