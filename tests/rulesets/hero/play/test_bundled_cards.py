"""Each Trait and each Bystander of the core box shows its effect."""

import pytest

from tests.rulesets.hero.play.harness import enemies, person, rule, start

PAIR = ("scout", "buddy")
HURT = rule('when = "setup"', "do = [{ wound = 1 }]")
HORDE = enemies(a="iceman = 1, brute = 1, walker = 3")
COMBAT = {"Abigail Brand", "Callisto", "Ka-Zar", "Shanna", "William Stryker"}


def holding(trait, body="", power=3):
    """The hero has just drawn the Trait, and has 3 actions left."""
    return start(body, core=["traits"], scout=f"xp = 7\npower = {power - 1}").do(
        "gain trait", trait
    )


def escorting(name, body="", **parts):
    """The hero has just rescued the Bystander in zone a, and has 4 Power and 3 actions left."""
    game = start(body + person("a", name), scout="xp = 7", **parts)
    return (game.do("scout") if parts else game).do(f"rescue {name}")


@pytest.mark.parametrize(
    ("trait", "chance", "power", "left"),
    [
        ("Quick Takedown", [], 3, {"Iceman": 1, "Brute": 1, "Walker": 1}),
        ("Whirlwind", [4], 2, {"Iceman": 1, "Walker": 1}),
        ("Shockwave", [], 3, {}),
    ],
)
def test_traits_that_thin_a_zone(trait, chance, power, left):
    game = holding(trait, HORDE).do(f"use {trait} at a", *chance)
    assert (game.enemies.get("a", {}), game.hero().power, game.traits()) == (left, power, [])


def test_finishing_blow():
    game = holding("Finishing Blow", HORDE).do("use Finishing Blow at a").do("Iceman")
    assert (game.enemies, game.hero().power) == ({"a": {"Brute": 1, "Walker": 3}}, 1)


@pytest.mark.parametrize(
    ("trait", "field", "value"),
    [("Second Wind", "health", 3), ("Heroic Effort", "actions", 5), ("Dig Deep", "power", 4)],
)
def test_traits_that_fill_a_track(trait, field, value):
    assert getattr(holding(trait, HURT, power=1).do(f"use {trait}").hero(), field) == value


def test_all_out_attack():
    game = holding("All-Out Attack", HORDE).do("use All-Out Attack")
    assert [game.do("attack a", 0).roll[0] for _ in range(2)] == [5, 2]


def test_take_aim():
    game = holding("Take Aim", HORDE).do("use Take Aim").do("attack a", 0, 1)
    assert game.enemies["a"]["Walker"] == 2


def test_find_the_weak_spot():
    game = holding("Find the Weak Spot", HORDE).do("use Find the Weak Spot").do("attack a", 2)
    assert (game.roll, game.do("attack a", 1).enemies) == ((2, 3), {"a": {"Walker": 3}})


def test_sprint():
    assert (
        holding("Sprint", enemies(a="walker = 9")).do("use Sprint").do("move b").hero().actions == 3
    )


def test_dodge():
    game = holding("Dodge", enemies(a="walker = 2")).end_round().do("use Dodge")
    assert (game.round, game.hero().health, game.traits()) == (2, 2, [])


def test_diversion():
    game = holding("Diversion", enemies(e="iceman = 1, runner = 1, brute = 1")).do("use Diversion")
    assert game.end_round().enemies == {"d": {"Brute": 1}, "e": {"Iceman": 1, "Runner": 1}}


def test_ambush():
    game = holding("Ambush!")
    assert (game.enemies, game.traits()) == ({"a": {"Walker": 2}}, [])


def test_amanda_sefton():
    game = escorting("Amanda Sefton", enemies(b="walker = 9")).do("move b")
    assert game.do("move c").hero().actions == 1


def test_abigail_brand():
    assert "attack c" in escorting("Abigail Brand", enemies(c="walker = 1")).options


@pytest.mark.parametrize(
    ("name", "enemy", "dice"),
    [("Bolivar Trask", "hulk", 4), ("Bolivar Trask", "brute", 2), ("Ka-Zar", "brute", 3)],
)
def test_bolivar_trask_and_ka_zar_add_dice(name, enemy, dice):
    assert escorting(name, enemies(b=f"{enemy} = 1")).do("attack b", 0).roll[0] == dice


@pytest.mark.parametrize("successes", [0, 1])
def test_mariko_yashida(successes):
    game = escorting("Mariko Yashida", HURT).end_round(successes)
    assert (game.hero().health, game.odds) == (2 + successes, [0.5])


def test_moira_mactaggert():
    game = escorting("Moira MacTaggert", HURT).do("use Moira MacTaggert")
    assert (game.hero().health, game.hero().power) == (3, 2)


def test_senator_kelly():
    game = escorting("Senator Kelly", enemies(b="walker = 1")).do("attack b +4", 1)
    assert game.do("power up").hero().power == 3


def test_callisto():
    game = escorting("Callisto", enemies(b="brute = 1, runner = 1")).do("attack b", 1)
    assert game.enemies == {"b": {"Brute": 1}}


def test_shanna():
    assert escorting("Shanna").do("move b").hero().actions == 3


def test_valerie_cooper():
    game = escorting("Valerie Cooper", enemies(b="walker = 1"), team=PAIR).do("attack b +4", 1)
    assert game.end_round().do("scout").hero().power == 2


def test_william_stryker():
    game = escorting("William Stryker", enemies(c="brute = 1")).do("use William Stryker at c", 2)
    assert (game.roll, game.enemies, game.hero().power, game.hero().actions) == ((2, 4), {}, 3, 3)


def test_trish_tilby():
    game = start(enemies(b="iceman = 1") + person("a", "Trish Tilby"), core=["traits"])
    assert game.do("rescue Trish Tilby").do("attack b +1", 3, "Dodge").traits() == ["Dodge"]


@pytest.mark.parametrize("name", sorted(COMBAT))
def test_a_combat_bystander_can_shrug_off_a_wound(name):
    assert start(enemies(g="walker = 1") + person("g", name)).end_round(1).bystanders == {name: "g"}
