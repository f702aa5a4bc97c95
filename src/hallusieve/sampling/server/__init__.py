"""Sampling a model behind any OpenAI-compatible chat server."""

from hallusieve.sampling.server.address import refuse_secrets
from hallusieve.sampling.server.sampler import ServerSampler

__all__ = ["ServerSampler", "refuse_secrets"]
