"""An unofficial Monte Carlo balance simulator for zombie board games.

Each command of `zsim` is one function here. They are imported on first use, to keep start-up short.
"""

import importlib
from typing import TYPE_CHECKING

from zsim.errors import InputError, ZsimError

if TYPE_CHECKING:
    from zsim import plots
    from zsim.analysis.results import Results
    from zsim.api.attacks import odds
    from zsim.api.benchmark import bench
    from zsim.api.catalogue import list_heroes, list_missions, list_policies, list_words
    from zsim.api.checking import check
    from zsim.api.environments import Environment
    from zsim.api.experiments import experiment
    from zsim.api.exports import export
    from zsim.api.missions import draw_map
    from zsim.api.replays import replay
    from zsim.api.reports import write_report
    from zsim.api.runs import difficulty, load, run
    from zsim.api.solving import solve
    from zsim.api.starting import mission_schema, new_mission
    from zsim.api.studies import balance, cards, compare, lineups, sensitivity
    from zsim.api.tables import playtests, skill
    from zsim.api.tournaments import tournament
    from zsim.api.tuning import tune
    from zsim.api.weights import weights

__version__ = "0.1.0"

__all__ = [
    "Environment",
    "InputError",
    "Results",
    "ZsimError",
    "balance",
    "bench",
    "cards",
    "check",
    "compare",
    "difficulty",
    "draw_map",
    "experiment",
    "export",
    "lineups",
    "list_heroes",
    "list_missions",
    "list_policies",
    "list_words",
    "load",
    "mission_schema",
    "new_mission",
    "odds",
    "playtests",
    "plots",
    "replay",
    "run",
    "sensitivity",
    "skill",
    "solve",
    "tournament",
    "tune",
    "weights",
    "write_report",
]

_HOMES = {
    "analysis.results": ("Results",),
    "api.attacks": ("odds",),
    "api.benchmark": ("bench",),
    "api.catalogue": ("list_heroes", "list_missions", "list_policies", "list_words"),
    "api.environments": ("Environment",),
    "api.experiments": ("experiment",),
    "api.exports": ("export",),
    "api.checking": ("check",),
    "api.missions": ("draw_map",),
    "api.replays": ("replay",),
    "api.reports": ("write_report",),
    "api.runs": ("difficulty", "load", "run"),
    "api.solving": ("solve",),
    "api.starting": ("mission_schema", "new_mission"),
    "api.studies": ("balance", "cards", "compare", "lineups", "sensitivity"),
    "api.tables": ("playtests", "skill"),
    "api.tournaments": ("tournament",),
    "api.tuning": ("tune",),
    "api.weights": ("weights",),
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name == "plots":
            return importlib.import_module(f"{__name__}.{name}")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
