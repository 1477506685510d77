"""What a numpy policy is shown, against positions worked out from their missions."""

import numpy as np
import pytest

import zsim
from tests.lockstep.missions import MISSIONS
from tests.samples import SHOP, write
from zsim.policy import zwars
from zsim.policy.hero import Decision, Verb

FAR = 999


def first_action(mission, **options):
    env = zsim.Environment(mission, games=2, decisions=[Decision.ACTION], **options)
    return env, env.reset()


def by_zone(seen, values):
    return dict(zip(seen.names.zones, values[0].tolist(), strict=True))


def offered(seen, which=True):
    return set(seen.options.name[(seen.options.row == 0) & which].tolist())


def take(env, seen, name):
    return env.step(np.full(len(seen), list(env.actions.name).index(f"action: {name}")))


@pytest.fixture
def shop(tmp_path):
    """The street a-b-c-d, with two Walkers in c and the objective behind a door of b."""
    return write(tmp_path, SHOP)


def test_the_opening_position(shop):
    env, seen = first_action(shop)
    zero = dict.fromkeys("abcdr", 0)
    assert seen.game.tolist() == [0, 1]
    assert [env.names.heroes[hero] for hero in seen.hero[0]] == ["scout", "guard"]
    assert (seen.health[0].tolist(), seen.actions_left[0, 0], seen.round[0]) == ([3, 4], 3, 1)
    walkers = seen.enemies[..., [name.lower() for name in env.names.enemies].index("walker")]
    assert by_zone(seen, walkers) == by_zone(seen, seen.crowd) == zero | {"c": 2}
    assert by_zone(seen, seen.heroes) == zero | {"a": 2}
    assert by_zone(seen, seen.objectives) == by_zone(seen, seen.goal_zones) == zero | {"r": 1}
    assert by_zone(seen, seen.spawn_points) == zero | {"d": 1}
    assert by_zone(seen, seen.range) == {"a": 0, "b": 1, "c": 2, "d": 3, "r": FAR}
    assert by_zone(seen, seen.adjacent[:, env.names.zones.index("b")]) == zero | {"a": 1, "c": 1}
    distances = {"r": 0, "b": 2, "a": 3, "c": 3, "d": 4}  # the door takes an action too
    assert by_zone(seen, seen.distance_to(seen.goal_zones)) == distances
    legal = {"action: end turn", "action: move b", "action: power up"}
    assert set(env.actions.name[seen.mask[0]].tolist()) == offered(seen) == legal


def test_the_way_to_the_goals_is_shown_a_step_at_a_time(shop):
    env, seen = first_action(shop, heroes="scout", set=["enemies=[]", "spawn_points=[]"])
    way = ["move b", "open b to r", "move r", "take the objective in r", "move b", "move c"]
    for name in (*way, "move d", "leave"):
        assert offered(seen, seen.leads_to(seen.goal_zones) | seen.options.needed) == {
            f"action: {name}"
        }
        seen = take(env, seen, name)
        if len(seen) and seen.actions_left[0, 0] == 0 and name != "move d":
            seen = take(env, seen, "end turn")
    assert env.done
    assert len(seen) == 0
    assert env.games.rows() == [(0, True, "won", 3), (1, True, "won", 3)]


def test_an_attack_has_its_dice_with_the_power_that_it_spends(shop):
    env, seen = first_action(shop)
    seen = take(env, seen, "move b")
    options = seen.options
    attacks = (options.verb == Verb.ATTACK) & (options.row == 0)
    columns = options.zone, options.power, options.dice, options.accuracy
    street = env.names.zones.index("c")
    assert np.stack(columns, 1)[attacks].tolist() == [[street, 0, 2, 4], [street, 1, 3, 4]]
    assert not options.dice[options.verb != Verb.ATTACK].any()


def test_best_takes_the_top_legal_score_and_a_tie_goes_to_the_helper(shop):
    env, seen = first_action(shop, helper="novice")
    names, verbs = env.actions.name, env.actions.verb
    assert names[seen.best(np.zeros(len(seen.options)))].tolist() == ["action: move b"] * 2
    assert names[seen.best(seen.options.verb != Verb.MOVE)][0] == "action: end turn"
    scores = np.stack([verbs == Verb.POWER_UP, verbs == Verb.END_TURN]) + 9 * (verbs == Verb.TAKE)
    assert names[seen.best(scores)].tolist() == ["action: power up", "action: end turn"]


def test_a_z_wars_seat_is_shown_its_own_side_of_a_trade():
    """Nobody can be asked for more than they hold."""
    asked = [zwars.Decision.ANSWER]
    env = zsim.Environment(
        "z-wars", games=30, players=2, side=2, opponents="random", decisions=asked
    )
    seen, trades = env.reset(), 0
    while not env.done:
        assert (seen.seat == 1).all()
        assert (seen.to_give <= seen.resources[:, 1]).all()
        assert (seen.to_get <= seen.resources[:, 0]).all()
        trades += (
            seen.to_give.any(axis=1) & (seen.to_give > seen.resources[:, 0]).any(axis=1)
        ).sum()
        seen = env.step(seen.suggestion)
    assert trades > 20  # in which the two sides could not have been mixed up unnoticed


@pytest.mark.parametrize("mission", [row["slug"] for row in zsim.list_missions()])
def test_the_actions_cover_every_option_of_every_bundled_mission(mission):
    """An option that the list lacked would raise. One listed twice would share its key."""
    env = zsim.Environment(mission, games=30, helper="novice", quiet=True)
    actions, seen = env.actions, env.reset()
    keys = np.stack([actions.decision, actions.verb, actions.subject, actions.detail])
    assert np.unique(keys, axis=1).shape[1] == len(actions)
    while not env.done and seen.round.min() < 4:
        assert seen.mask.sum(axis=1).min() >= 2
        seen = env.step(seen.best(seen.options.luck + 0.7 * seen.options.suggested))


@pytest.mark.parametrize(
    ("mission", "change", "decision"),
    [
        (
            "the-hunger",
            {"include": ["x-men-resistance"], "roster": ["dark-phoenix"], "players": 1},
            Decision.NUDGE,
        ),
        ("skirmish-in-the-park", {"settings.death.eternal": True}, Decision.REPLACEMENT),
    ],
)
def test_the_actions_cover_decisions_that_no_bundled_mission_asks(mission, change, decision):
    env = zsim.Environment(mission, games=60, set=change, decisions=[decision], helper="random")
    seen, verbs = env.reset(), set()
    while not env.done:
        verbs.update(seen.options.verb.tolist())
        seen = env.step(seen.best(seen.options.luck))
    assert Verb.PICK in verbs


@pytest.mark.parametrize("mission", MISSIONS.values())
def test_every_array_can_be_read_when_no_game_is_left(mission):
    env = zsim.Environment(mission, games=1, set="round_limit=1", quiet=True)
    seen = env.reset()
    while not env.done:
        seen = env.step(seen.suggestion)
    arrays = [getattr(seen, name) for name in dir(seen) if not name.startswith("_")]
    assert sum(isinstance(each, np.ndarray) and len(each) == 0 for each in arrays) > 10
    assert all(len(getattr(seen.options, name)) == 0 for name in dir(seen.options))
