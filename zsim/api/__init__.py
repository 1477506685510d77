"""The functions that `zsim` exports, one for each command. Use them from `zsim` itself."""
