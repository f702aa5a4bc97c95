"""A conversation that was rendered into one text, as lines such as "User: ..." and "AI: ..."."""

from itertools import groupby

from hallusieve.files.columns import field_named

# Records have a "Model:" too, so that is no speaker.
_SPEAKERS = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "bot", "chatbot"), "assistant"),
}
_MARKUP = " \t#*->[]"


def by_speaker(text: str) -> list[tuple[str, str]]:
    """The text in pieces, each with its speaker. Outside a transcript, the speaker is ""."""
    lines = text.splitlines(keepends=True)
    labels = [
        line.partition(":")[0].strip(_MARKUP).lower() if ":" in line else "" for line in lines
    ]
    turns = {place: _SPEAKERS[label] for place, label in enumerate(labels) if label in _SPEAKERS}
    if len(set(turns.values())) < 2:
        return [("", text)]
    speaker, last, spoken = "", max(turns), []
    for place, (line, label) in enumerate(zip(lines, labels, strict=True)):
        # A turn may have several paragraphs, but nothing marks where those of the last one end.
        is_over = place > last and not line.strip()
        if is_over or line.startswith("<") or field_named(label) in ("context", "question"):
            speaker = ""
        speaker = turns.get(place, speaker)
        spoken.append((speaker, line))
    pieces = groupby(spoken, key=lambda each: each[0])
    return [(speaker, "".join(line for _, line in own)) for speaker, own in pieces]


def spoken_by(speaker: str, text: str) -> str:
    return "".join(piece for who, piece in by_speaker(text) if who == speaker)
