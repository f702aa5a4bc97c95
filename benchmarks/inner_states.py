"""The estimators on inner states that lm-polygraph has too, from the prompt to the scores."""

from itertools import islice
from statistics import median

from rows import labelled_rows

from hallusieve.catalog import declared
from hallusieve.data.questions import QuestionFile
from hallusieve.records import Row
from hallusieve.sampling.prompts import FewShotPrompt

CHECKPOINT = declared("model", "smollm2_135m")["checkpoint"]
# Each task, with what it computes and the questions of a turn.
TASKS = {
    "states_of_answers": ("token entropy, RAUQ, attention score", 8),
    "states_with_samples": ("those and EigenScore", 2),
}
SIDES = ("ours", "polygraph")


def time_inner_states(side, repeats):
    """Each turn gives both sides the same new questions, since the samples' length varies."""
    _, examples = QuestionFile().load().split(5)
    prompt = FewShotPrompt("Answer each question with a few words only.", examples)
    chats = (
        [message._asdict() for message in prompt(Row(question=row["question"]))]
        for row in labelled_rows("triviaqa")
    )
    for task, (estimators, count) in TASKS.items():
        turns = []
        for _ in range(repeats):
            rows = list(islice(chats, count))
            turns.append(
                {name: side(name).run(task, CHECKPOINT, rows)["seconds"] for name in SIDES}
            )
        yield {
            "estimators": estimators,
            "questions": count * repeats,
            **{f"{name}_s": sum(turn[name] for turn in turns) for name in SIDES},
            "ratio": median(turn["polygraph"] / turn["ours"] for turn in turns),
        }
