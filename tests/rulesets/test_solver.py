"""The search for perfect play, against a naive search and against arithmetic."""

import pytest

from tests.rulesets.common.exact import open_case, perfect_play
from tests.rulesets.common.harness import drawn, enemies, rule, street
from tests.rulesets.hero.play import harness as hero
from tests.rulesets.plague import harness as plague
from tests.rulesets.zombie import harness as zombie
from zsim.content.missions import open_mission
from zsim.policy.loading import load_policy
from zsim.rulesets import ruleset
from zsim.rulesets.common.solving.phrases import parts_of
from zsim.rulesets.perfect import TooLargeError, solver_of

HARNESSES = {"hero": hero, "zombie": zombie, "plague": plague}
SLOW = "skills = [{ modify = { actions = -1 } }]"
ONE_ACTION = "skills = [{ modify = { actions = -2 } }]"
POWERLESS = "{ when = 'turn_start', do = [{ lose_power = 4 }] }"
CLEAR = "goals = [{ clear = true }]\n"
ONE_ROUND, TWO_ROUNDS = "round_limit = 1\n", "round_limit = 2\n"
HOPELESS = CLEAR + "enemy_types.brute = { toughness = 99, actions = 0 }\n" + enemies(g="brute = 1")
"""Only a rule can win."""
RING = drawn("\n+---+---+\n| a   b |\n+   +   +\n| c   d |\n+---+---+\n")


def solver_for(prepared, most=100_000, tell=lambda states: None):
    return solver_of(prepared.rules, prepared, most, tell)


def solved(prepared):
    value, doubt = solver_for(prepared).solve()
    assert doubt < 1e-9
    return value


def drawn_lineup():
    body = ONE_ROUND + CLEAR + enemies(b="brute = 1, walker = 1")
    source = hero.written(
        'roster = ["storm", "wolverine", "magneto"]',
        body + "decks = { spawn = [], traits = [] }",
        street("ab"),
    )
    return ruleset("hero").prepare(source, 1)


TINY = {
    "a drawn lineup": drawn_lineup,
    "hidden objectives": lambda: hero.load(
        ONE_ROUND + 'goals = [{ take = "blue" }]\nobjectives = [{ zone = "a", hidden = true }, '
        '{ zone = "b", hidden = true, colour = "blue" }, { zone = "c", hidden = true }]',
        street("abc"),
    ),
    "a card drawn in setup": lambda: hero.load(
        ONE_ROUND
        + CLEAR
        + rule('when = "setup"', 'do = [{ draw_spawn = 1, at = "b" }]')
        + 'decks.spawn = [{ enemy = "walker", amount = 1, count = 2 }, '
        '{ enemy = "brute", amount = 1 }]',
        street("ab"),
        scout=SLOW,
    ),
    "two heroes, and enemies who split": lambda: hero.load(
        TWO_ROUNDS + CLEAR + enemies(d="runner = 1"),
        RING,
        team=("scout", "buddy"),
        scout=f"health = 1\n{ONE_ACTION}\nattack = {{ dice = 1, accuracy = 6 }}",
        buddy=f"{ONE_ACTION}\nattack = {{ dice = 1, accuracy = 5 }}",
    ),
    "kills that leave no other trace": lambda: hero.load(
        "round_limit = 3\ngoals = [{ eliminate = { walker = 2 } }]\nfigures.walker = 1\n"
        "enemy_types.walker = { xp = 0, actions = 0 }\n"
        + enemies(a="walker = 1")
        + rule('when = "end_phase"', 'do = [{ spawn = "walker", at = "a" }]'),
        street("a"),
        scout=f"{ONE_ACTION}\nattack = {{ dice = 1, accuracy = 5 }}",
    ),
    "a rule that leaves no other trace": lambda: hero.load(
        TWO_ROUNDS + HOPELESS + 'special_rules = [{ name = "Omen", when = { round = 1 }, roll = 5, '
        'do = [{ heal = 1 }] }, { when = { round = 2 }, if = { fired = "Omen" }, '
        "do = [{ win = true }] }]",
        scout=ONE_ACTION,
    ),
    "a goal met sooner or later": lambda: hero.load(
        "round_limit = 4\ngoals = [{ clear = true }, { survive = 3 }]\n"
        "enemy_types.walker.actions = 0\n" + enemies(a="walker = 1"),
        street("a"),
        scout=f"skills = [{{ modify.actions = -2 }}, {POWERLESS}]\n"
        "attack = { dice = 1, accuracy = 6 }",
    ),
    "circles within circles": lambda: hero.load(
        TWO_ROUNDS
        + CLEAR
        + enemies(c="brute = 2")
        + "special_rules = [{ name = 'Tailwind', when = 'entered', do = [{ gain_actions = 1 }] }, "
        "{ name = 'Shrine', when = 'used', if.zone = 'a', cost.actions = 1, "
        "roll = [1, 2, 3, 4, 5, 6], do = [{ wound = 1, on = [1, 2] }, { heal = 1, on = [3] }, "
        "{ gain_power = 1, on = [4, 5] }, { lose_power = 1, on = [6] }, { gain_actions = 1 }] }]",
        street("abc"),
        scout=f"{ONE_ACTION}\nattack = {{ dice = 1, accuracy = 4 }}",
    ),
    "Hunger": lambda: zombie.load(
        TWO_ROUNDS + CLEAR + enemies(a="guard = 1, trooper = 1"),
        board=street("a"),
        scout=f"hunger = 1\n{SLOW}",
    ),
    "a Bystander who flees": lambda: zombie.load(
        TWO_ROUNDS + 'goals = [{ devour = "objective" }]\nspawn_points = [{ zone = "d" }]\n'
        'decks.bystanders = [{ name = "Witness" }]\n'
        + enemies(b="trooper = 1")
        + zombie.person("b", "Witness", "face_up = true, objective = true"),
        board=street("abcd"),
        scout=SLOW,
    ),
    "dealt cards": lambda: plague.load(
        ONE_ROUND
        + CLEAR
        + 'decks.starting = [{ name = "Hammer" }, { name = "Short Bow" }]\n'
        + enemies(a="fatty = 1", b="walker = 1"),
        board=street("ab"),
        team=plague.PAIR,
        scout=ONE_ACTION,
        buddy=ONE_ACTION,
    ),
    "a search, and armor": lambda: plague.load(
        TWO_ROUNDS
        + "goals = [{ survive = 2 }]\n"
        + 'decks.equipment = [{ name = "Chainmail" }, { name = "Shield" }, { name = "Aaahh" }]\n'
        + enemies(b="walker = 1"),
        board=drawn("\n+---+---+\n| a O b |\n+---+---+\n", rooms=["a"]),
        changes=["enemy_types.walker.actions=2"],
        scout=f"health = 1\n{ONE_ACTION}",
    ),
}


@pytest.mark.parametrize("name", TINY)
def test_it_agrees_with_a_naive_search(name):
    prepared = TINY[name]()
    expected = perfect_play(HARNESSES[prepared.rules].Stepper, prepared)
    assert 0.01 < expected < 0.999
    assert solved(prepared) == pytest.approx(expected, abs=1e-11)


def gamble(name, wins, loses, where=""):
    """A roll that costs nothing in the end, so it can be tried until it wins or loses."""
    effects = f"{{ win = true, on = {wins} }}, {{ lose = 'bust', on = {loses} }}"
    return (
        f"{{ name = '{name}', when = 'used', cost.actions = 1, roll = [1, 2, 3, 4, 5, 6], {where}"
        f"do = [{effects}, {{ gain_actions = 1 }}] }}"
    )


def test_a_roll_that_can_be_tried_for_ever():
    rules = f"special_rules = [{gamble('Wager', [6], [1, 2])}]"
    assert solved(hero.load(TWO_ROUNDS + HOPELESS + rules)) == pytest.approx(1 / 3, abs=1e-11)


def test_free_moves_lead_round_to_the_best_of_two_such_rolls():
    rules = [
        gamble("Near", [6], [1, 2, 3], "if.zone = 'a', "),
        gamble("Far", [5, 6], [1], "if.zone = 'f', "),
        "{ name = 'Tailwind', when = 'entered', do = [{ gain_actions = 1 }] }",
    ]
    prepared = hero.load(f"{ONE_ROUND}{HOPELESS}special_rules = [{', '.join(rules)}]")
    assert solved(prepared) == pytest.approx(2 / 3, abs=1e-11)


def test_going_round_for_ever_wins_nothing():
    body = ONE_ROUND + HOPELESS + rule('when = "entered"', "do = [{ gain_actions = 1 }]")
    assert solved(hero.load(body)) == 0


def test_sixes_that_add_dice_without_end():
    """One die scores three hits by two sixes and then any hit."""
    prepared = hero.load(
        ONE_ROUND + CLEAR + "enemy_types.brute.toughness = 3\n" + enemies(a="brute = 1"),
        street("a"),
        scout="attack = { dice = 1, accuracy = 4 }\n"
        f"skills = [{{ modify = {{ sixes = true, actions = -2 }} }}, {POWERLESS}]",
    )
    value, doubt = solver_for(prepared).solve()
    assert value == pytest.approx(1 / 6 * 1 / 6 * 1 / 2, abs=1e-11)
    assert 0 < doubt < 1e-11


def test_a_game_too_long_to_follow_is_refused():
    prepared = hero.load(
        "round_limit = 1000\ngoals = [{ survive = 1000 }]",
        street("ab"),
        scout="skills = [{ modify = { actions = 6 } }]",
    )
    with pytest.raises(TooLargeError, match="more decisions"):
        solver_for(prepared, most=1_000_000).solve()


def test_it_never_holds_more_states_than_allowed():
    solver = solver_for(drawn_lineup())
    solver.solve()
    short = solver_for(drawn_lineup(), most=solver.states - 1)
    with pytest.raises(TooLargeError):
        short.solve()
    assert short.states < solver.states


def test_python_gets_a_turn_while_it_searches():
    def interrupt(states):
        if states:
            raise KeyboardInterrupt

    source = open_case("best-errand")
    with pytest.raises(KeyboardInterrupt):
        solver_for(ruleset("hero").prepare(source, 1), tell=interrupt).solve()


@pytest.mark.parametrize("mission", ["house-call", "we-go-down", "the-hunger", "danse-macabre"])
def test_every_option_has_words(mission):
    source = open_mission(mission)
    prepared = ruleset(source.rules).prepare(source, 4)
    solver, met = solver_for(prepared), set()
    phrases = solver.phrases(prepared)
    for policy in ("random", "veteran"):
        player = solver.player(prepared.scenario, load_policy(source.rules, policy), 0)
        for game in (game for number in range(3) for game in player.watch(number)):
            options = game.choices.options[: game.choices.count].tolist()
            for option in options:
                if (case := (game.choices.decision, parts_of(option)[0])) not in met:
                    met.add(case)
                    blunder = phrases.blunder(game, option, options[0], (0.0, 1.0))
                    assert blunder.kind and blunder.situation and blunder.chose
    assert len(met) > 8
