"""Summaries of result tables. Nothing here knows how a game is played."""
