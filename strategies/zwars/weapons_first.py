"""Plays as `veteran`, but buys every Weapon before anything else."""

from .veteran import Memory, choose
from .veteran.weights import read_weights

__all__ = ["WEIGHTS", "Memory", "choose"]

WEIGHTS = read_weights("weapons-first")
