"""What a run shows, in plain sentences. None claims a difference that luck could explain.

A sentence about one cell starts in lower case, so that words which name the cell can go before it.
"""
