"""Attacks on minions and on heroes, falling, and coming back."""

import pytest

from tests.rulesets.versus.harness import NEXT_DOOR, STRONG, minions, rule, skill, start, team_deck
from zsim.rulesets.common.layout.decisions import Decision

ZOMBIES_FIRST = {"settings.sign.first": "zombie"}
TRAIT = (
    'decks.zombie_traits = [{ name = "Knack", count = 3, when = "used", do = [{ heal = 1 }] }]\n'
)
ETERNAL = {"settings.death.eternal": True}


@pytest.mark.parametrize(("hits", "health"), [(0, 3), (1, 3), (2, 2), (3, 2), (4, 1), (5, 1)])
def test_two_hits_make_a_wound(hits, health):
    game = start(zombie=NEXT_DOOR, scout=STRONG).do("duel b", hits)
    assert (game.zombie.hero().health, game.living.hero().xp, game.score) == (health, 0, (0, 0))


def test_no_hero_has_more_than_3_health_and_the_designer_is_told():
    game = start(scout="health = 5")
    assert game.living.hero().health == 3
    assert "The Health of scout is cut to 3" in game.prepared.notices[0]
    game = start(scout="health = 5", changes={"settings.duels.health": 9})
    assert (game.living.hero().health, game.prepared.notices) == (5, ())


def test_a_hit_left_over_is_lost():
    game = start(zombie=NEXT_DOOR).do("duel b", 1).do("duel b", 1)
    assert game.zombie.hero().health == 3


def test_an_attack_is_on_minions_or_on_heroes_and_never_both():
    parts = {"zombie": NEXT_DOOR + minions(b="walker = 1"), "scout": STRONG}
    game = start(**parts).do("attack b", 5)
    assert (game.minions, game.zombie.hero().health, game.living.hero().xp) == ({}, 3, 1)
    game = start(**parts).do("duel b", 5)
    assert (game.minions, game.zombie.hero().health) == ({"b": {"Walker": 1}}, 1)


def test_a_hero_cannot_attack_friends_and_never_hits_them():
    game = start(players=2, living=minions(b="trooper = 2"), zombie=minions(b="walker = 1"))
    assert game.do("scout").offers(("attack", "duel")) == ["attack b", "attack b +1"]
    assert game.do("attack b", 2).minions == {"b": {"Trooper": 2}}


@pytest.mark.parametrize(
    ("hits", "left"),
    [
        (1, {"Brute": 1, "Walker": 1, "Runner": 1}),
        (2, {"Walker": 1, "Runner": 1}),
        (3, {"Runner": 1}),
    ],
)
def test_brutes_fall_before_walkers_and_walkers_before_runners(hits, left):
    horde = minions(b="brute = 1, walker = 1, runner = 1")
    assert start(zombie=NEXT_DOOR + horde, scout=STRONG).do("attack b", hits).minions == {"b": left}


def test_guards_fall_before_troopers_and_troopers_before_specialists():
    squad = minions(f="guard = 1, trooper = 1, specialist = 1")
    game = start(living=squad, changes=ZOMBIES_FIRST).do("attack f", 3)
    assert (game.minions, game.zombie.hero().xp) == ({"f": {"Specialist": 1}}, 2)


def test_hits_are_shared_among_heroes_at_will():
    game = start(players=2, zombie=NEXT_DOOR, scout=STRONG).do("scout").do("duel b", 6)
    assert (game.side, game.options) == ("living", ["ghoul", "fiend"])
    assert game.do("fiend").do("ghoul").do("fiend").zombie.each("health") == [2, 1]


def test_destroying_a_hero_gives_5_xp_and_3_points():
    game = start(zombie=NEXT_DOOR, scout=STRONG).do("duel b", 6)
    assert (game.living.hero().xp, game.score) == (5, (3, 0))


def test_a_teams_rule_scores_for_a_hero_too_and_gives_nobody_xp():
    trap = rule('side = "living"', 'when = "end_phase"', 'do = [{ eliminate = 3, at = "e" }]')
    game = start(trap, zombie='start = ["e"]').end_round()
    assert (game.score, game.living.hero().xp, game.zombie.place()) == ((3, 0), 0, "g")


def test_the_fallen_hero_is_back_at_once_with_xp_and_nothing_else():
    game = start(
        TRAIT + 'bystanders = ["b"]',
        zombie=NEXT_DOOR + 'bases = ["f", "g"]',
        scout=STRONG,
        ghoul="xp = 8",
        changes=ZOMBIES_FIRST,
    )
    game.do("gain trait").do(game.offers("rescue")[0]).do("end")
    xp = game.zombie.hero().xp
    game.do("duel b", 6).do("decline").do("decline").do("decline")
    assert (game.decision, game.side, game.options) == (Decision.BASE, "zombie", ["f", "g"])
    hero = game.do("f").zombie.hero()
    assert (game.zombie.place(), hero.health, hero.hunger, hero.xp) == ("f", 3, 0, xp)
    assert (game.zombie.traits(), game.zombie.companion()) == ([], None)


def test_a_fallen_living_hero_loses_all_power():
    game = start(living='start = ["f"]', ghoul=STRONG, changes=ZOMBIES_FIRST).do("duel f", 6, 0)
    assert (game.living.place(), game.living.hero().power, game.score) == ("a", 0, (0, 3))


def test_the_activation_token_stays_as_it_was():
    parts = {"zombie": NEXT_DOOR, "scout": STRONG}
    game = start(**parts).do("duel b", 6).do("end")
    assert (game.round, game.side) == (1, "zombie")
    game = start(**parts, changes=ZOMBIES_FIRST).do("end").do("duel b", 6).do("end")
    assert game.round == 2


def test_spare_hits_do_not_follow_a_hero_who_comes_back_in_the_same_zone():
    game = start(living='start = ["g"]', scout=STRONG).do("duel g", 8)
    assert (game.zombie.hero().health, game.score) == (3, (3, 0))


def test_a_hero_who_starves_gives_the_enemy_nothing():
    game = start(zombie=NEXT_DOOR, ghoul="hunger = 3\nhealth = 1").do("end").do("end")
    assert (game.zombie.place(), game.score, game.living.hero().xp) == ("g", (0, 0), 0)


def test_devouring_a_hero_sates_only_if_it_destroys():
    parts = {"living": 'start = ["g"]', "ghoul": "hunger = 2", "changes": ZOMBIES_FIRST}
    game = start(**parts).do("devour hero", 2, 0)
    assert (game.living.hero().health, game.zombie.hero().hunger) == (2, 3)
    game.do("devour hero", 4)
    assert (game.score, game.zombie.hero().hunger) == ((0, 3), 0)


def test_a_ravenous_hero_may_devour_but_not_attack():
    living = 'start = ["g"]\n' + minions(f="trooper = 1")
    game = start(living=living, ghoul="hunger = 3", changes=ZOMBIES_FIRST)
    assert game.options == ["end", "move f", "devour hero"]


def test_a_rules_attack_is_aimed_before_its_dice():
    blast = skill('when = "used"', "do = [{ attack = { dice = 2, accuracy = 4 } }]")
    game = start(
        living='start = ["f"]', zombie='start = ["f"]\n' + minions(f="walker = 2"), scout=blast
    )
    assert game.do("use Knack").options == ["minions", "heroes"]
    assert (game.do("heroes", 2).zombie.hero().health, game.minions) == (2, {"f": {"Walker": 2}})


def test_a_rule_that_eliminates_outright_gives_a_hero_one_wound():
    game = start(team_deck("living", "{ eliminate = 1 }"), living='start = ["g"]').do("use Ploy")
    assert (game.zombie.hero().health, game.score) == (2, (0, 0))


def test_a_hero_whom_enemies_ignore_cannot_be_attacked():
    hide = team_deck("living", '{ boost = { unseen = true }, lasts = "round" }')
    assert start(hide, zombie=NEXT_DOOR).do("end").offers("duel") == ["duel a"]
    assert start(hide, zombie=NEXT_DOOR).do("use Ploy").do("end").offers("duel") == []


def test_a_hero_can_be_pushed():
    game = start(
        team_deck("living", '{ push = "all" }'), living='start = ["d"]', zombie='start = ["d"]'
    )
    assert game.do("use Ploy").do("e").zombie.place() == "e"


def test_eternal_death_sends_in_another_hero_with_the_same_xp():
    frail = "health = 1\nxp = 9"
    game = start(zombie=NEXT_DOOR, ghoul=frail, reserve=2, changes=ETERNAL).do("duel b", 2)
    assert (game.side, game.options) == ("zombie", ["fiend", "wight"])
    hero = game.do("wight").zombie.hero()
    assert (game.zombie.names.heroes[hero.character], hero.xp, hero.health) == ("wight", 9, 3)
    assert (game.zombie.place(), game.do("end").side, hero.actions) == ("g", "zombie", 4)


def test_under_eternal_death_nobody_plays_twice_while_another_is_left():
    frail = {"ghoul": "health = 1", "fiend": "health = 1"}
    game = start(living='start = ["g"]', reserve=1, changes=ETERNAL, scout="xp = 7", **frail)
    names = game.zombie.names.heroes
    seen = [names[game.do("duel g", 2).zombie.hero().character] for _ in range(2)]
    assert seen == ["fiend", "fiend"]
