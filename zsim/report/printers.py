"""Which function prints the answer of each command that plays. Each is imported when needed."""

import importlib
from collections.abc import Callable
from typing import Any

PRINTERS = {
    "run": "runs.show_run",
    "difficulty": "difficulty.show_difficulty",
    "experiment": "experiments.show_experiment",
    "compare": "comparisons.show_comparison",
    "lineups": "lineups.show_lineups",
    "cards": "cards.show_cards",
    "sensitivity": "sensitivity.show_sensitivity",
    "balance": "balance.show_balance",
    "tournament": "tournament.show_tournament",
    "tune": "tuning.show_tuning",
    "skill": "skill.show_skill",
    "playtests": "playtests.show_playtests",
    "solve": "solving.show_solution",
}


def printer(command: str) -> Callable[[Any], None]:
    module, function = PRINTERS[command].split(".")
    show: Callable[[Any], None] = getattr(
        importlib.import_module(f"{__package__}.{module}"), function
    )
    return show
