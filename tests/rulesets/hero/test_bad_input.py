"""Missions that cannot be played as written are refused with the place, cause and remedy."""

import pytest

from tests.content.drafts import ESCAPE, SCOUT, VAULT, load, refusal, rule

HEAL = "do = [{ heal = 1 }]"
NO_CARDS = "[decks]\nspawn = []\ntraits = []\nbystanders = []\n"
LOCK = rule('locks = { doors = "blue" }', 'until = { taken = "blue" }')
SIGN = '[[tokens]]\nobject = "avengers-sign"\nzone = "a"\n'
BRING = 'bring = { object = "avengers-sign", to = "exit" }'


def objective(zone, colour="red", hidden="false"):
    return f'[[objectives]]\nzone = "{zone}"\ncolour = "{colour}"\nhidden = {hidden}\n'


@pytest.mark.parametrize(
    ("when", "rest", "expected"),
    [
        ('"end_fase"', HEAL, "when: unknown event 'end_fase'. Did you mean 'end_phase'?"),
        ('"round"', HEAL, "no round is named"),
        ("{ round = 2, goal = 1 }", HEAL, "names 2 events"),
        ("{ round = [1, 200] }", HEAL, "128 or more apart"),
        ("{ goal = 1 }", HEAL, "sets off nothing"),
        ('{ taken = "blue" }', HEAL, "the mission has no objective"),
        ('{ opened = "green" }', HEAL, "the mission has no green door"),
        ('{ rescued = "objective" }', HEAL, "no Objective Bystander"),
        ('{ revealed = "Secret Mission #1" }', HEAL, "is not in play"),
        ('{ eliminated = "brut" }', HEAL, "Did you mean 'brute'?"),
        ('{ entered = "x" }', HEAL, "unknown zone 'x'"),
        ('"drawn"', HEAL, "no card that is ever drawn"),
        ('"used"', HEAL, "without end"),
        ('"setup"', "", "does nothing"),
        ('"setup"', "modify = { dice = 1 }", "`when` does not go with `modify`"),
        ('"setup"', "do = [{ heal = 1, wound = 1 }]", "2 verbs"),
        ('"setup"', "do = [{ gain_exp = 1 }]", "Did you mean 'gain_xp'?"),
        ('"setup"', "do = [{ heal = 1, amount = 2 }]", "`heal` has no option `amount`"),
        ('"setup"', 'do = [{ heal = 1, at = "a" }]', "`at` does nothing here"),
        ('"setup"', 'do = [{ heal = 1, who = "hero" }]', "needs a hero"),
        ('"setup"', 'do = [{ heal = 1, who = "target" }]', "picks no hero"),
        ('"setup"', 'do = [{ spawn = "walker" }]', "needs a zone"),
        ('"setup"', 'do = [{ draw_spawn = 1, at = "first_spwan" }]', "'first_spawn'?"),
        ('"setup"', 'do = [{ draw_spawn = 1, at = "first_spawn" }]', "has no spawn point"),
        ('"setup"', "do = [{ win = false }]", "false does nothing"),
        ('"setup"', 'do = [{ lose = "won" }]', "a name of its own"),
        ('"setup"', "do = [{ remove_object = true }]", "belongs to no object"),
        ('"setup"', f"cost = {{ power = 1 }}\n{HEAL}", "a cost needs a hero"),
        ('"setup"', f"target = {{}}\n{HEAL}", "a target needs a hero"),
        ('"setup"', f"if = {{ wounded = true }}\n{HEAL}", "`wounded` needs a hero"),
        ('"setup"', f'if = {{ fired = "Tset" }}\n{HEAL}', "Did you mean 'Test'?"),
        ('"turn_end"', "do = [{ prevent_wound = true }]", 'when = "wound"'),
        ('"turn_end"', "do = [{ come_back = true }]", 'when = "eliminated"'),
        ('"turn_end"', f"cost = {{ actions = 1 }}\n{HEAL}", "can cost actions"),
        ('"turn_end"', f"roll = 7\n{HEAL}", "Use 6 at most"),
    ],
)
def test_bad_rules(tmp_path, when, rest, expected):
    message = refusal(tmp_path, rule(f"when = {when}", rest))
    assert "shop.toml: special_rules.test" in message
    assert expected in message


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('[[enemies]]\nzone = "b"\nwalkers = 1', "enemies.1.walkers: unknown kind of enemy"),
        ('[[enemies]]\nzone = "b"\nwalker = true', "true is not a whole number"),
        ('[[enemies]]\nzone = "b"\nbrute = 8\n' * 2, "enemies.2.brute: setup places 16"),
        ('[[enemies]]\nzone = "b"\nhulk = 2', "there are figures for 1"),
        ('[[enemies]]\nzone = "b"', "has no enemies"),
        ('[[spawn_points]]\nzone = "b"\nplayers = "7-8"', "no game has 7 heroes"),
        ('[[adjust]]\nplayers = "7+"\nset = { round_limit = 9 }', "adjust.1.players: no game has"),
        ('[decks]\nzombie_heroes = ["hulk", "Hulk"]', "zombie_heroes.2: 'Hulk' is listed twice"),
        ('[[tokens]]\nzone = "b"\nobject = "sentinel"', "Did you mean 'sentinel-hand'?"),
        ('[[bystanders]]\nzone = "b"\ncard = "Shanna"\n' * 2, "no 'Shanna' left"),
        ('[[bystanders]]\nzone = "b"\n' * 15, "too few cards"),
        ('[setup]\nremove = ["Ambsh"]', "Did you mean 'Ambush!'?"),
        ('[setup]\nshuffle_in = ["Shanna"]', "too few face-down"),
        ('[setup]\nno_bystanders = ["r"]', "has no Bystander icon"),
        ('[decks]\nspawn = [{ enemy = "walker" }]', "needs `amount`"),
        ('[decks]\nspawn = [{ enemy = "walker", amount = [1, 2] }]', "or four"),
        ('[decks]\nspawn = [{ kind = "hidden_bystander" }]', "without end"),
        ('[decks]\ntraits = [{ name = "Blank" }]', "decks.traits.blank: it does nothing"),
        ('[decks]\nzombie_heroes = ["walker"]', "unknown Zombie Hero"),
        (SCOUT.replace("[0, 1]", "[2, 1]"), "is not a range"),
        (SCOUT + SCOUT.replace("scout", "Scout"), "defined twice"),
        (SCOUT + 'name = "a\\u001b[31m"', "cannot be a name"),
        (rule('when = "setup"', HEAL) * 2, "two special rules are named 'Test'"),
        (ESCAPE, "only the last goal"),
    ],
)
def test_bad_tables(tmp_path, body, expected):
    assert expected in refusal(tmp_path, body)


def many(template, count):
    return "".join(template.replace("#", str(number)) for number in range(count))


def deck(name, card, count):
    return f"[decks]\n{name} = [{many(card + ', ', count)}]"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (objective("b") * 33, "33 objectives are too many. Use 32 at most."),
        ('[[spawn_points]]\nzone = "b"\n' * 33, "33 spawn points"),
        (SIGN * 9, "9 tokens"),
        ("[[goals]]\nsurvive = 1\n" * 16, "17 goals"),
        (many(SCOUT.replace("scout", "h#"), 65), "65 heroes"),
        (many(rule('when = "setup"', HEAL, name="r#"), 257), "257 rules"),
        (rule('when = "setup"', f"do = [{'{ heal = 1 }, ' * 769}]"), "769 effects"),
        (deck("spawn", '{ enemy = "walker", amount = # }', 65), "65 different cards"),
        (deck("spawn", '{ enemy = "walker", amount = #, count = 6000 }', 2), "12,000 cards"),
        (deck("bystanders", "{ count = 33 }", 2), "66 Bystander cards"),
        ("[figures]\nwalker = 500\n" + '[[enemies]]\nzone = "b"\nwalker = 1\n' * 257, "257 groups"),
        (
            many('[enemy_types.k#]\ntoughness = 1\n[[enemies]]\nzone = "b"\nk# = 1\n', 24),
            "33 kinds",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_capacities(tmp_path, body, expected):
    assert expected in refusal(tmp_path, body)


def test_a_board_may_have_128_zones_and_no_more(tmp_path):
    def board(zones):
        labels = [f"z{n}" if n < zones else "" for n in range(132)]
        rows = [
            "|" + "|".join(f"{x:^5}" for x in labels[n : n + 12]) + "|" for n in range(0, 132, 12)
        ]
        wall = "+-----" * 12 + "+"
        drawing = "\n".join([wall, *(line for row in rows for line in (row, wall))])
        return f"[board]\nmap = '''\n{drawing}\n'''\nstart = ['z0']\nexit = 'z0'\n"

    assert load(tmp_path, board=board(128)).scenario.ground.zone_count == 128
    assert "129 zones are too many" in refusal(tmp_path, board=board(129))


@pytest.mark.parametrize(
    ("body", "sets", "expected"),
    [
        ("", ["board.exit=w"], "board.exit: no hero can reach the exit"),
        ("", ["board.start=[a, w]"], "no hero who starts in 'w'"),
        (objective("w"), [], "objectives.1.zone: no hero can reach"),
        ('[[bystanders]]\nzone = "w"\nobjective = true', [], "the Objective Bystander"),
        (LOCK + objective("v", "blue"), [], "the objective in zone 'v'"),
        (LOCK + objective("r", "blue", "true") + objective("v", "red", "true"), [], "zone 'v'"),
        (rule('locks = { doors = "blue" }') + objective("v"), [], "zone 'v'"),
    ],
)
def test_what_nobody_can_reach(tmp_path, body, sets, expected):
    assert expected in refusal(tmp_path, body, sets=sets, board=VAULT)


@pytest.mark.parametrize(
    "body",
    [
        LOCK + objective("r", "blue") + objective("v"),
        rule('locks = { doors = "blue" }')
        + rule("when = { round = 3 }", 'do = [{ open_doors = "blue" }]', name="Timer")
        + objective("v"),
        rule('when = { entered = "r" }', 'do = [{ move = true, at = "w" }]') + objective("w"),
    ],
)
def test_keys_timers_and_portals_open_the_way(tmp_path, body):
    assert load(tmp_path, body, board=VAULT).scenario.objective_count >= 1


@pytest.mark.parametrize(
    ("body", "goal", "expected"),
    [
        (objective("r"), "take = 2", "the mission has 1"),
        (objective("r") + rule('locks = { objectives = "red" }'), 'take = "all"', "never meet"),
        (rule('locks = { doors = "blue" }'), 'open = "blue"', "never meet"),
        ("", 'reach = "w"', "never meet"),
        ("", BRING, "places no 'avengers-sign'"),
        (SIGN + "uses = 0", BRING, "carry = true"),
        ('[[enemies]]\nzone = "w"\nwalker = 1', "clear = true", "never meet"),
        ('[[enemies]]\nzone = "w"\nwalker = 1', 'eliminate = "walker"', "at most 0"),
        ('[[enemies]]\nzone = "c"\nbrute = 2', "eliminate = { brute = 3 }", "at most 2"),
        ('[[enemies]]\nzone = "c"\nbrute = 6', 'danger = "yellow"', "needs 7"),
        ("", "rescue = 1", "at most 0 Bystanders"),
        ("", "survive = 61", "at most 60 rounds"),
    ],
)
def test_goals_that_cannot_be_met(tmp_path, body, goal, expected):
    message = refusal(tmp_path, SCOUT + NO_CARDS + body, board=VAULT, goals=f"[[goals]]\n{goal}")
    assert "goals.1." in message
    assert expected in message


SPAWN_POINT = '[[spawn_points]]\nzone = "c"\n'


@pytest.mark.parametrize(
    ("body", "goals", "free"),
    [
        ("", "clear = true", True),
        ("", 'survive = 2\n[[goals]]\nclear = "hulk"', True),
        ('[[enemies]]\nzone = "b"\nwalker = 1', 'clear = "brute"', True),
        ('[[enemies]]\nzone = "b"\nwalker = 1', "clear = true", False),
        (rule('when = "setup"', 'do = [{ draw_spawn = 1, at = "c" }]'), "clear = true", False),
        ("", "survive = 2\nclear = true", False),
        ("", "survive = 2\n[[goals]]\nclear = true", False),
    ],
)
def test_a_goal_to_clear_what_is_not_there_gets_a_notice(tmp_path, body, goals, free):
    notices = load(tmp_path, SPAWN_POINT + body, goals=f"[[goals]]\n{goals}").notices
    assert any("is met at once" in notice for notice in notices) == free


@pytest.mark.parametrize(
    ("card", "idle"), [("enemy=walker, amount=1", True), ("kind=zombie_hero", False)]
)
def test_a_elite_deck_that_no_card_draws_from_gets_a_notice(tmp_path, card, idle):
    sets = [f"decks.spawn=[{{{card}}}]", "decks.zombie_heroes=[hulk]"]
    notices = load(tmp_path, SPAWN_POINT, sets=sets).notices
    assert any("decks.zombie_heroes has no effect" in notice for notice in notices) == idle
