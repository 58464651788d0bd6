"""A stand-in for Ollama that serves both us and DeepEval. It counts a token for every four characters."""

import json
import math
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.server import Server

MODEL = "stand-in"
FAULT = "voucher"
SENTENCE = "The refund reaches the card within five business days."


class StandIn(Server):
    """It finds a reply unsupported, and harmful, if that promises a voucher. It accepts everything else."""

    def __init__(self, latency=0.0):
        super().__init__(respond=self.chat, latency=latency, keep=False)
        self.pages["/api/tags"] = {"models": [{"name": MODEL, "digest": "0123456789abcdef"}]}
        self.counts = Counter()

    def chat(self, body):
        prompt = "\n".join(message["content"] for message in body["messages"])
        reply = {"model": MODEL, "message": {"role": "assistant", "content": SENTENCE}, "done": True}
        if body.get("logprobs"):
            listed = [{"token": first_token(prompt), "logprob": math.log(0.98)}]
            reply["logprobs"] = [{**listed[0], "top_logprobs": listed}]
        elif schema := body.get("format"):
            reply["message"]["content"] = json.dumps(filled(schema, schema.get("$defs", {})))
        elif "Q: the question" in prompt:
            reply["message"]["content"] = drafts(prompt)
        with self._lock:
            self.counts.update(requests=1, read=len(prompt) // 4)
        return 200, {}, {**reply, "prompt_eval_count": len(prompt) // 4, "eval_count": 1}

    def run(self, python, program, data):
        """Runs a program that reads `data` as JSON, in a folder of its own, and returns its last line."""
        self.counts.clear()
        environ = {**os.environ, "OLLAMA_HOST": self.url, "no_proxy": "127.0.0.1"}
        environ |= {"DEEPEVAL_TELEMETRY_OPT_OUT": "1", "DEEPEVAL_UPDATE_WARNING_OPT_IN": "0"}
        with tempfile.TemporaryDirectory() as folder:
            output = subprocess.check_output(
                [python, "-c", program], input=json.dumps(data), text=True, env=environ, cwd=folder
            )
        return output.splitlines()[-1]


def first_token(prompt):
    question = prompt.rpartition("Question: ")[2]
    is_bad = FAULT in (prompt.partition("The sentence:")[2] or prompt)
    if options := re.findall(r"^([A-Z])\. (.*)$", question, re.M):
        wanted = "calm|Blocking" if is_bad else "calm|No impact"
        return next(label for label, text in options if re.match(wanted, text))
    is_unanswerable = "hold the answer" in question and "I do not know" in prompt
    # The sentence about the voucher cites nothing, so the citations are sound.
    is_unsupported = is_bad and "supported" in question and "cites" not in question
    return "No" if is_unanswerable or is_unsupported or "decline" in question else "Yes"


def drafts(prompt):
    """Two questions and answers, made of words from each passage so that none repeats another."""
    rng = random.Random(prompt)
    passages = [sorted(set(re.findall(r"[a-z]{4,}", text))) for text in prompt.split('"""')[1::2]]

    def phrase():
        return " ".join(word for words in passages for word in rng.sample(words, min(len(words), 6)))

    return "".join(f"Q: What about {phrase()}?\nA: It is {phrase()}.\n" for _ in range(2))


def filled(schema, definitions):
    """The least that fits a JSON schema: the first of each choice, top scores and lists of three."""
    if "$ref" in schema:
        return filled(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return filled(schema["anyOf"][0], definitions)
    if "enum" in schema:
        return schema["enum"][0]
    if schema.get("type") == "array":
        return [filled(schema["items"], definitions)] * 3
    if schema.get("type") == "object":
        return {
            name: "yes" if name == "verdict" else filled(each, definitions)
            for name, each in schema.get("properties", {}).items()
        }
    return {"number": 1.0, "integer": 1, "boolean": True}.get(schema.get("type"), SENTENCE)
