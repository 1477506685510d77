"""Plays as `veteran`, but builds its income first: Speed, and the Supers that pay."""

from .veteran import Memory, choose, weights

__all__ = ["WEIGHTS", "Memory", "choose"]

WEIGHTS = weights.WEIGHTS | {"speed": 4.0, "income": 60.0}
