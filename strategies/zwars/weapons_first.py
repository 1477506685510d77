"""Plays as `veteran`, but buys every Weapon before anything else."""

from .veteran import Memory, choose, weights

__all__ = ["WEIGHTS", "Memory", "choose"]

WEIGHTS = weights.WEIGHTS | {"weapon": 30.0}
