"""A mission that cannot be played is refused, with the place, the cause and the remedy."""

import pytest

from tests.rulesets.versus.harness import load, minions, mission, rule, skill, team_deck
from zsim.content.missions import open_mission
from zsim.errors import InputError
from zsim.rulesets.versus.prepare import prepare

PARK = "skirmish-in-the-park"
WALLED = """
+---+---+---+---+---+---+---+
| a   b   c | d   e   f   g |
+---+---+---+---+---+---+---+
"""
HEAL = "do = [{ heal = 1 }]"
PARTS = (f'{{ when = "{event}", {HEAL} }}' for event in ("wound", "end_phase", "wound"))
INTERLEAVED = skill(f"rules = [{', '.join(PARTS)}]")


def refusal(make):
    with pytest.raises(InputError) as caught:
        make()
    assert caught.value.remedy
    return str(caught.value)


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ({"body": "goals = [{ survive = 2 }]"}, ["goals", "settings.victory.points"]),
        ({"body": 'spawn_points = [{ zone = "b" }]'}, ["under [living] and [zombie]"]),
        ({"body": 'enemies = [{ zone = "b", walker = 1 }]'}, ["`minions` under [living]"]),
        ({"body": 'objectivs = ["d"]'}, ["objectivs", "'objectives'?"]),
        ({"body": 'objectives = ["d", "D"]'}, ["objectives.2", "listed twice"]),
        ({"body": 'objectives = ["q"]'}, ["objectives.1", "'q'"]),
        ({"changes": {"board.start": ["a"]}}, ["board.start", "Each team has its own"]),
        ({"living": 'base_line = ["a", "g"]'}, ["living.base_line", "on both base lines"]),
        ({"living": "bases = []"}, ["living.bases"]),
        ({"zombie": 'spawn_points = ["a"]'}, ["zombie", "on the enemy base line"]),
        ({"zombie": 'spawn_points = ["q"]'}, ["zombie.spawn_points.1", "'q'"]),
        (
            {"living": minions(b="walker = 1")},
            ["living.minions.1", "of the zombie team", "use trooper"],
        ),
        (
            {"body": 'decks.living_spawn = [{ name = "W", enemy = "walker", amount = 1 }]'},
            ["living_spawn.w.enemy", "a minion of the zombie team"],
        ),
        ({"body": rule('when = "devoured"', HEAL)}, ["only the zombie team", 'side = "zombie"']),
        ({"body": team_deck("living", '{ stun = "zombie_heroes" }')}, ["on minions alone"]),
        (
            {"body": team_deck("living", '{ reinforce = "guard", at = "first_spawn" }')},
            ["the living team has no zone that 'first_spawn' stands for"],
        ),
        (
            {"body": team_deck("living", '{ reinforce = "guard", at = "nearest_spawn" }')},
            ["one of the other team's"],
        ),
        ({"scout": INTERLEAVED}, ["knack.rules.3", "one after another"]),
        ({"board": WALLED}, ["no path leads from 'a'"]),
        ({"changes": {"settings.bases.living": "walker"}}, ["settings.bases.living", "walker"]),
        ({"changes": {"settings.sign.first": "blue"}}, ["settings.sign.first", "living"]),
        ({"changes": {"settings.duels.toughness": 0}}, ["settings.duels.toughness"]),
        ({"changes": {"living.lineup": ["ghoul"]}}, ["living.lineup", "unknown living hero"]),
        ({"changes": {"heroes.scout.side": "dead"}}, ["heroes.scout.side", "zombie"]),
        ({"scout": 'name = "Twin"', "ghoul": 'name = "Twin"'}, ["both teams have a hero"]),
        ({"body": rule('when = "setup"', "do = [{ win = true }]")}, ["`win` means nothing"]),
        ({"body": rule('when = "taken"', HEAL)}, ["when", "`taken` means nothing"]),
        (
            {"body": rule('when = "turn_start"', "do = [{ gain_power = 1 }]")},
            ["gain_power", 'add side = "living"'],
        ),
        ({"body": team_deck("living", '{ reinforce = "walker" }')}, ["ploy.do.1.reinforce"]),
        ({"body": team_deck("living", '{ spawn = "Zombie Hero 1" }')}, ["unknown kind of enemy"]),
        ({"zombie": minions(e='"Zombie Hero 1" = 1')}, ["unknown kind of enemy"]),
        (
            {"body": f'decks.zombie_team = [{{ name = "Ploy", when = "wound", {HEAL} }}]'},
            ["decks.zombie_team.ploy", "in their own turn"],
        ),
        (
            {"body": 'decks.zombie_spawn = [{ name = "Boss", kind = "zombie_hero" }]'},
            ["decks.zombie_spawn.boss", "no spawn cards of the kind"],
        ),
        (
            {"body": 'bystanders = ["c", "d"]\ndecks.zombie_bystanders = []'},
            ["2 Bystanders, and 0 have a card for each team"],
        ),
    ],
)
def test_a_mission_that_cannot_work(parts, said):
    message = refusal(lambda: load(**parts))
    assert [words for words in said if words not in message] == [], message


@pytest.mark.parametrize(
    ("players", "lineup", "said"),
    [
        (7, None, "cannot be played with 7"),
        (None, ["storm", "rogue", "hulk"], "2 living heroes and 1 zombie"),
        (3, ["storm", "hulk"], "teams of 1, but the player count is 3"),
        (None, ["strom"], "'storm'?"),
    ],
)
def test_teams_that_cannot_play(players, lineup, said):
    assert said in refusal(lambda: prepare(open_mission(PARK), players, lineup))


def test_too_few_heroes_for_a_team():
    assert "a team has 2 heroes" in refusal(lambda: prepare(mission(), 2))


def test_one_team_may_be_named_and_the_other_drawn():
    prepared = prepare(open_mission(PARK), None, ["storm", "rogue"])
    assert (prepared.players, prepared.lineup) == (2, None)
    assert prepared.names[0].heroes == ("Storm", "Rogue")


def test_a_setting_that_cannot_matter_gets_a_notice():
    prepared = prepare(open_mission(PARK, {"settings.fleeing.steps": 2}))
    assert "Bystanders stand still" in " ".join(prepared.notices)


def test_minions_behind_a_closed_door_get_a_notice():
    assert "wait until a door is opened" in load(board=WALLED.replace("c | d", "c D d")).notices[0]


def test_a_bystander_with_one_card_gets_a_notice():
    body = 'add_to_decks.living_bystanders = [{ name = "Ann" }]'
    assert load(body).notices == ("Ann is in no game until the zombie team has that card too.",)
    assert load(f"{body}\n{body.replace('living', 'zombie')}").notices == ()
