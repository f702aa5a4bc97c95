"""Entailment matrices as graphs with one node per sample."""

from typing import NamedTuple

import numpy as np

from hallusieve.evidence import Evidence
from hallusieve.methods.anchored import disagreement
from hallusieve.records import Floats, Ints, Role
from hallusieve.scores.matrices import Affinity, affinities, symmetrised
from hallusieve.stats.splits import group_numbers


class Graphs(NamedTuple):
    """(row, node, feature) and (row, node, node). The target's samples are the first nodes."""

    features: Floats
    adjacency: Floats
    target_nodes: int


def build_graphs(evidence: Evidence, cross: bool, anchored: bool, affinity: Affinity) -> Graphs:
    """P^self, or the block matrix [[P^self, P^cross], [P^crossᵀ, 0]].

    A normalised adjacency cannot tell "all agree" from "all differ", so each node also carries
    statistics of its row and column. Raw rows would make the output depend on sample order.
    """
    roles: list[Role] = ["target", "verifier"] if cross else ["target"]
    evidence.require(*roles)
    own = affinities(evidence.compare("target", "target"), affinity)
    features = np.concatenate([_statistics(own), _statistics(own.swapaxes(1, 2))], -1)
    adjacency = symmetrised(own)
    if cross:
        between = affinities(evidence.compare("target", "verifier"), affinity)
        back = between.swapaxes(1, 2)
        rows, verifier_nodes, _ = back.shape
        # The two kinds of node get columns of their own, and a flag that tells them apart.
        of_target = np.concatenate([features, _statistics(between)], -1)
        of_verifier = np.concatenate([_statistics(back), np.ones((rows, verifier_nodes, 1))], -1)
        features = np.block(
            [
                [of_target, np.zeros((*of_target.shape[:2], of_verifier.shape[2]))],
                [np.zeros((rows, verifier_nodes, of_target.shape[2])), of_verifier],
            ]
        )
        unjudged = np.zeros((rows, verifier_nodes, verifier_nodes))
        adjacency = np.block([[adjacency, between], [back, unjudged]])
    if anchored:
        to_answer = np.hstack([disagreement(evidence, role, affinity=affinity) for role in roles])
        features = np.concatenate([features, to_answer[..., None]], -1)
    return Graphs(features, adjacency, own.shape[1])


def distinct_graphs(graphs: Graphs) -> tuple[Graphs, Ints]:
    """The graphs that differ in more than the order of their samples, and which each row has."""
    rows, nodes, _ = graphs.features.shape
    is_verifier = np.broadcast_to(np.arange(nodes) >= graphs.target_nodes, (rows, nodes))
    order = np.lexsort((graphs.features.sum(-1).round(9), is_verifier))
    row = np.arange(rows)[:, None]
    features = graphs.features[row, order]
    adjacency = graphs.adjacency[row[..., None], order[..., None], order[:, None]]
    spelt = np.concatenate([features, adjacency], -1).astype(np.float32)
    place = group_numbers([each.tobytes().hex() for each in spelt])
    first = np.unique(place, return_index=True)[1]
    return Graphs(features[first], adjacency[first], graphs.target_nodes), place


def _statistics(matrix: Floats) -> Floats:
    """The mean square tells a few firm agreements from many weak ones."""
    return np.stack([matrix.mean(-1), (matrix**2).mean(-1)], -1)
