"""Reading, checking and overriding missions, tiles, characters and decks."""
