"""Plays as `veteran`, but arms against the other players and attacks them gladly."""

from .veteran import Memory, choose, weights

__all__ = ["WEIGHTS", "Memory", "choose"]

WEIGHTS = weights.WEIGHTS | {
    "raiding": 1.5,
    "speed": 2.0,
    "aggression": 3.0,
    "theft": 3.0,
    "harm": 1.5,
}
