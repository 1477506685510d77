"""What the games share: chance, decks, the field, paths and the agenda. It knows no names."""
