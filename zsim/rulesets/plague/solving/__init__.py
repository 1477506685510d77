"""This game's own part in the search for perfect play."""
