"""Team vs Team: a Hero Mode game and a Zombie Mode game, played on one board."""
