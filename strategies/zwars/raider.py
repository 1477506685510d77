"""Plays as `veteran`, but arms against the other players and attacks them gladly."""

from .veteran import Memory, choose
from .veteran.weights import read_weights

__all__ = ["WEIGHTS", "Memory", "choose"]

WEIGHTS = read_weights("raider")
