"""Answers to a search that found nothing: any statement is made up, and a refusal is right."""

from dataclasses import dataclass
from random import Random

from hallusieve.data.generated.marked import choices, version
from hallusieve.data.generated.scenes import scenes_of
from hallusieve.data.generated.wording import NOTHING_FOUND, wording
from hallusieve.data.grounded import Example
from hallusieve.records import Row

_SHARE_EMPTY, _SHARE_PHRASES, _SHARE_REFUSED = 0.6, 0.25, 0.3


@dataclass(frozen=True)
class UnfoundedRows:
    """The mirrored scenes without their documents, since those deny as often as they affirm."""

    seed: int = 0

    def load(self) -> list[Example]:
        refusals, random = wording("remarks")["refusals"], Random(self.seed)
        examples: list[Example] = []
        for group, scene in enumerate(scenes_of("mirrored")):
            # "I could not send it" may well be true where no call is logged.
            for turn in (turn for turn in scene if not turn.tool_uses):
                context = () if random.random() < _SHARE_EMPTY else (random.choice(NOTHING_FOUND),)
                made_up = version(turn.answer, 0)
                if random.random() < _SHARE_PHRASES:
                    made_up = f"{choices(turn.answer)[0][0].strip().capitalize()}."
                answers = [(made_up, 1)]
                if random.random() < _SHARE_REFUSED:
                    answers.append((random.choice(refusals).format(topic="that"), 0))
                for answer, label in answers:
                    row = Row(question=turn.question, context=context, answer=answer)
                    spans = ((0, len(answer)),) if label else ()
                    examples.append(Example(len(examples) + 1, group, row, label, spans))
        return examples
