"""Charts of results, in matplotlib."""
