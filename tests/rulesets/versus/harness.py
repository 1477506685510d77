"""Playing a small Team vs Team mission by hand. The common harness says how.

The board is a street from the living team's base in `a` to the zombie team's in `g`. Unless a test
says otherwise there are no cards and no objectives, the bases spawn nothing, the living team holds
the Sign, and the heroes have 3 Health and 2 dice at 4+ up to range 1. As in Zombie Mode, a zombie's
roll with misses takes a second outcome: how many of them were ones.
"""

from tests.rulesets.common import harness
from tests.rulesets.common.harness import rule, with_defaults, written
from tests.rulesets.common.wording import parts_of
from tests.rulesets.hero.play import harness as marvel
from tests.rulesets.hero.play.wording import option_name
from tests.rulesets.versus.invariants import Inspector, one_side
from zsim.content.teams import SIDES
from zsim.kernel.layout import MAX_EVENTS
from zsim.kernel.native.records import new, storage
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.versus.layout.state import Game
from zsim.rulesets.versus.layout.words import Targets
from zsim.rulesets.versus.play import entry
from zsim.rulesets.versus.prepare import prepare

__all__ = ["Session", "load", "minions", "mission", "rule", "skill", "start", "team_deck"]

STREET = """
+---+---+---+---+---+---+---+
| a   b   c   d   e   f   g |
+---+---+---+---+---+---+---+
"""
DECKS = [f"{side}_{deck}" for side in SIDES for deck in ("spawn", "traits", "team")]
SETTINGS = {"settings.sign.first": "living", "settings.bases.minions": 0}
CAMPS = {
    "living": {"base_line": '["a"]', "bases": '["a"]'},
    "zombie": {"base_line": '["g"]', "bases": '["g"]'},
}
STRONG = "attack = { range = [0, 1], dice = 8, accuracy = 4 }\n"
NEXT_DOOR = 'start = ["b"]\n'
TEAMS = {"living": ("scout", "buddy", "third"), "zombie": ("ghoul", "fiend", "wight")}


def mission(
    body="", players=1, board=STREET, living="", zombie="", changes=(), reserve=0, **heroes
):
    """`living` and `zombie` add to each team's table, and `scout="xp = 6"` changes a hero."""
    tables, roster = [f"[board]\nmap = '''{board}'''"], []
    for side, camp in (("living", living), ("zombie", zombie)):
        team = TEAMS[side][: players + reserve]
        roster += team
        tables.append(
            f"[{side}]\nlineup = {list(team[:players])}\n{with_defaults(camp, CAMPS[side])}"
        )
        for name in team:
            hero = with_defaults(heroes.get(name, ""), marvel.HERO)
            tables.append(f'[heroes.{name}]\nside = "{side}"\n{hero}')
    body = with_defaults(body, {f"decks.{deck}": "[]" for deck in DECKS})
    head = f'rules = "versus"\nplayers = {players}\nroster = {roster}'
    return written(head, body, *tables, changes=SETTINGS | dict(changes))


def load(body="", **parts):
    return prepare(mission(body, **parts))


def start(body="", *chance, **parts):
    return Session(load(body, **parts), *chance)


def minions(**zones):
    """`minions(b="trooper = 2")`, for a team's table."""
    return harness.enemies(**zones).replace("enemies", "minions", 1)


def skill(*keys):
    """One that is used is written, as in its own mode, with a limit of once a turn."""
    keys += ('limit = "turn"',) * ('when = "used"' in keys)
    return f'skills = [{{ name = "Knack", {", ".join(keys)} }}]\n'


def team_deck(side, *effects, count=12):
    """A deck of one Team card, named Ploy."""
    card = f'{{ name = "Ploy", count = {count}, when = "used", do = [{", ".join(effects)}] }}'
    return f"decks.{side}_team = [{card}]\n"


class Team(marvel.Session):
    """One team's part of a game, to look at."""

    def __init__(self, prepared, game, side):
        self.prepared, self.game = one_side(prepared, side), game.teams[side]
        self.names, self.table = self.prepared.names, self.game.state.table

    @property
    def vp(self):
        return self.table.vp

    @property
    def hand(self):
        counts = zip(self.names.team_cards, self.game.hand.count.tolist(), strict=False)
        return {name: count for name, count in counts if count}


class Session(harness.Session):
    """Where both teams draw in one step, the outcomes of the living team's game come first."""

    decks = ("spawn_cards", "traits", "team_cards")
    attack_event = Happened.ATTACKED

    def __init__(self, prepared, *chance, seed=None):
        self.prepared, self.game, self._inspector = prepared, new(Game), Inspector(prepared)
        self.living, self.zombie = self.teams = [Team(prepared, self.game, n) for n in (0, 1)]
        self.table = self.living.table
        self.game.log.on = True
        entry.reset(prepared.scenario, self.game, seed or 0, 0)
        for team in self.game.teams:
            team.chance.scripted = seed is None
        self._play(lambda: self._step(0), chance)

    def _step(self, choice):
        game, scripts = self.game, ([], [])
        before = storage(game).tobytes()
        while True:
            game.log.count = 0
            for team, script in zip(game.teams, scripts, strict=True):
                team.chance.draws, team.chance.script_length = 0, len(script)
                team.chance.script[: len(script)] = script
            entry.step(self.prepared.scenario, game, choice)
            unsettled = [
                side
                for side, team in enumerate(game.teams)
                if team.chance.scripted and team.chance.draws > len(scripts[side])
            ]
            if not unsettled:
                break
            chance, self.names = game.teams[unsettled[0]].chance, self.teams[unsettled[0]].names
            scripts[unsettled[0]].append(self._settle(chance.odds[: chance.branches].tolist()))
            storage(game).reshape(1).view("u1").data[:] = before
        self._events += storage(game.log.events)[: min(game.log.count, MAX_EVENTS)].tolist()
        self.names = self.teams[game.running].names
        self._inspector.check(game)

    def option_name(self, prepared, game, option):
        team, (verb, subject, detail) = self.teams[game.running], parts_of(option)
        if verb == Verb.ATTACK_HEROES:
            return f"duel {team.names.zones[subject]}" + (f" +{detail}" if detail else "")
        if verb == Verb.ADVANCE:
            return f"advance {self.teams[1 - game.running].names.enemies[subject]}"
        if self.decision == Decision.TARGETS:
            return Targets(subject).name.lower()
        if self.decision == Decision.REPLACEMENT:
            return team.names.heroes[subject]
        if self.decision in (Decision.VICTIM, Decision.MEAL) and subject < prepared.players:
            rival = self.teams[1 - game.running]
            return rival.names.heroes[rival.hero(subject).character]
        return option_name(team.prepared, team.game, option)

    @property
    def side(self):
        """The team that decides."""
        return SIDES[self.game.choices.side]

    @property
    def score(self):
        return self.living.vp, self.zombie.vp

    @property
    def outcome(self):
        return self.living.outcome

    @property
    def minions(self):
        """Both teams', as in `{"b": {"Trooper": 2, "Walker": 1}}`."""
        found = {}
        for team in self.teams:
            heroes = team.names.enemies[: self.prepared.players]
            for zone, figures in team.enemies.items():
                for name in figures.keys() - heroes:
                    found.setdefault(zone, {})[name] = figures[name]
        return found
