"""A small invented data folder, laid out like HALLUSIEVE_DATA."""

import json

import numpy as np

from hallusieve.data.recordings import all_recordings
from support.commands import write_jsonl

RECORDED_QUESTIONS, OTHER_QUESTIONS = 120, 8
SKILL = {"Mistral": 2.0, "Llama-3.3": 1.0}


def write_recorded_data(folder):
    count = RECORDED_QUESTIONS + OTHER_QUESTIONS
    questions = [(f"Which word is number {i}?", f"gold{i}") for i in range(count)]
    layouts = {
        "trivia_qa": lambda gold: {"answer": {"aliases": [gold]}},
        "nq_open": lambda gold: {"answer": [gold]},
        "squad": lambda gold: {"answers": {"text": [gold, gold]}},
        "squad_with_context": lambda gold: {
            "answers": {"text": [gold]},
            "context": f"It is {gold}.",
        },
    }
    for name, fields in layouts.items():
        rows = [{"question": question, **fields(gold)} for question, gold in questions]
        write_jsonl(folder / name / "validation.jsonl", rows)

    (folder / "recorded").mkdir()
    for seed, recording in enumerate(all_recordings()):
        random = np.random.default_rng(seed)
        skill = next((s for name, s in SKILL.items() if recording.model.startswith(name)), 0.0)
        prompts = {
            f"prompt_{i}: {question.lower()}": _grouped_answers(random, gold, skill, f"m{seed}")
            for i, (question, gold) in enumerate(questions[:RECORDED_QUESTIONS])
        }
        (folder / "recorded" / recording.file).write_text(json.dumps(prompts))
    return folder


def _grouped_answers(random, gold, skill, prefix):
    """A model that knows the answer mostly repeats it. One that does not may still be stubborn."""
    knows = random.normal(skill) > 0
    shares = random.dirichlet([8, 1, 1, 1, 1] if knows else [0.1, 2, 1, 1, 1])
    options = [gold, *(f"{prefix}guess{k}" for k in range(4))]
    counts = random.multinomial(100, shares).tolist()
    return [{"members": [option] * n} for option, n in zip(options, counts, strict=True)]
