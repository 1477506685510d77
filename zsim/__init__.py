"""zsim."""
