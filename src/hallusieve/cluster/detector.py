"""Handing batches of rows to workers through Ray Data, and taking the results back in order."""

import logging
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from itertools import islice, tee
from pathlib import Path
from typing import Any

import ray
import ray.data
from ray import cloudpickle
from ray.exceptions import RayError

from hallusieve.cluster.connection import connected
from hallusieve.cluster.ledger import start_ledger
from hallusieve.cluster.worker import Reply, Worker, reply_in
from hallusieve.detector import Detector, Result
from hallusieve.detector.planning import Planner
from hallusieve.errors import HallusieveError, first_line
from hallusieve.evidence.calls import Calls
from hallusieve.files import InputRow
from hallusieve.records import Gap, Row

log = logging.getLogger(__name__)

Usable = Callable[[InputRow], Row | Gap]
# A batch that kills every worker it meets, as by filling the memory, must end the job.
_RETRIES = 5


class ClusterDetector(Detector):
    """It only plans. Each worker builds a detector from the same settings, and loads the models."""

    def __init__(self, address: str, workers: int | None, **settings: Any) -> None:
        super().__init__(**settings)
        self._address, self._workers, self._given = address, workers, settings

    def score_inputs(
        self, inputs: Iterable[InputRow], usable: Usable
    ) -> Iterator[tuple[InputRow, Result]]:
        # Refuses a method that is not fitted.
        self.score_many([])
        warned: set[str] = set()
        # Ray prints its notices, such as of a worker's death, where the rows may be going.
        with redirect_stdout(sys.stderr), connected(self._address):
            # Ray Data takes no stream. The batches wait in Ray's store, which spills to disk.
            waiting, batches = [], []
            for batch in self._batches(inputs, usable):
                waiting.append(ray.put(batch))
                batches.append(ray.put([*map(usable, batch)]))
            for held, reply in zip(waiting, self._replies(batches), strict=True):
                self._calls.spent.update(reply.spent)
                for warning in reply.warnings:
                    if warning not in warned:
                        warned.add(warning)
                        log.warning("%s", warning)
                yield from zip(ray.get(held), reply.results, strict=True)

    def _batches(self, inputs: Iterable[InputRow], usable: Usable) -> Iterator[list[InputRow]]:
        """Cut as without Ray, since a row's neighbours can move the last digits of its score."""
        inputs, to_plan = tee(inputs)
        # With calls of its own it reserves none, which is left to the workers.
        planner = Planner(self._scorer.method, self._scorer.models, Calls())
        plans = map(self._flags.admit, map(planner.plan, map(usable, to_plan)))
        for batch in planner.batches(plans):
            yield list(islice(inputs, len(batch)))

    def _replies(self, batches: list[Any]) -> Iterator[Reply]:
        workers, resources = _pool(self._workers)
        if not batches:
            return
        _configure_ray_data()
        ledger = start_ledger(self._calls.store)
        items = [{"batch": cloudpickle.dumps(batch)} for batch in batches]
        try:
            replies = ray.data.from_items(items, override_num_blocks=len(items)).map_batches(
                Worker,
                fn_constructor_args=(self._given, str(Path.cwd()), ledger),
                batch_size=1,
                batch_format="pyarrow",
                compute=ray.data.ActorPoolStrategy(
                    size=min(workers, len(batches)), max_tasks_in_flight_per_actor=1
                ),
                max_task_retries=_RETRIES,
                **resources,
            )
            yield from map(reply_in, replies.iter_batches(batch_size=1, batch_format="pyarrow"))
        except RayError as error:
            raise HallusieveError(
                f"Ray could not finish the job: {first_line(error).rstrip('.')}. If memory ran "
                "out, give fewer --ray-workers. The same command resumes."
            ) from error


def _pool(wanted: int | None) -> tuple[int, dict[str, Any]]:
    """How many workers, and what each gets: a GPU if the cluster has any, or its share of cores."""
    machines = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    kind = "GPU" if any(machine.get("GPU") for machine in machines) else "CPU"
    sizes = [int(machine[kind]) for machine in machines if machine.get(kind)]
    workers = wanted or max(sum(sizes), 1)
    if workers > sum(sizes):
        raise HallusieveError(
            f"The cluster has {sum(sizes)} {kind}s, and each of {workers} workers needs one."
        )
    if kind == "GPU":
        return workers, {"num_gpus": 1, "num_cpus": 1}
    cores = max(n for n in range(1, max(sizes) + 1) if sum(s // n for s in sizes) >= workers)
    return workers, {"num_cpus": cores}


def _configure_ray_data() -> None:
    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    # With a local language model, a batch can take hours.
    context.execution_no_progress_timeout_s = -1
    # Nothing else bounds the retries yet, and users can do nothing about it.
    warnings.filterwarnings("ignore", "`ray_remote_args` is deprecated")
    # The command has its own progress bar and its own messages.
    context.enable_progress_bars = False
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
