"""Turning a drawn map, or rows of tiles, into zones, gates, sight lines and buildings."""

from zsim.board.build import build_board
from zsim.board.model import Board, Gate, SightLine, Zone

__all__ = ["Board", "Gate", "SightLine", "Zone", "build_board"]
