"""Samplers and judges that follow a script and remember what they were asked."""

import numpy as np

from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.judges.base import Judge
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.records import Row, Sample
from hallusieve.sampling.base import Sampler


class Killed(BaseException):
    pass


class ScriptedSampler(Sampler):
    """`reply(draw)` gives a text or a Sample. It dies after `dies_after` samples."""

    fingerprint = "scripted"
    has_likelihoods = True

    def __init__(self, reply=None, fingerprint="scripted", dies_after=None):
        self.reply = reply or (lambda draw: f"word{draw.stream(fingerprint) % 4}")
        self.fingerprint = fingerprint
        self.dies_after = dies_after
        self.asked = []

    def draw(self, draws):
        for draw in draws:
            if len(self.asked) == self.dies_after:
                raise Killed
            self.asked.append(draw)
            reply = self.reply(draw)
            yield {draw: reply if isinstance(reply, Sample) else Sample(reply, -1.0, 2)}


class ScriptedJudge(Judge):
    """`verdict(pair)` gives the triple; by default word overlap. It uses the store."""

    fingerprint = "scripted"

    def __init__(self, verdict=None, fingerprint="scripted", dies_after=None):
        self.verdict = verdict or (lambda pair: next(LexicalJudge().compare([pair]))[pair])
        self.fingerprint = fingerprint
        self.dies_after = dies_after
        self.asked = []

    def compare(self, pairs):
        for pair in pairs:
            if len(self.asked) == self.dies_after:
                raise Killed
            self.asked.append(pair)
            yield {pair: self.verdict(pair)}


def evidence_of(*rows, judge=None):
    """Evidence over rows that bring their own samples, each given as a dict of Row's fields."""
    return Evidence(LiveSource([Row(**row) for row in rows], Models(judge or LexicalJudge())))


def random_nli(seed, size, batch=()):
    nli = np.random.default_rng(seed).dirichlet([0.7, 0.4, 0.5], (*batch, size, size))
    nli[..., range(size), range(size), :] = [1, 0, 0]
    return nli


def nli_of(entailment):
    entailment = np.asarray(entailment, float)
    return np.stack([entailment, np.zeros_like(entailment), 1 - entailment], -1)
