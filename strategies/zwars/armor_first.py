"""Plays as `veteran`, but buys all its Armor before anything else."""

from .veteran import Memory, choose, weights

__all__ = ["WEIGHTS", "Memory", "choose"]

WEIGHTS = weights.WEIGHTS | {"armor": 30.0}
