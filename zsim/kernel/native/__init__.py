"""The bridge to numba: typed records, bit sets and functions that compile once.

All use of numba's extension points is in this package. `docs/architecture.md` gives the reasons.
"""
