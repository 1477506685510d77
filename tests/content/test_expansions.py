"""Boxes that serve either Marvel mode, and that add their cards to the decks."""

import json

import pytest

import zsim
from tests.content.drafts import ESCAPE, SHOP, write
from zsim.content.missions import open_mission, stored_mission
from zsim.errors import InputError
from zsim.kernel.native.records import storage
from zsim.rulesets import ruleset

AVENGERS = {"Captain America", "Iron Man", "Hulk", "Wasp", "Deadpool", "Captain Marvel"}
X_MEN = {"Wolverine", "Mystique", "Magneto", "Storm", "Colossus", "Rogue"}
DEAD_X_MEN = {"Juggernaut", "Psylocke", "Dark Phoenix", "Cyclops", "Sabretooth", "Iceman"}
LIVING_SIX = {"Venom", "Mysterio", "Black Cat", "Kraven", "Scorpion", "Sandman"}
DEAD_SIX = {"Green Goblin", "Lizard", "Vulture", "Electro", "Doctor Octopus", "Rhino"}
DEFENDERS = {"Spider-Man", "Thor", "Black Panther", "Doctor Strange", "Scarlet Witch", "Ms. Marvel"}
SIX = 'include = ["sinister-six"]\n'
OWN_BOX = """
format = 1
name = "Night Shift"
rules = "zombie"

[heroes.ghoul]
like = "hulk"
name = "Ghoul"

[super_heroes.warden]
toughness = 2

[add_to_decks]
super_heroes = ["warden"]
spawn = [{ name = "Patrol", enemy = "guard", amount = 1, count = 3 }]
"""


def mission(folder, rules, top=""):
    return write(folder, f'format = 1\nrules = "{rules}"\n{top}\n{SHOP}\n{ESCAPE}')


def load(folder, rules, top="", sets=()):
    return ruleset(rules).prepare(open_mission(mission(folder, rules, top), sets), 1)


def refusal(*args, **options):
    with pytest.raises(InputError) as caught:
        load(*args, **options)
    return str(caught.value)


def elites(prepared):
    """Those in the deck of Zombie Heroes or Super Heroes."""
    counts = prepared.scenario.elite_deck.count
    return {name for kind, name in enumerate(prepared.names.enemies) if counts[kind]}


@pytest.mark.parametrize(
    ("rules", "box", "heroes", "enemies"),
    [
        ("hero", "sinister-six", LIVING_SIX, DEAD_SIX),
        ("zombie", "sinister-six", DEAD_SIX, LIVING_SIX),
        ("hero", "marvel-zombies", set(), AVENGERS),
        ("zombie", "x-men-resistance", DEAD_X_MEN, X_MEN),
    ],
)
def test_a_box_brings_its_content_for_the_missions_mode(tmp_path, rules, box, heroes, enemies):
    plain, more = load(tmp_path, rules), load(tmp_path, rules, f'include = ["{box}"]')
    assert (more.roster, elites(more)) == (plain.roster, elites(plain) | enemies)
    if heroes:
        assert set(load(tmp_path, rules, f'include = "{box}"\nroster = "{box}"').roster) == heroes


@pytest.mark.parametrize(
    ("rules", "box"), [("hero", "x-men-resistance"), ("zombie", "marvel-zombies")]
)
def test_including_the_core_box_or_a_box_twice_adds_nothing(tmp_path, rules, box):
    once = load(tmp_path, rules, SIX)
    again = load(tmp_path, rules, f'include = ["{box}", "sinister-six", "Sinister Six"]')
    assert storage(again.scenario).tobytes() == storage(once.scenario).tobytes()


@pytest.mark.parametrize("rules", ["hero", "zombie"])
def test_a_box_shuffles_its_two_bystanders_in(tmp_path, rules):
    plain, more = load(tmp_path, rules), load(tmp_path, rules, SIX)
    assert (plain.scenario.bystander_deck.size, more.scenario.bystander_deck.size) == (14, 16)


def test_a_roster_and_a_deck_mix_boxes_and_names(tmp_path):
    top = 'roster = ["Clash of the Sinister Six", "hulk", "rhino"]\n'
    top += 'decks.super_heroes = ["thor", "sinister-six"]\n'
    prepared = load(tmp_path, "zombie", SIX + top)
    assert sorted(prepared.roster) == sorted({*DEAD_SIX, "Hulk"})
    assert elites(prepared) == {"Thor", *LIVING_SIX}


def test_an_override_includes_a_box_and_chooses_the_deck_by_box(tmp_path):
    both = load(tmp_path, "zombie", sets=["include=sinister-six"])
    assert elites(both) == DEFENDERS | LIVING_SIX
    core = load(tmp_path, "zombie", SIX, ['decks.super_heroes=["marvel-zombies"]'])
    assert elites(core) == DEFENDERS


def test_setup_removes_a_card_that_a_box_added(tmp_path):
    prepared = load(tmp_path, "hero", SIX + 'setup.remove = ["rhino", "Gwen Stacy"]')
    assert "Rhino" not in elites(prepared)
    assert "Gwen Stacy" not in prepared.names.bystanders


def test_a_box_of_ones_own_adds_to_the_decks_and_goes_by_either_name(tmp_path):
    write(tmp_path, OWN_BOX, "night.toml")
    added = load(tmp_path, "zombie", 'include = ["night.toml"]')
    assert (elites(added), added.scenario.spawn_deck.size) == ({*DEFENDERS, "warden"}, 42 + 3)
    top = 'include = ["night.toml"]\nroster = ["Night Shift"]\ndecks.super_heroes = ["night"]'
    alone = load(tmp_path, "zombie", top)
    assert (alone.roster, elites(alone)) == (("Ghoul",), {"warden"})


def test_a_mission_adds_to_a_deck_that_it_has_replaced_and_no_name_twice(tmp_path):
    top = 'add_to_decks.super_heroes = ["thor", "Spider-Man"]\ndecks.super_heroes = ["spider-man"]'
    assert elites(load(tmp_path, "zombie", top)) == {"Thor", "Spider-Man"}


def test_one_missions_additions_never_reach_the_next(tmp_path):
    load(tmp_path, "zombie", SIX + 'add_to_decks.spawn = [{ enemy = "guard", amount = 1 }]')
    plain = load(tmp_path, "zombie")
    assert (elites(plain), plain.scenario.spawn_deck.size) == (DEFENDERS, 42)


@pytest.mark.parametrize(
    ("rules", "top", "expected"),
    [
        ("zombie", 'roster = ["sinister-six"]', 'with include = ["sinister-six"]'),
        ("zombie", 'decks.super_heroes = ["sinister-six"]', 'with include = ["sinister-six"]'),
        ("zombie", 'include = ["sinister-sx"]', "Did you mean 'sinister-six'?"),
        ("plague", SIX, '"hero" or "zombie" or "versus", and the mission has rules = "plague"'),
        ("hero", 'include = "marvel-zombies"\nroster = "marvel-zombies"', "has no heroes"),
        ("zombie", 'add_to_decks.super_heroes = ["thro"]', "shop.toml"),
        ("zombie", 'add_to_decks.super_heroes = ["thro"]', "Did you mean 'Thor'?"),
        ("zombie", 'add_to_decks.zombie_heroes = ["thor"]', "shop.toml"),
        ("zombie", 'add_to_decks.trait = [{ name = "T" }]', "Did you mean 'traits'?"),
        ("zombie", 'add_to_decks = ["thor"]', "add_to_decks"),
        ("zombie", 'add_to_deck.super_heroes = ["thor"]', "Did you mean 'add_to_decks'?"),
    ],
)
def test_bad_uses_of_a_box(tmp_path, rules, top, expected):
    assert expected in refusal(tmp_path, rules, top)


def test_a_fault_in_an_added_card_is_laid_at_its_box(tmp_path):
    write(tmp_path, OWN_BOX.replace('"guard"', '"gaurd"'), "night.toml")
    message = refusal(tmp_path, "zombie", 'include = ["night.toml"]')
    assert "night.toml: decks.spawn.patrol.enemy" in message
    assert "Did you mean 'guard'?" in message


@pytest.mark.parametrize("rules", ["hero", "zombie"])
def test_content_stored_with_all_the_boxes_packs_to_the_same_bytes(tmp_path, rules):
    boxes = ["x-men-resistance", "sinister-six"]
    prepared = load(tmp_path, rules, f"include = {[*boxes, 'marvel-zombies']}\nroster = {boxes}")
    stored = stored_mission(json.loads(json.dumps(prepared.content)))
    again = ruleset(rules).prepare(stored, 1)
    assert storage(again.scenario).tobytes() == storage(prepared.scenario).tobytes()


def test_a_run_with_boxes_replays_once_its_files_are_gone(tmp_path):
    box = write(tmp_path, OWN_BOX, "night.toml")
    top = 'include = ["sinister-six", "night.toml"]\nroster = ["sinister-six", "night"]\n'
    top += 'decks.super_heroes = ["sinister-six", "night"]\nspawn_points = [{ zone = "c" }]'
    path = mission(tmp_path, "zombie", top)
    results = zsim.run(path, policy="random", games=8, jobs=1, out=tmp_path / "out")
    box.unlink()
    path.unlink()
    for row in results.games.to_dicts():
        story = zsim.replay(results.out, row["game"], row["cell"])
        assert {key: story[key] for key in row} == row
