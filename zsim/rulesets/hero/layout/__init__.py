"""The records and numbered words of Hero Mode. Nothing here imports numba."""
