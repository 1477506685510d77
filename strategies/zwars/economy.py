"""Plays as `veteran`, but builds its income first: Speed, and the Supers that pay."""

from .veteran import Memory, choose
from .veteran.weights import read_weights

__all__ = ["WEIGHTS", "Memory", "choose"]

WEIGHTS = read_weights("economy")
