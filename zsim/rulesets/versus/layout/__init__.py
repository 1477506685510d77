"""The records of Team vs Team. Nothing here imports numba."""
