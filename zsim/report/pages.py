"""What `report` prints."""

from zsim.report.figures import Row
from zsim.report.terminal import say, verbatim


def show_report(report: Row) -> None:
    for finding in report["findings"]:
        say(finding)
    say()
    verbatim(f"Report: {report['out']}")
