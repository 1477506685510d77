"""A bundled mission of each ruleset."""

MISSIONS = {
    "hero": "rescue-operation",
    "zombie": "the-hunger",
    "versus": "clash-in-the-metro",
    "plague": "the-shepherds",
    "zwars": "z-wars",
}
