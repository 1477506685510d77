"""Any rules that pass the checks must play out with both teams' games whole and in step."""

import random
from itertools import islice

from tests.rulesets.marvel.random_rules import OWN, PLACES, RuleMaker
from tests.rulesets.versus.invariants import Inspector
from zsim.content.missions import open_mission
from zsim.content.overrides import read_overrides
from zsim.content.teams import MODES
from zsim.errors import InputError
from zsim.policy.loading import load_policy
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.versus.engine import Player
from zsim.rulesets.versus.prepare import prepare

MISSIONS = 12
RULES = 8
GAMES = 6
POLICIES = ("random", "novice", "veteran")
MINIONS = {"hero": OWN["zombie"]["kinds"][:3], "zombie": OWN["hero"]["kinds"][:3]}


class TeamRuleMaker(RuleMaker):
    def __init__(self, rules, rng):
        super().__init__(rules, rng)
        self.minions = MINIONS[rules]

    def effect(self):
        kind, at = self.rng.choice(self.minions), self.rng.choice([*PLACES, "bases", "objectives"])
        added = [{"reinforce": kind, "amount": self.number(), "at": at}, {"advance": kind}]
        return self.rng.choice([*added, {"score": 1}, *[super().effect()] * 9])


def random_mission(rng):
    """Rules are added one by one, as long as they are accepted."""
    changes = {"round_limit": 6, "settings.death.eternal": rng.random() < 0.3}
    source, lists, players = open_mission("skirmish-in-the-park", changes), {}, rng.randint(1, 4)
    heroes, decks = source.document.data["heroes"], source.document.data["decks"]
    lineup = [
        key
        for side in MODES.values()
        for key in rng.sample([k for k in heroes if heroes[k]["side"] == side], players)
    ]
    added = 0
    while added < RULES:
        mode, side = rng.choice(list(MODES.items()))
        hero = rng.choice([key for key in lineup if heroes[key]["side"] == side])
        path, cards, keys = rng.choice(
            [
                *[("special_rules", [], {"side": side})] * 2,
                ("special_rules", [], {}),
                (f"heroes.{hero}.skills", [], {}),
                (f"decks.{side}_traits", decks[f"{side}_traits"], {"count": 40}),
                (f"decks.{side}_team", decks[f"{side}_team"], {"count": 20, "when": "used"}),
            ]
        )
        card = {"name": f"Rule {added}"} | TeamRuleMaker(mode, rng).rule() | keys
        more = lists | {path: [*lists.get(path, cards), card]}
        try:
            prepared = prepare(source.changed(read_overrides(more)), lineup=lineup)
        except InputError:
            continue
        lists, added = more, added + 1
    return prepared, lists


def check(prepared, number):
    """Gives how many of the games came to a proper end."""
    policies, finished = [load_policy("versus", name) for name in POLICIES], 0
    for policy in policies:
        outcomes = Player(prepared.scenario, [policy] * 2, 0).play(0, GAMES).games.outcome[:GAMES]
        assert outcomes.all()
        finished += (outcomes != Outcome.RUNAWAY).sum()
    inspector = Inspector(prepared)
    rivals = policies[number % 3], policies[number // 3 % 3]
    for game in islice(Player(prepared.scenario, rivals, 0).watch(0), 1, 200):
        inspector.check(game)
    return finished


def test_random_rules_keep_the_state_whole():
    rng = random.Random(0)
    finished = sum(check(random_mission(rng)[0], number) for number in range(MISSIONS))
    assert finished > MISSIONS * len(POLICIES) * GAMES / 2  # the rest feed each other
