"""Small runs of every kind, for the tests of charts and pages. Each is played once."""

import functools

import pytest

import zsim
from tests.samples import PARK, SHOP, SIEGE, luck, write

RUDE = '</title><img src=x onerror="alert(1)"> $\\frac{x$ & 雨 Looong'
RUDE_HERO = "<script>alert(2)</script> $a_$"
FACES = {"ace": 2, "bob": 5, "cy": 6, "dud": None}
PLAN = """
format = 1
missions = ["shop.toml", "siege.toml"]
players = 1
policies = ["idle", "novice"]
[vary]
"heroes.scout.health" = "1..5"
"""
NOVICE = {"policy": "novice", "games": 200}


def plays(folder):
    shop, siege = write(folder, SHOP, "shop.toml"), write(folder, SIEGE, "siege.toml")
    dice = write(folder, luck(FACES), "luck.toml")
    log = write(folder, "lineup,result\nscout,won\nguard,lost\n", "log.csv")
    rude = {"name": RUDE, "heroes.ace.name": RUDE_HERO, "heroes.ace.skills.1.name": RUDE}
    idle = {"policy": "idle", "games": 2000}
    call = functools.partial
    return {
        "shop": call(zsim.run, shop, players="1-2", policy="random,novice", games=400),
        "lean": call(zsim.run, shop, lean=True, **NOVICE),
        "one game": call(zsim.run, shop, policy="novice", games=1),
        "siege": call(zsim.run, siege, set={"difficulty": "easy"}, policy="idle", games=50),
        "luck": call(zsim.run, dice, players="1-3", **idle),
        "rude": call(zsim.run, dice, players=2, set=rude, **idle),
        "sweep": call(zsim.experiment, write(folder, PLAN, "plan.toml"), games=100),
        "quests": call(zsim.run, "famine", "big-game-hunting", "the-hunger", **NOVICE),
        "teams": call(zsim.run, PARK, policy="novice:random", rotate=True, games=60),
        "seats": call(zsim.run, "z-wars", players="2-3", **NOVICE),
        "mixed": call(zsim.run, shop, "z-wars", players=2, **NOVICE),
        "compare": call(zsim.compare, shop, change="heroes.*.health=1", players="1-2", **NOVICE),
        "lineups": call(zsim.lineups, dice, players=2, set=rude, **idle),
        "cards": call(zsim.cards, dice, players=2, set=rude, **idle),
        "sensitivity": call(zsim.sensitivity, shop, only="heroes.*.health", **NOVICE),
        "balance": call(zsim.balance, shop, target=0.1, vary="heroes.*.health=1..6", **NOVICE),
        "skill": call(zsim.skill, shop, expert_games=0, games=100),
        "playtests": call(zsim.playtests, shop, log, **NOVICE),
        "tournament": call(zsim.tournament, "z-wars", policy="novice,random", games=100),
    }


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """`played(name)` gives the results of one of those runs."""
    folder = tmp_path_factory.mktemp("shown")
    calls = plays(folder)

    @functools.cache
    def results(name):
        calls[name](out=folder / name, quiet=True)
        return zsim.load(folder / name)

    return results
