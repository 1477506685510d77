"""Z Wars: a competitive dice game for 2 to 6 seats, without a board."""
