"""`hallusieve merge`."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from hallusieve.evidence.job_stores import merge_job_stores
from hallusieve.evidence.store import Store, default_store_path


def run(options: Namespace) -> int:
    shared = Path(options.into or default_store_path())
    if options.stores:
        with closing(Store(shared)) as store:
            files, values = len(options.stores), sum(store.absorb(Path(s)) for s in options.stores)
    else:
        files, values = merge_job_stores(shared)
    print(f"Merged {files} stores into {shared}: {values} new samples and judged pairs.")
    return 0
