"""What a command prints, as HTML: for the report, and for Jupyter."""

from collections.abc import Mapping
from typing import Any

from zsim.pages.templates import render
from zsim.report.printers import printer
from zsim.report.terminal import Block, captured


def printed(study: str, answer: Mapping[str, Any]) -> list[Block]:
    return captured(printer(study), {"out": "", **answer})


def as_html(study: str, answer: Mapping[str, Any]) -> str:
    warnings = [Block("paragraph", f"Warning: {warning}") for warning in answer["warnings"]]
    return render("blocks.html", blocks=printed(study, answer) + warnings)
