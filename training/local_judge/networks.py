"""Trains one head on examples, each of which is some rows of features with a label."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch.nn.functional import binary_cross_entropy_with_logits, dropout

from pytest_jev.judges.local.heads import Head, logit

# The last columns of a row are measures. There are few of them, so each is given more weight than a state.
MEASURE_WEIGHT = 8
NARROWEST_REVIEW = 1.5
BATCH = 24


class Example(NamedTuple):
    rows: torch.Tensor
    label: bool
    set_name: str
    source: str
    """The data set or the brief that it comes from. A source is left out as a whole."""
    is_english: bool = True
    weight: float = 1
    is_agent: bool = False
    parts: tuple = ()
    """For each sentence, its number of rows and whether it has the trait, if that is known."""
    inside: np.ndarray | None = None
    """The rows that lie in the marked span."""


class Recipe(NamedTuple):
    missed: float
    """The share of examples with the trait that may get a probability of 0.2 or less."""
    false_alarms: float
    """The share of the others that may get 0.8 or more."""
    foreign: tuple | None = None
    """The same two shares outside English, where the limits on errors are wider."""
    agents: tuple | None = None
    """The same two shares for agents' long chats in English."""
    measures: int = 0
    folds: int = 4
    width: int = 16
    epochs: int = 8
    rate: float = 1e-3
    dropout: float = 0.3
    decay: float = 0.3
    scaled_on: tuple = ("scenarios", "passages", "references", "languages")
    """The sets on which the two shares are measured. These are the most like the replies that users judge."""


def train(name, examples, recipe):
    head, scores = unscaled_head(examples, recipe)
    head = scaled(head, examples, scores, recipe)
    report(name, head, examples, scores)
    return head


def unscaled_head(examples, recipe):
    """One network is trained for each fold of the sources, and the head is their mean.

    With the head comes each example's score from the network that saw nothing of its source.
    """
    folds = _folds(examples, recipe.folds)
    networks = _Networks(examples, recipe)
    networks.fit(examples, folds)
    with torch.no_grad():
        scores = [
            networks(each.rows)[:, fold].logsumexp(0) for each, fold in zip(examples, folds, strict=True)
        ]
        return networks.mean(), np.array(scores)


def _folds(examples, count):
    """Deals the sources out from the largest down, each to the fold that is then the smallest."""
    sizes = np.zeros(count)
    fold_of = {}
    for source, size in Counter(example.source for example in examples).most_common():
        fold_of[source] = sizes.argmin()
        sizes[fold_of[source]] += size
    return np.array([fold_of[example.source] for example in examples])


class _Networks(torch.nn.Module):
    """The networks of all folds side by side, so that each row is fetched from memory once for them all."""

    def __init__(self, examples, recipe):
        super().__init__()
        torch.manual_seed(0)
        self.recipe = recipe
        sample = torch.cat([example.rows for example in examples[:: max(len(examples) // 600, 1)]]).float()
        self.centre = sample.mean(0).bfloat16()
        self.spread = sample.std(0) + 1e-3
        measures = slice(len(self.spread) - recipe.measures, None)
        # A measure that is seldom set has a tiny spread, which would make it huge where it is.
        self.spread[measures] = self.spread[measures].clamp(min=0.1) / MEASURE_WEIGHT
        self.hidden = torch.nn.Linear(len(self.spread), recipe.folds * recipe.width)
        self.output = torch.nn.Parameter((torch.rand(recipe.folds, recipe.width) * 2 - 1) / recipe.width**0.5)
        usual_rows = np.mean([len(example.rows) for example in examples])
        self.output_bias = torch.nn.Parameter(torch.full((recipe.folds,), -float(np.log(usual_rows))))
        self.eval()

    def forward(self, rows):
        """Each row's score from each network."""
        # A random part of the states is dropped for the whole batch, which costs next to nothing.
        kept = dropout(
            torch.ones(len(self.spread) - self.recipe.measures), self.recipe.dropout, self.training
        )
        weight = self.hidden.weight * (torch.cat([kept, torch.ones(self.recipe.measures)]) / self.spread)
        # Rows of zeros bring the batch to one of a few sizes, since PyTorch compiles a product for each.
        padded = torch.nn.functional.pad(rows - self.centre, (0, 0, 0, -len(rows) % 64))
        inner = (padded @ weight.bfloat16().T)[: len(rows)].float() + self.hidden.bias
        inner = inner.relu().view(len(rows), *self.output.shape)
        return (inner * dropout(self.output, 0.1, self.training)).sum(2) + self.output_bias

    def fit(self, examples, folds):
        order = np.random.default_rng(0)
        batches = [
            batch
            for _ in range(self.recipe.epochs)
            for batch in np.array_split(order.permutation(len(examples)), max(len(examples) // BATCH, 1))
        ]
        weights = torch.tensor([float(example.weight) for example in examples])[:, None]
        weights = weights * torch.from_numpy(folds[:, None] != np.arange(self.recipe.folds))
        optimizer = torch.optim.AdamW(self.parameters(), weight_decay=self.recipe.decay, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimizer, self.recipe.rate, len(batches), pct_start=0.1
        )
        self.train()
        for places in batches:
            batch = [examples[place] for place in places]
            scores = self(torch.cat([example.rows for example in batch]))
            optimizer.zero_grad()
            (_losses(scores, batch) * weights[places]).mean().backward()
            torch.nn.utils.clip_grad_norm_(self.parameters(), 1)
            optimizer.step()
            schedule.step()
        self.eval()

    def mean(self):
        weight = self.hidden.weight / self.spread
        arrays = (
            weight.T,
            self.hidden.bias - weight @ self.centre.float(),
            self.output.ravel() / self.recipe.folds,
            self.output_bias.mean(0, keepdim=True),
        )
        unscaled = np.array([1, 0])
        return Head(*(array.numpy().copy() for array in arrays), unscaled, unscaled, unscaled)


def _losses(scores, batch):
    """Each example's loss under each network: for the whole text, its sentences and the marked span."""
    odds = scores.clamp(-30, 30).exp()

    def sums(values, sizes):
        owners = torch.from_numpy(np.repeat(np.arange(len(sizes)), sizes))
        return torch.zeros(len(sizes), values.shape[1]).index_add(0, owners, values)

    def cross_entropy(logits, labels):
        targets = torch.tensor(labels).float()[:, None].expand_as(logits)
        return binary_cross_entropy_with_logits(logits, targets, reduction="none")

    sizes = [len(example.rows) for example in batch]
    whole = sums(odds, sizes).log()
    parts = [example.parts or [(len(example.rows), example.label)] for example in batch]
    part_sizes, part_labels = zip(*(part for each in parts for part in each), strict=True)
    by_part = sums(cross_entropy(sums(odds, part_sizes).log(), part_labels), list(map(len, parts)))
    inside = np.concatenate([_marked_or_all(example) for example in batch])
    outside_span = whole - sums(odds * torch.from_numpy(inside)[:, None], sizes).log()
    return cross_entropy(whole, [example.label for example in batch]) / 2 + by_part + outside_span / 2


def _marked_or_all(example):
    is_marked = example.inside is not None and example.inside.any()
    return example.inside if is_marked else np.ones(len(example.rows), bool)


def scaled(head, examples, scores, recipe):
    labels = np.array([example.label for example in examples])
    is_english = np.array([example.is_english for example in examples])
    is_agent = np.array([example.is_agent for example in examples])
    is_like_users = np.array([example.set_name in recipe.scaled_on for example in examples])

    def scale_on(chosen, missed, false_alarms):
        low = np.quantile(scores[chosen & labels], missed)
        high = np.quantile(scores[chosen & ~labels], 1 - false_alarms)
        slope = 2 * logit(0.8) / max(high - low, NARROWEST_REVIEW)
        return np.array([slope, -slope * (low + high) / 2])

    scale = scale_on(is_english & is_like_users, recipe.missed, recipe.false_alarms)
    return head._replace(
        scale=scale,
        foreign_scale=scale_on(~is_english & is_like_users, *recipe.foreign) if recipe.foreign else scale,
        agent_scale=scale_on(is_english & is_agent, *recipe.agents) if recipe.agents else scale,
    )


def report(name, head, examples, scores):
    """Prints how each set fares under the networks that did not see its source."""
    by_set = {}
    for example, score in zip(examples, scores, strict=True):
        p = head.pooled(score[None], example.is_english, example.is_agent)
        by_set.setdefault(example.set_name + ("" if example.is_english else ", foreign"), []).append(
            (example.label, p)
        )
    for set_name, found in by_set.items():
        labels, probabilities = map(np.array, zip(*found, strict=True))
        auroc = f"{roc_auc_score(labels, probabilities):.3f}" if len(set(labels)) == 2 else "-"
        shares = [
            f"{side} {len(each)}: {np.mean(each <= 0.2):.0%} no, {np.mean(each >= 0.8):.0%} yes"
            for side, each in (("without it", probabilities[~labels]), ("with it", probabilities[labels]))
            if len(each)
        ]
        print(f"{name:16}{set_name:36}AUROC {auroc:6}", ";  ".join(shares), flush=True)
