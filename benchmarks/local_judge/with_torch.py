"""Times transformers and PyTorch on the pairs that speed.py sends. It runs in an environment of its own."""

import json
import sys
import time

import torch
from transformers import AutoModelForSequenceClassification, PreTrainedTokenizerFast

folder = sys.argv[1]
tokenizer = PreTrainedTokenizerFast(tokenizer_file=f"{folder}/tokenizer.json", pad_token="[PAD]")
model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).eval()


@torch.inference_mode()
def logits(pairs, size):
    found = []
    for start in range(0, len(pairs), size):
        texts, statements = zip(*pairs[start : start + size], strict=True)
        yes, no = model(
            **tokenizer(list(texts), list(statements), padding=True, return_tensors="pt")
        ).logits.T
        found += (yes - no).tolist()
    return found


logits([("To warm up.", "It is warm.")], 1)
results = {}
for kind, pairs in json.load(sys.stdin).items():
    results[kind] = {"seconds": {}}
    for how, size in (("one at a time", 1), ("batches of 8", 8)):
        started = time.perf_counter()
        results[kind]["logits"] = logits(pairs, size)
        results[kind]["seconds"][how] = time.perf_counter() - started
json.dump(results, sys.stdout)
