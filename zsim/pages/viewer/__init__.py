"""The page on which a game is stepped through."""
