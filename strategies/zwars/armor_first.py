"""Plays as `veteran`, but buys all its Armor before anything else."""

from .veteran import Memory, choose
from .veteran.weights import read_weights

__all__ = ["WEIGHTS", "Memory", "choose"]

WEIGHTS = read_weights("armor-first")
