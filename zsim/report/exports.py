"""What `export` prints."""

from zsim.report.figures import Row
from zsim.report.terminal import say, verbatim
from zsim.text import counted


def show_export(saved: Row) -> None:
    verbatim(f"Saved {counted(saved['rows'], 'row')} of {saved['table']}: {saved['out']}")
    others = (name for name in saved["tables"] if name != saved["table"])
    say(f"--table also takes {', '.join(others)}.")
