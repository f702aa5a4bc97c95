"""The files that users bring, and the files written back to them. See docs/reference/files.md.

`reading` takes a file through these folders:

1. `formats` splits its bytes into records.
2. `exports` recognises a record that another tool logged, and `chats` opens its messages.
3. `traces` gives a step of a trace what the other steps found.
4. `rows` builds a `Row` from that and from the record's own columns.
"""

from hallusieve.files.questions import read_questions
from hallusieve.files.reading import InputRow, read_rows
from hallusieve.files.rows.building import parse_row
from hallusieve.files.writing import write_rows

__all__ = ["InputRow", "parse_row", "read_questions", "read_rows", "write_rows"]
