"""Recorded generations of large models (Ciosek, Felicioni and Ghiassian 2025): where and how."""

import json
from pathlib import Path
from typing import NamedTuple

from hallusieve.errors import HallusieveError, InvalidCell, first_line
from hallusieve.text.normalising import question_key


class Recording(NamedTuple):
    model: str
    dataset: str
    file: str
    url: str
    sha256: str


def all_recordings() -> list[Recording]:
    listing = Path(__file__).with_suffix(".json").read_text(encoding="utf-8")
    return [Recording(**entry) for entry in json.loads(listing)]


def find_recording(model: str, dataset: str) -> Recording:
    of_model = {each.dataset: each for each in all_recordings() if each.model == model}
    if dataset not in of_model:
        raise InvalidCell(
            f"{model} has no recorded answers for dataset={dataset}. "
            f"It was recorded on: {', '.join(of_model) or 'nothing'}."
        )
    return of_model[dataset]


def download(recording: Recording, folder: Path) -> Path:
    """Fetch the file unless a sound copy is there. A wrong SHA-256 leaves nothing behind."""
    import pooch

    try:
        return Path(pooch.retrieve(recording.url, recording.sha256, recording.file, folder))
    except OSError as error:
        raise HallusieveError(
            f"Cannot download {recording.file} ({first_line(error)}). Check your connection, or "
            "set HALLUSIEVE_DATA to a folder that holds it under recorded/."
        ) from error
    except ValueError as error:
        raise HallusieveError(f"{recording.url} has the wrong SHA-256: discarded.") from error


def read_recording(path: Path) -> dict[str, list[str]]:
    """Answers by question key. They come grouped by meaning: shuffle before taking any."""
    try:
        prompts = json.loads(path.read_text(encoding="utf-8-sig"))
        return {
            question_key(prompt.partition(": ")[2]): [
                answer for group in groups for answer in group["members"]
            ]
            for prompt, groups in prompts.items()
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise HallusieveError(
            f"Cannot read the recording {path} ({first_line(error)}). "
            f"Fetch it with: python scripts/download_recorded.py {path.parent.parent}"
        ) from error
