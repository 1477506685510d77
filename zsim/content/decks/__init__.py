"""Decks that are kept in a spreadsheet, with a card in each row."""
