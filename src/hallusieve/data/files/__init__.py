"""The files that users bring, and the files written back to them. See docs/files.md."""

from hallusieve.data.files.questions import read_questions
from hallusieve.data.files.reading import InputRow, read_rows
from hallusieve.data.files.rows import parse_row
from hallusieve.data.files.writing import write_rows

__all__ = ["InputRow", "parse_row", "read_questions", "read_rows", "write_rows"]
