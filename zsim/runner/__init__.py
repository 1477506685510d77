"""Splitting cells into chunks, playing them, and keeping their rows in a folder."""
