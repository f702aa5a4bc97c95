"""LettuceDetect's own code. Its head is untrained here, which changes nothing in its time."""

from functools import cache

from lettucedetect.models.inference import HallucinationDetector
from serving import serve


@cache
def loaded(checkpoint):
    detector = HallucinationDetector(method="transformer", model_path=checkpoint)
    detector.predict(["The model is loaded."], "It is ready.")
    return detector


def contexts(checkpoint, rows):
    detector = loaded(checkpoint)

    def work():
        for row in rows:
            detector.predict(row["context"], row["answer"], row["question"], output_format="spans")
        return {}

    return work


serve({"contexts": contexts})
