"""Showing the API's answers in a terminal."""
