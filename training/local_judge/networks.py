"""Trains one head on examples, each of which is some rows of features with a label."""

import zlib
from typing import NamedTuple

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from pytest_jev.judges.local.heads import LONG_SOURCES, Head, logit

FOLDS = 4
FOREIGN = "foreign "
"""Starts the name of each set that is not in English."""
# The last columns of a row are measures. There are few of them, so each is given more weight than a state.
MEASURE_WEIGHT = 4
NARROWEST_REVIEW = 1.5


class Example(NamedTuple):
    rows: torch.Tensor
    label: bool
    source: str
    fold_key: str
    """Examples with one key are left out together."""
    parts: tuple = ()
    """For each sentence, its number of rows and whether it has the trait, if that is known."""
    inside: np.ndarray | None = None
    """The rows that lie in the marked span."""
    source_tokens: int = 0


class Recipe(NamedTuple):
    missed: float
    """The share of examples with the trait that may get a probability of 0.2 or less."""
    false_alarms: float
    """The share of the others that may get 0.8 or more."""
    foreign: tuple | None = None
    """The same two shares outside English, where the limits on errors are wider."""
    long: tuple | None = None
    """The same two shares for English with long sources, of any set."""
    measures: int = 0
    width: int = 16
    epochs: int = 8
    rate: float = 1e-3
    dropout: float = 0.3
    scaled_on: tuple = ("scenarios", "passages", "references", "languages")
    """The sets on which the two shares are measured. These are the most like the replies that users judge."""


def train(name, examples, recipe):
    """One network is trained for each fold, and the head is their mean.

    Each example is scored by the network that did not see it. Those scores set the head's scale.
    """
    sample = torch.cat([example.rows for example in examples[:: max(len(examples) // 600, 1)]]).float()
    mean = sample.mean(0)
    spread = sample.std(0) + 1e-3
    spread[len(spread) - recipe.measures :] /= MEASURE_WEIGHT
    folds = _folds(examples)
    networks = []
    scores = np.zeros(len(examples))
    for fold in range(FOLDS):
        seen = [example for example, its in zip(examples, folds, strict=True) if its != fold]
        network = _train_network(seen, recipe, mean, spread, seed=fold)
        for place in np.flatnonzero(folds == fold):
            scores[place] = np.logaddexp.reduce(network.scores(examples[place].rows.float().numpy()))
        networks.append(network)
    labels = np.array([example.label for example in examples])
    sources = np.array([example.source for example in examples])
    chosen = np.isin(sources, recipe.scaled_on)
    scale = foreign_scale = _scale(scores[chosen], labels[chosen], recipe.missed, recipe.false_alarms)
    if recipe.foreign:
        chosen = np.isin(sources, [FOREIGN + source for source in recipe.scaled_on])
        foreign_scale = _scale(scores[chosen], labels[chosen], *recipe.foreign)
    is_english = ~np.char.startswith(sources, FOREIGN)
    lengths = np.array([example.source_tokens for example in examples])
    long_scale = np.empty(0)
    if recipe.long:
        chosen = is_english & (lengths >= LONG_SOURCES[1])
        long_scale = _scale(scores[chosen], labels[chosen], *recipe.long)
    head = Head(
        np.concatenate([network.hidden for network in networks], axis=1),
        np.concatenate([network.hidden_bias for network in networks]),
        np.concatenate([network.output for network in networks]) / FOLDS,
        np.mean([network.output_bias for network in networks], axis=0),
        scale,
        foreign_scale,
        long_scale,
    )
    probabilities = np.array(list(map(head.pooled, scores[:, None], is_english, lengths)))
    _report(name, probabilities, labels, sources)
    return head


def _folds(examples):
    """Deals each source's keys out to the folds in turn."""
    keys = sorted({(example.source, example.fold_key) for example in examples}, key=_dealing_order)
    fold_of = {}
    for number, (_, key) in enumerate(keys):
        fold_of.setdefault(key, number % FOLDS)
    return np.array([fold_of[example.fold_key] for example in examples])


def _dealing_order(key):
    return key[0], zlib.crc32(key[1].encode())


def _train_network(examples, recipe, mean, spread, seed):
    torch.manual_seed(seed)
    hidden = torch.nn.Linear(len(mean), recipe.width)
    output = torch.nn.Linear(recipe.width, 1)
    output.bias.data -= np.log(np.mean([len(example.rows) for example in examples]))
    order = np.random.default_rng(seed)
    batches = [
        batch
        for _ in range(recipe.epochs)
        for batch in np.array_split(order.permutation(len(examples)), max(len(examples) // 16, 1))
    ]
    parameters = [*hidden.parameters(), *output.parameters()]
    optimizer = torch.optim.AdamW(parameters, weight_decay=0.3, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, recipe.rate, len(batches), pct_start=0.1)
    for places in batches:
        batch = [examples[place] for place in places]
        # A random part of the features is dropped for the whole batch, which costs next to nothing.
        kept = torch.nn.functional.dropout(1 / spread, recipe.dropout)
        # The rows are kept in bfloat16 to save memory, but many processors multiply those very slowly.
        rows = torch.cat([example.rows for example in batch]).float().sub_(mean)
        inner = rows @ (hidden.weight * kept).T + hidden.bias
        scores = output(torch.nn.functional.dropout(inner.relu(), 0.1))[:, 0]
        optimizer.zero_grad()
        _loss(scores, batch).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimizer.step()
        schedule.step()
    with torch.no_grad():
        weight = hidden.weight / spread
        arrays = weight.T, hidden.bias - weight @ mean, output.weight[0], output.bias
        unscaled = np.array([1, 0])
        return Head(*(array.detach().numpy().copy() for array in arrays), unscaled, unscaled, np.empty(0))


def _loss(scores, batch):
    odds = scores.clamp(-30, 30).exp()

    def pooled(sizes):
        owners = torch.from_numpy(np.repeat(np.arange(len(sizes)), sizes))
        return torch.zeros(len(sizes)).index_add(0, owners, odds).log()

    whole = pooled([len(example.rows) for example in batch])
    loss = cross_entropy(whole, torch.tensor([float(example.label) for example in batch]), reduction="sum")
    if any(example.parts for example in batch):
        parts = [part for example in batch for part in example.parts or [(len(example.rows), example.label)]]
        sizes, labels = zip(*parts, strict=True)
        loss = loss / 2 + cross_entropy(pooled(sizes), torch.tensor(labels).float(), reduction="sum")
    for example, own, total in zip(
        batch, scores.split([len(each.rows) for each in batch]), whole, strict=True
    ):
        if example.inside is not None and example.inside.any():
            loss = loss + (total - own[example.inside].logsumexp(0)) / 2
    return loss / len(batch)


def _scale(scores, labels, missed, false_alarms):
    low = np.quantile(scores[labels], missed)
    high = np.quantile(scores[~labels], 1 - false_alarms)
    slope = 2 * logit(0.8) / max(high - low, NARROWEST_REVIEW)
    return np.array([slope, -slope * (low + high) / 2])


def _report(name, probabilities, labels, sources):
    for source in dict.fromkeys(sources):
        having, lacking = (probabilities[(sources == source) & (labels == label)] for label in (True, False))
        if len(having) and len(lacking):
            auroc = roc_auc_score(labels[sources == source], probabilities[sources == source])
            shares = [
                f"{len(each)}: {np.mean(each <= 0.2):.0%} no, {np.mean(each >= 0.8):.0%} yes"
                for each in (lacking, having)
            ]
            print(
                f"{name:16}{source:40}AUROC {auroc:.3f}  without it {shares[0]};  with it {shares[1]}",
                flush=True,
            )
