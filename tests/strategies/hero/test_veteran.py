"""Positions with one right answer, and the ladder of policies on the bundled missions."""

import pytest

import zsim
from zsim.content.missions import bundled_missions, open_mission
from zsim.policy.loading import load_policy
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.hero.engine import Player
from zsim.rulesets.hero.prepare import prepare

STREET = """
format = 1
name = "Street"
{text}
[board]
map = '''
+---+---+---+---+---+---+---+---+---+
| a   b   c   d   e   f   g   h   i |
+---+---+---+---+---+---+---+---+---+
'''
start = {start}
exit = "{exit}"
"""
EMPTY_DECKS = "decks = { traits = [], spawn = [] }\n"
MISSIONS = [source.slug for source in bundled_missions() if source.rules == "hero"]
ESCAPE = "goals = [{ escape = true }]\n"


def hero(
    name="scout", health=3, power=0, attack="range = [0, 0], dice = 1, accuracy = 6", skill=""
):
    skills = f', skills = [{{ name = "Knack", level = "blue", {skill} }}]' if skill else ""
    stats = f"health = {health}, power = {power}, attack = {{ {attack} }}{skills}"
    return f"heroes.{name} = {{ {stats} }}\n"


@pytest.fixture
def street(tmp_path):
    def build(text, start=("a",), exit="i", decks=EMPTY_DECKS):
        path = tmp_path / "street.toml"
        path.write_text(STREET.format(text=decks + text, start=list(start), exit=exit))
        return prepare(open_mission(path))

    return build


def win_rate(prepared, policy="veteran", games=40):
    rows = Player(prepared.scenario, load_policy("hero", policy), 0).play(0, games).games
    return (rows.outcome[:games] == Outcome.WON).mean()


def first_round(prepared, what):
    """The (seat, zone name, amount) of each event of one kind in the first round."""
    found = []
    for game in Player(prepared.scenario, load_policy("hero", "veteran"), 0).watch(0):
        for event in game.log.events[: game.log.count]:
            if event.what == Happened.ROUND and event.amount == 2:
                return found
            if event.what == what:
                found.append((event.seat, prepared.names.zones[event.zone], event.amount))
    return found


@pytest.mark.parametrize(
    ("skill", "extra", "exit"),
    [
        # Three steps and nothing to spare.
        ("", "", "d"),
        # A Power-Up pays for three more actions, and the five that are then left cover five steps.
        (
            'when = "used", cost = { power = 3 }, limit = "turn", do = [{ gain_actions = 3 }]',
            "",
            "f",
        ),
        # Two steps, then a leap of three over the Brutes, then the last step.
        (
            'when = "used", limit = "turn", target = { pick = "path", range = [1, 3] },'
            " do = [{ move = true }]",
            'enemies = [{ zone = "d", brute = 4 }]\n',
            "g",
        ),
        # The Walkers on the exit must be pushed off it before the last step.
        (
            'when = "used", limit = "turn", target = { pick = "enemies", range = [1, 1] },'
            ' do = [{ push = "all" }]',
            'enemies = [{ zone = "d", walker = 5 }]\n',
            "d",
        ),
        # Paying a Wound is worth it when it wins.
        (
            'when = "used", cost = { wounds = 2 }, limit = "turn",'
            ' do = [{ boost = { slippery = true }, lasts = "turn" }]',
            'enemies = [{ zone = "a", walker = 6 }]\n',
            "d",
        ),
    ],
    ids=["walk", "power up for actions", "leap", "push", "slip away"],
)
def test_it_finds_the_one_sure_win_of_the_only_turn(street, skill, extra, exit):
    assert (
        win_rate(street("round_limit = 1\n" + ESCAPE + extra + hero(skill=skill), exit=exit)) == 1
    )


def test_it_takes_the_objective_on_the_way_out_with_the_action_that_it_earns(street):
    # Step, take (7 XP: a fourth action), step, step.
    text = 'round_limit = 1\nobjectives = [{ zone = "b", xp = 7 }]\n'
    goals = 'goals = [{ take = "all" }, { escape = true }]\n'
    assert win_rate(street(text + goals + hero(), exit="d")) == 1


def test_it_splits_errands_that_one_squad_could_not_run_in_time(street):
    # Each end is four steps and a take from the middle: five actions of the six in two rounds.
    text = 'round_limit = 2\nobjectives = [{ zone = "a" }, { zone = "i" }]\n'
    team = hero() + hero("buddy")
    assert win_rate(street(text + 'goals = [{ take = "all" }]\n' + team, start=["e"])) == 1


def test_it_does_not_end_its_turn_where_it_will_die(street):
    # Three Runners in e reach d with one action to spare, and c with none.
    prepared = street(ESCAPE + 'enemies = [{ zone = "e", runner = 3 }]\n' + hero())
    assert first_round(prepared, Happened.ENEMIES_ATTACKED) == []


def test_it_shoots_the_enemies_on_a_dying_ally_before_the_nearer_ones(street):
    text = 'enemies = [{ zone = "b", walker = 3 }, { zone = "e", walker = 3 }]\n'
    team = hero(attack="range = [0, 2], dice = 1, accuracy = 1") + hero("buddy", health=1)
    prepared = street(ESCAPE + text + team, start=["c", "e"])
    shots = [zone for seat, zone, _ in first_round(prepared, Happened.ATTACKED) if seat == 0]
    assert set(shots) == {"e"}
    assert first_round(prepared, Happened.HERO_ELIMINATED) == []


def test_it_keeps_power_from_a_walker_to_spend_on_a_brute(street):
    # Its one die always hits: the Walker needs no Power, and the Brute exactly the one point.
    text = 'round_limit = 1\nenemies = [{ zone = "a", walker = 1 }, { zone = "b", brute = 1 }]\n'
    sure = hero(attack="range = [0, 1], dice = 1, accuracy = 1")
    prepared = street(text + "goals = [{ clear = true }]\n" + sure)
    assert sorted(first_round(prepared, Happened.ATTACKED)) == [(0, "a", 0), (0, "b", 1)]


def test_it_takes_wounds_to_beat_the_round_limit(street):
    # Six actions cover four steps and the two Walkers' toll, but only by walking into them at once.
    text = 'round_limit = 2\nenemies = [{ zone = "d", walker = 2 }]\n'
    assert win_rate(street(text + ESCAPE + hero(), exit="e")) == 1


def test_the_hero_with_one_objective_bystander_leaves_the_other_to_an_ally(street):
    people = "face_up = true, objective = true, moves = false }"
    text = f"""
bystanders = [{{ zone = "b", {people}, {{ zone = "c", {people}]
goals = [{{ rescue = "objective" }}]
special_rules = [{{ name = "Key", when = {{ discarded = "objective" }}, do = [{{ lose = "x" }}] }}]
"""
    assert win_rate(street(text + hero() + hero("buddy"), start=["a", "i"])) == 1


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_ladder_holds_with_four_heroes(mission, tmp_path):
    results = zsim.run(mission, policy="random,novice,veteran", games=400, out=tmp_path / "out")
    rate = dict(results.summary.select("policy", "win_rate").rows())
    assert rate["random"] <= rate["novice"] < rate["veteran"] - 0.1
    outcomes = results.games.filter(policy="veteran")["outcome"]
    assert (outcomes == "round_limit").mean() < 0.01
    assert "runaway" not in results.games["outcome"]
    label = prepare(open_mission(mission)).difficulty
    if label == "easy":
        assert rate["veteran"] > 0.75
    if label == "hard":
        assert 0.2 < rate["veteran"] < 0.7


def test_it_draws_a_trait_for_an_enemy_that_its_own_dice_cannot_fell(street):
    """One die and 4 Power never make 6 hits. With the Trait, ten dice at 2+ do 98% of the time."""
    text = (
        'round_limit = 1\ngoals = [{ clear = true }]\nenemies = [{ zone = "a", giant = 1 }]\n'
        "enemy_types.giant = { toughness = 6, actions = 1, priority = 1 }\n"
        + hero(attack="range = [0, 0], dice = 1, accuracy = 2")
    )
    trait = '{ name = "Heave", when = "used", do = [{ boost = { dice = 9 }, lasts = "attack" }] }'
    assert win_rate(street(text)) == 0
    assert win_rate(street(text, decks=EMPTY_DECKS.replace("[]", f"[{trait}]", 1))) > 0.9
