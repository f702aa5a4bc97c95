"""Sampling a model behind any OpenAI-compatible chat server."""

from hallusieve.sampling.server.sampler import ServerSampler
from hallusieve.sampling.server.secrets import refuse_secrets

__all__ = ["ServerSampler", "refuse_secrets"]
