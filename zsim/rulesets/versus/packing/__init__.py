"""From a Team vs Team mission to the scenario of each team."""
