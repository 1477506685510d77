"""Perfect play of a co-operative game, and how far a policy falls short of it."""
