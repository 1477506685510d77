"""The weights of the co-operative search, which `weights.toml` sets and explains."""

from .._weights import read_weights_file
from .memory import Settings

SETTINGS = read_weights_file(__package__, Settings)
