"""Invented rows whose samples say something, but not everything, about their label."""

import numpy as np

from support.scripted import evidence_of


def population(size, seed=0, samples=10, verifier_skill=0.75):
    random = np.random.default_rng(seed)
    rows = []
    for number in range(size):
        label = int(random.random() < 0.4)
        firmness = random.beta(2, 2) if label else random.beta(4, 1.5)
        backing = 1 - verifier_skill if label else verifier_skill
        rows.append(
            {
                "question": f"Question {seed}-{number}?",
                "answer": "given",
                "samples": _samples(random, firmness, samples),
                "verifier_samples": _samples(random, random.beta(3 * backing, 3 - 3 * backing), 10),
                "label": label,
            }
        )
    return rows


def replayed(rows):
    """Evidence over the rows, and their labels."""
    return evidence_of(*rows), np.array([row["label"] for row in rows])


def without(rows, *fields):
    return [{key: value for key, value in row.items() if key not in fields} for row in rows]


def _samples(random, agreement, count):
    return [
        "given" if random.random() < agreement else f"other{random.integers(4)}"
        for _ in range(count)
    ]
