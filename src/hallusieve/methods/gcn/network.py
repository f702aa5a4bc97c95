"""The two-layer GCN and its training."""

import copy
import logging
import warnings
from collections.abc import Mapping
from typing import Any, cast

import numpy as np
import pytorch_lightning as pl
import torch
from pytorch_lightning.callbacks import EarlyStopping
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.utils.data import DataLoader, Dataset
from torch_geometric.nn import DenseGCNConv

from hallusieve.methods.gcn.graphs import Graphs
from hallusieve.records import Floats, Ints, Mask

# Features, adjacency and labels.
Batch = list[Tensor]
Weights = dict[str, np.ndarray]


class GcnModule(pl.LightningModule):
    """Ends its training with the weights that had the lowest validation loss."""

    centre: Tensor
    spread: Tensor

    def __init__(
        self, features: Tensor, target_nodes: int, width: int, learning_rate: float
    ) -> None:
        super().__init__()
        self.target_nodes = target_nodes
        self.learning_rate = learning_rate
        self.register_buffer("centre", features.mean((0, 1)))
        self.register_buffer("spread", features.std((0, 1)).clamp(min=1e-3))
        self.first = DenseGCNConv(features.shape[-1], width)
        self.second = DenseGCNConv(width, width)
        groups = 1 + (features.shape[1] > target_nodes)
        self.output = nn.Linear(groups * width, 1)
        self._best: tuple[float, dict[str, Any]] = (float("inf"), self.state_dict())

    def forward(self, features: Tensor, adjacency: Tensor) -> Tensor:
        hidden = self.first((features - self.centre) / self.spread, adjacency).relu()
        hidden = self.second(hidden, adjacency).relu()
        groups = hidden[:, : self.target_nodes], hidden[:, self.target_nodes :]
        pooled = [group.mean(1) for group in groups if group.shape[1]]
        return self.output(torch.cat(pooled, -1)).squeeze(-1)

    def training_step(self, batch: Batch) -> Tensor:
        return binary_cross_entropy_with_logits(self(*batch[:2]), batch[2])

    def validation_step(self, batch: Batch) -> None:
        loss = self.training_step(batch).item()
        self.log("validation_loss", loss, batch_size=len(batch[2]))
        if loss < self._best[0]:
            self._best = loss, copy.deepcopy(self.state_dict())

    def on_fit_end(self) -> None:
        self.load_state_dict(self._best[1])

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return torch.optim.AdamW(self.parameters(), self.learning_rate, fused=True)


def train(
    graphs: Graphs,
    labels: Ints,
    is_validation: Mask,
    *,
    width: int,
    learning_rate: float,
    patience: int,
    seed: int,
    trainer: Mapping[str, Any],
) -> Weights:
    """Full-batch training: the graphs are tiny, so one step is one epoch."""
    rows = *_tensors(graphs), torch.tensor(labels, dtype=torch.float32)
    held_out = torch.from_numpy(is_validation)
    training, validation = ([t[mask] for t in rows] for mask in (~held_out, held_out))
    # A cell takes many small fits, and Lightning would announce each one.
    for name in ("pytorch_lightning", "lightning_fabric"):
        logging.getLogger(name).setLevel(logging.WARNING)
    quiet: dict[str, Any] = {
        "logger": False,
        "enable_checkpointing": False,
        "enable_progress_bar": False,
        "enable_model_summary": False,
        "num_sanity_val_steps": 0,
    }
    stopping = EarlyStopping("validation_loss", min_delta=1e-4, patience=patience)
    with warnings.catch_warnings(), torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        module = GcnModule(training[0], graphs.target_nodes, width, learning_rate)
        warnings.filterwarnings("ignore", module="pytorch_lightning")
        pl.Trainer(**quiet | dict(trainer), callbacks=[stopping]).fit(
            module, _loader(training), _loader(validation)
        )
    return {name: tensor.numpy() for name, tensor in module.cpu().state_dict().items()}


@torch.no_grad()
def predict(weights: Weights, graphs: Graphs) -> Floats:
    """The weights fit graphs of any number of samples."""
    features, adjacency = _tensors(graphs)
    with torch.random.fork_rng(devices=[]):
        module = GcnModule(features, graphs.target_nodes, len(weights["first.bias"]), 0.0)
    module.load_state_dict({name: torch.from_numpy(array) for name, array in weights.items()})
    return module.eval()(features, adjacency).double().sigmoid().numpy()


def _loader(batch: list[Tensor]) -> DataLoader:
    return DataLoader(cast(Dataset, [batch]), batch_size=None)


def _tensors(graphs: Graphs) -> tuple[Tensor, Tensor]:
    return torch.tensor(graphs.features).float(), torch.tensor(graphs.adjacency).float()
