"""The records of Z Wars. Nothing here imports numba."""
