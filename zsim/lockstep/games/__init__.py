"""Each ruleset's actions and observations, in a module of its name."""
