"""What a command prints, as HTML: for the report, and for Jupyter."""

import importlib
from collections.abc import Mapping
from typing import Any

from zsim.pages.templates import render
from zsim.report.terminal import Block, captured

SHOWN_BY = {
    "run": "runs.show_run",
    "experiment": "experiments.show_experiment",
    "compare": "comparisons.show_comparison",
    "lineups": "lineups.show_lineups",
    "cards": "cards.show_cards",
    "sensitivity": "sensitivity.show_sensitivity",
    "balance": "balance.show_balance",
    "tournament": "tournament.show_tournament",
    "skill": "skill.show_skill",
    "playtests": "playtests.show_playtests",
}


def printed(study: str, answer: Mapping[str, Any]) -> list[Block]:
    module, function = SHOWN_BY[study].split(".")
    show = getattr(importlib.import_module(f"zsim.report.{module}"), function)
    return captured(show, {"out": "", **answer})


def as_html(study: str, answer: Mapping[str, Any]) -> str:
    warnings = [Block("paragraph", f"Warning: {warning}") for warning in answer["warnings"]]
    return render("blocks.html", blocks=printed(study, answer) + warnings)
