import pytest

from tests.content.drafts import SCOUT, load, refusal, rule
from zsim.content.missions import open_mission
from zsim.content.overrides import read_overrides
from zsim.rulesets.hero.prepare import prepare

ADJUST = '[[adjust]]\nplayers = "1-2"\nset = { "heroes.*.health" = 4 }\n'
POINTS = '[[spawn_points]]\nzone = "c"\n[[spawn_points]]\nzone = "b"\nplayers = "5-6"\n'


def healths(prepared):
    return [hero.health for hero in prepared.scenario.roster[: prepared.scenario.roster_size]]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3", 3),
        ("True", True),
        ("walker", "walker"),
        ("5-6", "5-6"),
        ("Stark's Plan", "Stark's Plan"),
        ('"3"', "3"),
        ("[0, 2]", [0, 2]),
        ("[storm, dark phoenix]", ["storm", "dark phoenix"]),
        ("{taken=blue, n=[1, 2]}", {"taken": "blue", "n": [1, 2]}),
    ],
)
def test_a_value_is_toml_or_a_bare_word(text, value):
    (override,) = read_overrides([f"note={text}"])
    assert override.value == value
    assert type(override.value) is type(value)


def test_changing_a_bundled_hero_leaves_the_roster_alone(tmp_path):
    prepared = load(tmp_path, sets=["heroes.Storm.attack.dice=3"])
    assert (prepared.scenario.roster_size, prepared.players, prepared.notices) == (6, 4, ())
    assert prepared.scenario.roster[prepared.names.heroes.index("Storm")].dice == 3


def test_an_override_does_not_leak_into_the_next_mission(tmp_path):
    load(tmp_path, sets=["heroes.*.health=9"])
    assert healths(load(tmp_path)) == [3] * 6


def test_a_mapping_holds_python_values(tmp_path):
    hero = load(tmp_path, SCOUT, {"heroes.scout.attack.range": (1, 2)}).scenario.roster[0]
    assert (hero.min_range, hero.max_range) == (1, 2)


def test_list_items_go_by_name_or_from_one(tmp_path):
    body = POINTS + rule('when = "setup"', "do = [{ gain_xp = 1 }]", name="Head start!")
    sets = ["rules.head-start.do.1.gain_xp=7", "spawn_points.1.zone=a", "spawn_points.3.zone=d"]
    scenario = load(tmp_path, body, sets).scenario
    assert list(scenario.effects[0].amount) == [7] * 4
    assert list(scenario.spawn_points[: scenario.spawn_point_count]) == [0, 5]


def test_a_star_passes_by_items_that_lack_the_path(tmp_path):
    cards = load(tmp_path, sets=["decks.spawn.*.amount.1=9"]).mission.decks.spawn
    assert {card.amount[0] for card in cards if card.amount} == {9}
    assert any(card.amount is None for card in cards)


def test_overrides_can_add_a_hero_in_any_order(tmp_path):
    sets = ["heroes.twin.health=5", "heroes.twin.like=storm", "roster=[twin, storm]"]
    prepared = load(tmp_path, sets=sets)
    assert (prepared.lineup, healths(prepared)) == (("twin", "Storm"), [5, 3])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("heroes.strom.health=4", "unknown hero 'strom'. Did you mean 'storm'?"),
        ("heroes.storm.helth=4", "Did you mean 'health'?"),
        ("heroes.*.atack.dice=4", "Did you mean 'attack'?"),
        ("hero.storm.health=4", "Did you mean 'heroes'?"),
        ("enemy_types.brut.toughness=3", "Did you mean 'brute'?"),
        ("enemy_types.hulk.toughness=3", "It is under `zombie_heroes`"),
        ("figures.walkers=3", "Did you mean 'walker'?"),
        ("decks.traits.doge.count=0", "Did you mean 'dodge'?"),
        ("goals.0.escape=true", "Items count from 1"),
        ("goals.3.escape=true", "no item 3"),
        ("objectives.*.xp=5", "nothing there"),
        ("round_limit.x=3", "has no part 'x'"),
        ("round_limit=2.5", "not a whole number"),
        ("round_limit", "no value is given"),
        ("heroes..health=3", "not a path"),
        ("roster=[storm", "not valid TOML"),
        ("rules=zombie", "cannot be overridden"),
        ("add_to_decks.traits=more.csv", "Set the whole deck under `decks`"),
    ],
)
def test_a_mistake_names_the_option(tmp_path, text, expected):
    message = refusal(tmp_path, sets=[text])
    assert message.startswith(f"--set {text}: ")
    assert expected in message


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"sets": ["heroes.storm.health=4"], "lineup": ["rogue"]}, "not in the roster or lineup"),
        ({"sets": ["zombie_heroes.hulk.toughness=9"]}, "brings that enemy"),
        ({"sets": ["decks.spawn.*.count=2"]}, "nothing draws from that deck"),
        ({"sets": ["tiles.7V.spawn_icons=[]"]}, "does not use that tile"),
        ({"sets": ["spawn_points.2.zone=a"], "body": POINTS}, "not in play with 4 heroes"),
        ({"sets": ["adjust.1.set.round_limit=9"], "body": ADJUST}, "not in play with 4 heroes"),
        ({"body": "[enemy_types.dog]\ntoughness = 1"}, "brings that enemy"),
        ({"body": SCOUT, "top": 'roster = ["storm"]'}, "not in the roster"),
    ],
)
def test_a_change_that_cannot_matter_gets_a_notice(tmp_path, options, reason):
    (notice,) = load(tmp_path, **options).notices
    assert "has no effect" in notice
    assert reason in notice


def test_a_star_that_reaches_something_in_play_gets_no_notice(tmp_path):
    assert load(tmp_path, sets=["heroes.*.health=4"], lineup=["rogue"]).notices == ()


def test_a_rule_can_be_taken_out():
    prepared = prepare(open_mission("longshot", ["rules.overrun.players=[]"]))
    assert "Overrun" not in prepared.names.rules
    assert prepared.notices == ()


def test_adjust_applies_at_its_counts_only(tmp_path):
    assert [healths(load(tmp_path, ADJUST, players=n))[0] for n in (1, 2, 3)] == [4, 4, 3]


def test_set_wins_over_adjust_and_can_change_it(tmp_path):
    won = load(tmp_path, ADJUST, ["heroes.wolverine.health=2"], players=1)
    assert healths(won) == [2, 4, 4, 4, 4, 4]
    sets = ["adjust.1.players=3", 'adjust.1.set."heroes.*.health"=5']
    assert healths(load(tmp_path, ADJUST, sets, players=3)) == [5] * 6


def test_an_adjusted_path_may_go_without_quotes(tmp_path):
    body = "[[adjust]]\nplayers = 4\nset = { figures.brute = 3 }"
    assert load(tmp_path, body).mission.figures == {"walker": 35, "brute": 3, "runner": 14}


def test_a_typo_in_an_adjustment_is_refused_at_every_count(tmp_path):
    message = refusal(tmp_path, ADJUST.replace("*", "strom"), players=4)
    assert "shop.toml (adjust.1): heroes: unknown hero 'strom'" in message


def test_a_rule_cannot_be_changed_where_there_is_none(tmp_path):
    assert "has no special rules" in refusal(tmp_path, sets=["rules.overrun.blank=true"])


def test_changed_content_no_longer_counts_as_printed():
    def grades(*sets):
        mission = prepare(open_mission("longshot", sets)).mission
        return mission.source, mission.special_rules[0].source, mission.enemy_types["brute"].source

    assert grades() == grades("rules.overrun.do.1.draw_spawn=1") == ("printed",) * 3
    assert grades("rules.overrun.do.1.draw_spawn=2") == (None, None, "printed")
    assert grades("enemy_types.brute.toughness=3") == ("printed", "printed", None)
