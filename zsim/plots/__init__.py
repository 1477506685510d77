"""Every chart of the report, in matplotlib.

Each takes `Results`, a study's answer or a results folder, and then the axes to draw on; without
any it makes a figure. It returns the axes. `cell` or `cells` chooses among the cells of a run. If
the run does not hold what a chart needs, that is an `InputError`.
"""

from zsim.plots.boards import board, heat_map
from zsim.plots.course import danger_timeline, loss_causes, survival
from zsim.plots.heroes import card_effects, card_use, hero_effects, synergies, teams
from zsim.plots.pressure import pressure_by_players, pressure_by_round, pressure_by_spawn_point
from zsim.plots.rates import mission_ranking, sweep, win_rate_by_players, win_rates
from zsim.plots.sides import score_by_round, side_balance, turn_order
from zsim.plots.studies import balance, comparison, playtests, sensitivity, skill, tournament

__all__ = [
    "balance",
    "board",
    "card_effects",
    "card_use",
    "comparison",
    "danger_timeline",
    "heat_map",
    "hero_effects",
    "loss_causes",
    "mission_ranking",
    "playtests",
    "pressure_by_players",
    "pressure_by_round",
    "pressure_by_spawn_point",
    "score_by_round",
    "sensitivity",
    "side_balance",
    "skill",
    "survival",
    "sweep",
    "synergies",
    "teams",
    "tournament",
    "turn_order",
    "win_rate_by_players",
    "win_rates",
]
