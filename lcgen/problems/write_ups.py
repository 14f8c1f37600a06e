"""The file of write-ups that lies beside a dataset: its name and format. `restore.py` fills it."""

from lcgen.problems.side_files import SideFile, text_in

CREDIT = "Write-up from github.com/doocs/leetcode, without its code (CC BY-SA 4.0)"
"""To show wherever a write-up is shown."""
WRITE_UPS = SideFile(
    title="write-ups",
    suffix=".write-ups.json",
    key="write_ups",
    credit=CREDIT,
    value_of=lambda item: text_in(item["text"]),
    fields_of=lambda text: {"text": text},
)
