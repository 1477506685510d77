"""The JSON Schema accepts what zsim accepts, and marks the usual slips."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import zsim
from tests.content.starts import OPTIONS, ROOT, switched_on, template
from zsim.content.boxes import BOXES, BUNDLED
from zsim.content.drafts import SCHEMA
from zsim.content.json_schema import meanings
from zsim.content.model import Model
from zsim.content.reading import strict_toml
from zsim.rulesets import NAMES

PUBLISHED = json.loads(SCHEMA.read_text(encoding="utf-8"))
# The `anyOf` at the root passes every file, and would only slow these tests.
VALIDATOR = Draft7Validator({key: value for key, value in PUBLISHED.items() if key != "anyOf"})
FILES = [
    *(path for rules in NAMES for path in (BUNDLED / rules).glob("*.toml")),
    *(path for path in BOXES.rglob("*.toml") if path.name != "cores.toml"),
    *(ROOT / "experiments" / "small").rglob("*.toml"),
    *(ROOT / "tests" / "cases").glob("*.toml"),
]
PAGES = {
    "missions": "hero",
    "boards": "hero",
    "rule-language": "hero",
    "marvel-boxes": "zombie",
    "zombie-mode": "zombie",
    "team-vs-team": "versus",
    "black-plague": "plague",
    "z-wars": "zwars",
}
RULE = '[[special_rules]]\nname = "x"\n'
USED = f'{RULE}when = "used"\nlimit = "turn"\n'


def faults(text, validator=VALIDATOR):
    errors = validator.iter_errors(tomllib.loads(strict_toml(text)))
    return [".".join(map(str, error.absolute_path)) for error in errors]


def with_more(rules, more):
    """The template, with keys added at its top or tables at its end."""
    text = template(rules)
    return f"{text}\n{more}" if more.startswith("[") else f"{more}\n{text}"


def check(folder, text):
    (folder / "m.toml").write_text(text, encoding="utf-8")
    return zsim.check(folder / "m.toml", players=2)


def test_the_published_file_is_up_to_date():
    is_fresh = zsim.mission_schema() == PUBLISHED
    assert is_fresh, "Run: zsim schema --out missions/mission.schema.json --force"


def test_it_is_draft_7_with_nothing_beside_a_reference():
    Draft7Validator.check_schema(PUBLISHED)
    assert not re.search(r'"\$ref": "[^"]*",|, "\$ref"', json.dumps(PUBLISHED))


def test_what_offers_keys_to_editors_passes_any_file():
    whole = Draft7Validator(PUBLISHED)
    assert faults(template("plague"), whole) == []
    assert faults(with_more("plague", 'minutes = "ten"'), whole) == ["minutes"]


@pytest.mark.parametrize("path", sorted(FILES), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_each_mission_and_box_of_the_project_passes(path):
    assert faults(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("rules", NAMES)
def test_each_template_passes_with_and_without_its_options(rules):
    assert faults(template(rules)) == []
    assert faults(switched_on(template(rules), *OPTIONS[rules])) == []


@pytest.mark.parametrize("page", PAGES)
def test_each_example_of_the_manual_passes(page):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        rules = "plague" if "vaults" in example else PAGES[page]
        rules = "zombie" if "devour" in example else rules
        top = "" if example.startswith("format") else f'format = 1\nrules = "{rules}"\n'
        top += '[board]\nstart = "a"\n' if example.startswith("[[board.") else ""
        assert faults(top + example) == [], example


@pytest.mark.parametrize(
    ("rules", "more"),
    [
        ("hero", 'difficulty = "Very_Hard"\nsource = "Printed"\ninclude = "sinister-six"'),
        ("hero", 'roster = "x-men-resistance"'),
        ("hero", '[heroes.storm]\nlike = "storm"\nattack.dice = 3\n[heroes.b]\nlike = "rogue"'),
        ("hero", "[enemy_types.Walker]\nactions = 2"),
        ("hero", '[objects.sign]\nlike = "avengers-sign"'),
        ("hero", '[decks]\nTraits = []\nzombie_heroes = "iceman"'),
        ("hero", '[add_to_decks]\nspawn = { kind = "Extra Activation", enemy = "walker" }'),
        ("hero", '[[spawn_points]]\nzone = "k"\ncolour = " Blue"\nplayers = [2, "5+"]'),
        ("hero", '[[enemies]]\nzone = "k"\nJuggernaut = 1\nplayers = []'),
        ("hero", '[[adjust]]\nplayers = "1\u20132"\nset.figures.brute = 8'),
        ("hero", '[[rules]]\nwhen = "End Phase"\ndo = { gain_xp = [1, 2, 3, 4] }'),
        ("hero", f"{RULE}if = {{ near = 1, on_board = true }}\nmodify.reroll = true"),
        ("hero", f"{USED}roll = [1, 2]\ntarget.range = 2\ndo = [{{ eliminate = 1, on = 1 }}]"),
        ("hero", f'{RULE}when.round = 2\ndo.place_bystander = "Objective"\ndo.at = "k"'),
        ("zombie", "[settings.Devour]\ndice = 2"),
        ("zombie", f"{USED}do = [{{ devour = true }}, {{ devour.hits = 'hunger' }}]"),
        ("plague", '[heroes.a]\nequipment = "Axe"\n[heroes.b]'),
        ("plague", '[decks]\nvault = [{ name = "Inferno", count = 2 }]'),
        ("versus", '[settings."team cards"]\nxp = 1\n[enemy_types.walker]\nactions = 2'),
        ("versus", f'{USED}side = "Zombie"\ndo = [{{ gain_hunger = 1 }}, {{ score = 1 }}]'),
        ("zwars", "[costs.Power-Card]\nfood = 1\n[costs.armor]\ngear = [1, 2]\nfood = 1"),
        ("zwars", '[supers.robo-buddy]\nlike = "robo-buddy"\ncount = 0'),
        ("zwars", f'{RULE}when = "Won Hunt"\ndo = {{ gain = 2 }}'),
    ],
)
def test_a_short_form_that_zsim_accepts_passes(tmp_path, rules, more):
    text = with_more(rules, more)
    check(tmp_path, text)
    assert faults(text) == []


@pytest.mark.parametrize("named", ["", 'rules = "HERO"'])
def test_hero_mode_may_go_unnamed_or_be_named_in_capitals(tmp_path, named):
    text = template("hero").replace('rules = "hero"', named)
    text += '[[rules]]\nwhen = "setup"\ndo = [{ gain_power = 1 }]\n'
    check(tmp_path, text)
    assert not list(VALIDATOR.iter_errors(tomllib.loads(strict_toml(text) if named else text)))
    assert faults(text.replace("gain_power", "gain_hunger")) == ["special_rules.0.do.0"]


@pytest.mark.parametrize(
    ("rules", "more", "place"),
    [
        ("hero", "round_limt = 3", ""),
        ("hero", 'players = "four"', "players"),
        ("hero", "players = 7", "players"),
        ("hero", 'difficulty = "brutal"', "difficulty"),
        ("hero", "[settings.devour]\ndice = 2", ""),
        ("hero", '[[spawn_points]]\ncolour = "red"', "spawn_points.2"),
        ("hero", '[[spawn_points]]\nzone = "k"\nfixed = true', "spawn_points.2"),
        ("hero", '[[spawn_points]]\nzone = "k"\ncolour = "purple"', "spawn_points.2.colour"),
        ("hero", '[[spawn_points]]\nzone = "k"\nplayers = "five"', "spawn_points.2.players"),
        ("hero", '[[enemies]]\nzone = "k"\nwalker = "two"', "enemies.1.walker"),
        ("hero", '[heroes.a]\nlike = "storm"\nattack.accuracy = 7', "heroes.a.attack.accuracy"),
        ("hero", '[heroes.a]\nlike = "storm"\nhunger = 1', "heroes.a"),
        ("hero", '[[decks.spawn]]\nkind = "super_hero"', "decks.spawn.0.kind"),
        ("hero", '[[decks.spawn]]\nenemy = "walker"\namount = [1, 2]', "decks.spawn.0.amount"),
        ("hero", f'{RULE}when = "end_phaze"\ndo.heal = 1', "special_rules.0.when"),
        ("hero", f'{RULE}when = "ravenous"\ndo.heal = 1', "special_rules.0.when"),
        ("hero", f"{USED}do = [{{ heal = 1 }}, {{ gain_px = 1 }}]", "special_rules.0.do.1"),
        ("hero", f"{USED}do = [{{ win = false }}]", "special_rules.0.do.0.win"),
        ("hero", "[[adjust]]\nset.round_limit = 9", "adjust.0"),
        ("zombie", "[settings.devour]\ndie = 2", "settings.devour"),
        ("zombie", "[[goals]]\nrescue = 1", "goals.2"),
        ("plague", "[heroes.a]\nattack.dice = 1", "heroes.a"),
        ("plague", f'{RULE}when = "used"\nlimit = "attack"\ndo.heal = 1', "special_rules.0.limit"),
        ("versus", '[[goals]]\ntake = "all"', ""),
        ("versus", '[board.elevator]\nshafts = ["r", "u"]', "board"),
        ("versus", f'{USED}side = "dead"\ndo.heal = 1', "special_rules.0.side"),
        ("versus", f"{USED}do = [{{ noise = 1 }}]", "special_rules.0.do.0"),
        ("zwars", '[board]\nstart = "a"', ""),
        ("zwars", f"{RULE}do = [{{ heal = 1 }}]", "special_rules.0.do.0"),
    ],
)
def test_a_slip_that_zsim_refuses_is_marked_in_its_place(tmp_path, rules, more, place):
    text = with_more(rules, more)
    with pytest.raises(zsim.InputError):
        check(tmp_path, text)
    assert set(faults(text)) == {place}


def test_the_format_and_a_known_ruleset_are_needed():
    assert faults(template("hero").replace("format = 1", "")) == [""]
    assert faults(template("hero").replace("format = 1", "format = 2")) == ["format"]
    assert faults(template("zwars").replace('"zwars"', '"zwar"')) == ["rules"]


def test_a_box_that_names_no_ruleset_may_be_of_any():
    assert faults('format = 1\n[heroes.a]\nbody = "Axe"') == []
    assert faults('format = 1\n[heroes.a]\nbodie = "Axe"') == [""]


def followed(node):
    return PUBLISHED["definitions"][Path(node["$ref"]).name] if "$ref" in node else node


def test_each_key_is_described():
    tables = (table.get("properties", {}) for table in PUBLISHED["definitions"].values())
    bare = {key for keys in tables for key in keys if not followed(keys[key])["description"]}
    assert not bare, "Describe these in zsim/content/meanings.toml"


def test_each_description_is_of_a_key():
    zsim.mission_schema()  # which imports every model
    models, keys = [Model], {("Piece", "like")}
    keys |= {("Mission", key) for key in ("include", "adjust", "add_to_decks")}
    for model in models:
        models += model.__subclasses__()
        keys |= {(model.__name__, key) for key in model.known_keys()}
    assert {(name, key) for name, table in meanings().items() for key in table} - keys == set()
