"""Times hallusieve against its peers, and writes results/speed. Run nothing else meanwhile.

HALLUSIEVE_DATA=... python benchmarks/speed.py [PART ...]
"""

import argparse
import os
import sys
from functools import cache, partial
from itertools import islice
from pathlib import Path
from statistics import median

from inner_states import time_inner_states
from processes import HALLUSIEVE, distinct_rows, process, score_file
from rows import RESULTS, SENTENCES, labelled_rows, long_row, rows_with_context, wikibio_rows
from scorers import rank_scorers, time_scorers
from sides import Side, shared_checkpoint

from hallusieve.catalog import declared
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table

PARTS = "start memory matrices sampling inner_states scorers quality paragraphs contexts growth"
MATRIX_ROWS = {"triviaqa": 20, "nq": 8, SENTENCES: 3}
SAMPLED_QUESTIONS = 8
PARAGRAPH_ROWS = 3
CONTEXT_ROWS = {"ragtruth_qa_train": 24, "ragtruth_summary": 6}
CONTEXT_WORKS = {
    "ours": ("ours", "contexts"),
    "float32": ("ours", "contexts_in_float32"),
    "words": ("ours", "contexts_by_words"),
    "lettuce": ("lettuce", "contexts"),
}
LETTUCE_ENCODER = "answerdotai/ModernBERT-base"
# Sentences in the context and in the answer.
GROWTH = ((20, 10), (200, 10), (20_000, 10), (200, 100), (2000, 200))


class Bench:
    def __init__(self, options):
        options.folder.mkdir(parents=True, exist_ok=True)
        self.options = options
        self.side = cache(partial(Side, folder=options.folder))

    def run(self, side, task, rows):
        checkpoint = shared_checkpoint(self.options.checkpoint, self.options.folder)
        return self.side(side).run(task, checkpoint, rows)

    def medians(self, works):
        """Each work returns its seconds. They take turns, so that drift hits all alike."""
        turns = [
            {name: work() for name, work in works.items()} for _ in range(self.options.repeats)
        ]
        return {name: median(turn[name] for turn in turns) for name in works}

    def seconds(self, side, task, rows):
        return self.run(side, task, rows)["seconds"]

    def matrices(self):
        for dataset, count in MATRIX_ROWS.items():
            rows, sides = labelled_rows(dataset)[:count], ("ours", "uqlm", "polygraph")
            seconds = self.medians({s: partial(self.seconds, s, "matrices", rows) for s in sides})
            ratio = min(seconds["uqlm"], seconds["polygraph"]) / seconds["ours"]
            yield {"data": dataset, "rows": count, **in_seconds(seconds), "ratio": ratio}

    def inner_states(self):
        return time_inner_states(self.side, self.options.repeats)

    def scorers(self):
        return time_scorers(self.run)

    def quality(self):
        return rank_scorers(self.run)

    def paragraphs(self):
        """One turn for each row, since the peer takes most of a minute over it."""
        turns = [
            {side: self.run(side, "paragraphs", [row]) for side in ("ours", "selfcheck")}
            for row in wikibio_rows(PARAGRAPH_ROWS)
        ]
        seconds, pairs = (
            {side: sum(turn[side][what] for turn in turns) for side in turns[0]}
            for what in ("seconds", "pairs")
        )
        yield {
            "data": "wikibio",
            "rows": len(turns),
            **{f"{side}_pairs": count for side, count in pairs.items()},
            **in_seconds(seconds),
            "ratio": seconds["selfcheck"] / seconds["ours"],
        }

    def contexts(self):
        def seconds(side, task, rows):
            return self.side(side).run(task, LETTUCE_ENCODER, rows)["seconds"]

        for dataset, count in CONTEXT_ROWS.items():
            rows = rows_with_context(dataset, count)
            taken = self.medians(
                {name: partial(seconds, *work, rows) for name, work in CONTEXT_WORKS.items()}
            )
            yield {
                "data": dataset,
                "rows": count,
                **in_seconds(taken),
                "ratio": taken["lettuce"] / taken["ours"],
                "words_ratio": taken["words"] / taken["ours"],
            }

    def growth(self):
        for context, answer in GROWTH:
            seconds, peak = score_file([long_row(context, answer)], judge="hybrid")
            sizes = {"context_sentences": context, "answer_sentences": answer}
            yield {**sizes, "seconds": seconds, "peak_mb": peak}

    def memory(self):
        for count in (10_000, 100_000):
            seconds, peak = score_file(distinct_rows(labelled_rows("triviaqa"), count))
            yield {"rows": count, "seconds": seconds, "peak_mb": peak}

    def start(self):
        works = {
            "import torch": lambda: process([sys.executable, "-c", "import torch"])[0],
            "--help": lambda: process([HALLUSIEVE, "--help"])[0],
            "lexical, 10 rows": lambda: score_file(labelled_rows("triviaqa")[:10])[0],
        }
        seconds = self.medians(works)
        for name, taken in seconds.items():
            yield {"command": name, "seconds": taken, "share": taken / seconds["import torch"]}

    def sampling(self):
        from in_process import sampling_works

        for dataset in ("triviaqa", "nq"):
            questions = iter(row["question"] for row in labelled_rows(dataset))
            # New questions each turn, since the length of the samples varies widely.
            turns = [
                {name: work() for name, work in sampling_works(asked).items()}
                for _ in range(self.options.repeats)
                for asked in [list(islice(questions, SAMPLED_QUESTIONS))]
            ]
            yield {
                "data": dataset,
                "questions": SAMPLED_QUESTIONS * len(turns),
                **in_seconds({name: sum(turn[name] for turn in turns) for name in turns[0]}),
                "ratio": median(turn["generate"] / turn["ours"] for turn in turns),
            }


def in_seconds(seconds):
    return {f"{name}_s": taken for name, taken in seconds.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS.split(), help=PARTS)
    parser.add_argument("--checkpoint", default=declared("judge", "hybrid")["checkpoint"])
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--folder", type=Path, default=Path("outputs/peers"))
    parser.add_argument("--results", type=Path, default=RESULTS)
    options = parser.parse_args()
    # The same threads for every side, and no spinning by a side that waits its turn.
    os.environ |= {"OMP_NUM_THREADS": str(os.cpu_count()), "GOMP_SPINCOUNT": "3000"}
    bench = Bench(options)
    for part in options.parts:
        table = list(getattr(bench, part)())
        save_table(options.results, part, table)
        show_table(readable(table))


if __name__ == "__main__":
    main()
