"""The command line. It only parses and prints: each command is one call of the Python API."""

from zsim.cli.commands import main

__all__ = ["main"]
