"""What `weights` prints."""

from zsim.report.figures import Row
from zsim.report.terminal import say, verbatim
from zsim.text import counted


def show_weights(found: Row) -> None:
    if found["out"] is None:
        verbatim(found["text"].rstrip())
        return
    weights = counted(len(found["weights"]), "weight")
    say(f"Saved {weights} of {found['policy']}. Change any, and give the file to --policy:")
    verbatim(found["out"])
