"""Hero Mode of Marvel Zombies."""
