"""What must hold of a Team vs Team game between two steps: the shared invariants of each team's
own game, and that the two games tell one story."""

from collections import Counter
from types import SimpleNamespace

import numpy as np

from tests.rulesets.common.invariants import cards, filed_rounds, listed
from tests.rulesets.hero.play import invariants
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import storage
from zsim.rulesets.common.layout.decisions import Decision
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.versus.layout.words import Ending, Source

OPPOSITE = {Outcome.WON: Ending.LOST, Ending.LOST: Outcome.WON}


def one_side(prepared, side):
    """A team's game, as the helpers of the co-operative modes take a mission."""
    scenario, names = prepared.scenario.sides[side], prepared.names[side]
    return SimpleNamespace(
        scenario=scenario, names=names, board=prepared.board, players=prepared.players
    )


def total(team, name):
    tally = team["tally"]
    return filed_rounds(team["state"]["table"], tally)[name].sum(axis=0) + tally["now"][name]


class TeamInspector(invariants.Inspector):
    def _check_choices(self, table, choices):
        """A decision belongs to the whole game."""

    def _check_tallies(self, table, field, tally):
        """They add up only with the other team's."""

    def _check_hero(self, hero):
        super()._check_hero(hero)
        assert 0 <= hero["hunger"] <= 4
        assert not hero["power" if self.scenario["is_zombie"] else "hunger"]

    def _check_bystander_deck(self, table, frames):
        """No card is ever drawn, so none is in two places."""
        standing = table["bystanders"]["card"][listed(table["standing"])].tolist()
        held = Counter(table["heroes"]["bystander"][: self.players].tolist())
        found = Counter(standing) + held + self._in_hand(frames, Task.SWAP_BYSTANDER)
        dealt = Counter(table["bystanders"]["card"][: self.scenario["place_count"]].tolist())
        assert set(found - dealt) <= {NONE}
        assert not listed(table["face_down"])
        for index in listed(table["standing"]):
            assert table["bystanders"][index]["zone"] == self.scenario["places"][index]["zone"]


class Inspector:
    def __init__(self, prepared):
        self.scenario, self.players = storage(prepared.scenario), prepared.players
        self._teams = [TeamInspector(one_side(prepared, side)) for side in (0, 1)]

    def check(self, game):
        teams = storage(game)["teams"]
        for side, inspector in enumerate(self._teams):
            inspector.check(game.teams[side])
            own, rival, rules = teams[side], teams[1 - side], self.scenario["sides"][side]
            self._check_mirror(own["state"], rival["state"])
            self._check_team_cards(rules, own)
            self._check_points(rules, own, rival)
            self._check_minions(rules, own, rival)
        self._check_decision(storage(game))

    def _check_mirror(self, own, rival):
        table, theirs = own["table"], rival["table"]
        for seat in range(self.players):
            zone = int(table["heroes"][seat]["zone"])
            assert listed(rival["field"]["where"][seat]) == ([] if zone == NONE else [zone])
        assert listed(own["field"]["open"]) == listed(rival["field"]["open"])
        assert listed(table["standing"]) == listed(theirs["standing"])
        assert table["round"] == theirs["round"]
        assert table["has_sign"] != theirs["has_sign"]
        assert table["rival_danger"] == theirs["danger"]
        assert NONE in (table["active"], theirs["active"])
        assert theirs["outcome"] == OPPOSITE.get(table["outcome"], table["outcome"])

    @staticmethod
    def _check_team_cards(rules, team):
        table, hand = team["state"]["table"], cards(team["hand"])
        assert hand.total() == table["cards_held"]
        found = hand + cards(team["draw_pile"]) + cards(table["played_cards"])
        assert found == cards(rules["team_deck"])

    def _check_points(self, rules, own, rival):
        table, settings, points = own["state"]["table"], rules["settings"], total(own, "vp")
        assert table["vp"] == points.sum()
        destroyed = table["kills"][: self.players].sum()
        assert own["tally"]["destroyed"].sum() <= destroyed
        assert points[Source.HERO] == destroyed * settings["scoring_hero"]
        assert destroyed <= rival["state"]["table"]["falls"].sum()
        most = len(listed(self.scenario["objectives"])) * settings["scoring_objective"]
        assert points[Source.OBJECTIVE] <= most * table["round"]
        assert total(own, "wounds") == own["tally"]["heroes"]["wounds"].sum()
        theirs = rival["state"]["table"]["vp"]
        if table["outcome"] in (Outcome.WON, Ending.DRAW):
            assert table["vp"] >= settings["victory_points"]
            assert (
                table["vp"] > theirs if table["outcome"] == Outcome.WON else table["vp"] == theirs
            )

    def _check_minions(self, rules, own, rival):
        """Each that ever came is on the board, was destroyed or has scored."""
        field, table = own["state"]["field"], own["state"]["table"]
        minions = listed(rules["minions"])
        assert not field["sites"]["count"][np.ix_(listed(rules["base_line"]), minions)].any()
        came = rules["placements"]["count"].sum() + total(own, "spawned")
        arrived = came - field["population"][minions].sum() - table["kills"][minions].sum()
        assert arrived * rules["settings"]["scoring_minion"] == total(rival, "vp")[Source.MINION]
        assert total(own, "killed") == table["kills"][minions].sum()

    @staticmethod
    def _check_decision(game):
        choices, teams = game["choices"], game["teams"]
        invariants.Inspector._check_choices(teams[0]["state"]["table"], choices)
        if choices["count"]:
            assert cards(choices["hand"]) == cards(teams[choices["side"]]["hand"])
            is_route = choices["decision"] == Decision.ROUTE
            assert (choices["side"] != game["running"]) == is_route
