"""What the `expert` of each ruleset is made of."""
