"""Errors that are shown to people as one message, without a traceback."""


class HallusieveError(Exception):
    """Unusable input, settings or environment. The message names the cause and what to do."""


class MissingEvidence(HallusieveError):
    """A method asked for something that is not to be had, such as a verifier or likelihoods."""


class InvalidCell(HallusieveError):
    """Settings that are fine one by one but not together. A sweep skips such a job."""


def first_line(error: BaseException) -> str:
    """The gist of another library's error, to quote inside one of ours."""
    lines = str(error).strip().splitlines()
    return lines[0] if lines else type(error).__name__
