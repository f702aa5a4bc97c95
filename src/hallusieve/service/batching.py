"""The queue. Requests that arrive while a batch is scored make up the next, so none waits idly."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice

from fastapi import HTTPException

from hallusieve.service.replies import Reply, crash

# Enough to fill a model's batches. More would only keep the first request waiting for the last.
_BATCH_REQUESTS, _BATCH_BYTES = 32, 1_000_000


class Batcher:
    """Lives on the event loop. `work` runs on one thread, since a detector serves one at a time."""

    def __init__(self, work: Callable[[Sequence[bytes]], list[Reply]], most_requests: int) -> None:
        self.requests = 0
        self._work, self._most_requests = work, most_requests
        self._waiting: dict[asyncio.Future[Reply], bytes] = {}
        self._thread = ThreadPoolExecutor(1, "scoring")
        self._working: asyncio.Task[None] | None = None
        self._batch_seconds = 0.0

    @contextmanager
    def place(self) -> Iterator[None]:
        """Taken before a body is read, so that the limit on requests also bounds memory."""
        if self.requests >= self._most_requests:
            # Places come free when a batch ends.
            seconds = max(1, math.ceil(self._batch_seconds))
            detail = f"the queue is full, with its limit of {self._most_requests} requests"
            raise HTTPException(503, detail, {"Retry-After": str(seconds)})
        self.requests += 1
        try:
            yield
        finally:
            self.requests -= 1

    def submit(self, body: bytes) -> asyncio.Future[Reply]:
        """Cancelling the future takes the request out of the queue."""
        future: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        future.add_done_callback(lambda done: self._waiting.pop(done, None))
        self._waiting[future] = body
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work_off())
        return future

    async def _work_off(self) -> None:
        while batch := self._next_batch():
            start, loop = time.monotonic(), asyncio.get_running_loop()
            replies = await loop.run_in_executor(self._thread, self._replies, [*batch.values()])
            self._batch_seconds = time.monotonic() - start
            for future, reply in zip(batch, replies, strict=True):
                if not future.done():
                    future.set_result(reply)

    def _next_batch(self) -> dict[asyncio.Future[Reply], bytes]:
        taken: list[asyncio.Future[Reply]] = []
        size = 0
        for future, body in islice(self._waiting.items(), _BATCH_REQUESTS):
            size += len(body)
            if taken and size > _BATCH_BYTES:
                break
            taken.append(future)
        return {future: self._waiting.pop(future) for future in taken}

    def _replies(self, bodies: Sequence[bytes]) -> list[Reply]:
        try:
            return self._work(bodies)
        # Whatever happens, no request may be left waiting.
        except BaseException as error:
            return [crash(error, is_own=False)] * len(bodies)
