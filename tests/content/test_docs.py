"""The manual's examples load, and its tables leave no word out."""

import re
import tomllib
from pathlib import Path
from typing import get_args

import pytest

import zsim
from tests.content.drafts import VAULT, draft, load, write
from tests.rulesets.plague import facts
from zsim.content.board_schema import BoardSpec, VaultSpec
from zsim.content.boxes import BOXES, BY_KEY, MORE_CARDS
from zsim.content.missions import bundled_missions, open_mission
from zsim.rulesets.common.schema import effects, events, rules
from zsim.rulesets.common.schema import mission as common
from zsim.rulesets.common.schema.box import Copied, EnemyType
from zsim.rulesets.hero.prepare import prepare
from zsim.rulesets.hero.schema import box, mission
from zsim.rulesets.plague.prepare import prepare as prepare_quest
from zsim.rulesets.plague.schema import box as plague_box
from zsim.rulesets.plague.schema import equipment
from zsim.rulesets.plague.schema import mission as quest
from zsim.rulesets.zombie import schema as zombie
from zsim.rulesets.zombie.layout import reports
from zsim.rulesets.zombie.prepare import prepare as prepare_zombies

DOCS = Path(__file__).parents[2] / "docs"
MISSIONS, LANGUAGE, BOARDS, PLAGUE, QUESTS = (
    (DOCS / f"{page}.md").read_text(encoding="utf-8")
    for page in ("missions", "rule-language", "boards", "black-plague", "quests")
)
ZOMBIE_MODE, MARVEL_BOXES, MARVEL_MISSIONS = (
    (DOCS / f"{page}.md").read_text(encoding="utf-8")
    for page in ("zombie-mode", "marvel-boxes", "marvel-missions")
)
SECTIONS = dict(
    zip(
        [
            ("hero", "zombie", "plague"),
            ("hero", "zombie"),
            *((rules,) for rules in ("hero", "zombie", "versus", "plague")),
        ],
        re.split(
            r"\n## (?:Marvel Zombies|Hero Mode|Zombie Mode|Team vs Team|Black Plague)\n", LANGUAGE
        ),
        strict=True,
    )
)
"""Those of the rule language, by the games that have their words."""
RULE_PARTS = (rules.Cost, rules.Target, rules.Locks, effects.Strike, effects.Bite, events.Near)
FURNITURE = """
[[objectives]]
zone = "r"
colour = "blue"
[[spawn_points]]
zone = "c"
[[spawn_points]]
zone = "b"
colour = "blue"
[[bystanders]]
zone = "r"
objective = true
"""


def examples(page):
    return re.findall(r"```toml\n(.*?)```", page, re.DOTALL)


def load_zombies(folder, body="", **parts):
    text = draft(body, **parts).replace('rules = "hero"', 'rules = "zombie"')
    return prepare_zombies(open_mission(write(folder, text)))


@pytest.mark.parametrize(
    ("loader", "example"),
    [
        (load if "hero" in games else load_zombies, example)
        for games, section in SECTIONS.items()
        for example in examples(section)
    ],
    ids=lambda part: part[:40] if isinstance(part, str) else "",
)
def test_each_example_of_the_rule_language_loads(tmp_path, loader, example):
    prepared = loader(tmp_path, FURNITURE + example, board=VAULT)
    name = re.search(r'name = "(.*?)"', example)[1]
    assert any(name in rule for rule in prepared.names.rules)


def test_the_sample_mission_and_box_load(tmp_path):
    sample, own_box = (text for text in examples(MISSIONS) if text.startswith("format"))
    write(tmp_path, own_box, "my-box.toml")
    assert prepare(open_mission(write(tmp_path, sample))).notices == ()
    boxed = load(tmp_path, top='include = ["my-box.toml"]\nroster = ["my-box"]')
    assert boxed.names.heroes == ("Gambit", "Jubilee")


@pytest.mark.parametrize("option", re.findall(r"^\| `--set '?(.*?)'?` ", MISSIONS, re.MULTILINE))
def test_each_sample_override_applies(option):
    source = open_mission("longshot")
    assert prepare(open_mission("longshot", [option])).content != prepare(source).content


def has_a_row(word, page):
    return re.search(rf"^\| [^|]*`{word}`[^|]* \|", page, re.MULTILINE)


def unnamed_keys(page, *models):
    keys = {key for model in models for key in model.known_keys()}
    return {key for key in keys if not re.search(rf"`\[*{key}\b", page)}


def board_words():
    """Z Wars has a language and a page of its own."""
    return [entry for entry in zsim.list_words() if "zwars" not in entry["rules"]]


def test_each_word_has_a_row_in_the_section_of_the_games_that_have_it():
    for entry in board_words():
        games = [rules for rules in entry["rules"] if rules != "versus"] or ["versus"]
        page = MISSIONS if entry["kind"] == "goal" else SECTIONS[*games]
        assert has_a_row(entry["word"], page), entry


def test_the_marvel_words_that_team_vs_team_lacks_are_listed():
    marvel = (entry for entry in board_words() if {"hero", "zombie"} & set(entry["rules"]))
    lacking = {e["word"] for e in marvel if "versus" not in e["rules"] and e["kind"] != "goal"}
    assert set(re.findall(r"`(\w+)`", SECTIONS["versus",].partition("are refused")[2])) == lacking


def test_no_section_has_a_row_for_a_word_that_its_games_lack():
    words = board_words()
    for games, section in SECTIONS.items():
        known = {entry["word"] for entry in words if set(games) <= set(entry["rules"])}
        foreign = {entry["word"] for entry in words} - known
        assert [word for word in foreign if has_a_row(word, section)] == []


def test_no_key_of_a_rule_is_missing():
    assert unnamed_keys(LANGUAGE.replace("{ ", "`").replace(", ", "`"), *RULE_PARTS) == set()


def test_no_key_is_missing():
    models = (zombie.Mission, common.SpawnPoint, common.Objective, mission.BystanderPlace)
    models += (mission.Setup, common.Token, box.Hero, box.Attack, EnemyType, box.Decks)
    models += (box.BystanderCard, box.SpawnCard)
    plague_only = {key for key, owner in EnemyType.owners().items() if owner == ("plague",)}
    assert unnamed_keys(MISSIONS, *models) - rules.RULE_KEYS - {"if"} == plague_only
    assert all(f"`[{key}]`" in MISSIONS for key in (*BY_KEY, MORE_CARDS))
    for kinds in (box.SpawnWord, box.BystanderWord):
        for kind in get_args(get_args(kinds)[0]):
            assert re.search(rf"^\| [^|]*\b{kind}\b", MISSIONS, re.MULTILINE), kind
    assert unnamed_keys(BOARDS, BoardSpec, VaultSpec) <= {"source", "note", "colour"}


def test_no_key_of_black_plague_is_missing():
    models = (quest.Mission, quest.ItemPlace, plague_box.Survivor, plague_box.Decks)
    models += (EnemyType, plague_box.SpawnCard, equipment.Equipment, equipment.Shot)
    shared = {key for model in (common.Mission, Copied) for key in model.known_keys()}
    assert unnamed_keys(PLAGUE, *models) - shared == {"actions", "wounds", "abilities"}
    assert unnamed_keys(PLAGUE + MISSIONS + LANGUAGE, *models) == set()


def test_the_sample_quest_and_its_box_load(tmp_path):
    sample, own_box = examples(PLAGUE)
    path = write(tmp_path, sample)
    assert prepare_quest(open_mission(path)).notices == ()
    changes = {"include": str(write(tmp_path, own_box, "my-box.toml")), "roster": "my-box"}
    boxed = prepare_quest(open_mission(path, changes))
    assert (boxed.names.heroes, boxed.notices) == (("Greta",), ())


def row(page, *first):
    """The cells of the one table row that has all of these among its cells."""
    rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in page.splitlines())
    (found,) = (cells for cells in rows if set(first) <= set(cells))
    return found


def test_the_tables_of_weapons_and_survivors_are_the_boxs():
    for card, mode, (nearest, farthest), dice, accuracy, damage, _ in facts.ATTACKS:
        reach = f"{nearest}-{farthest}" if farthest else "0"
        assert row(PLAGUE, card, mode.title())[3:7] == [
            reach,
            f"{dice}",
            f"{accuracy}+",
            f"{damage}",
        ]
    for name, levels in facts.SKILLS.items():
        _, body, *cells = row(PLAGUE, name.title())
        assert name in facts.BODY_CARDS[body]
        assert cells == ["; ".join(s for s in level if s != facts.COMBAT) for level in levels]


def test_the_table_of_quests_is_the_boxs():
    for number, (slug, known) in enumerate(facts.QUESTS.items()):
        active = sum(":" not in point for point in known.spawns.split())
        figures = [number, f"`{slug}`", known.difficulty.title(), known.minutes or "", known.zones]
        assert row(QUESTS, f"`{slug}`")[:6] == [*map(str, figures), str(active)]


def check_settings(page, box, fields):
    """The page gives each of these groups' settings with the box's default and grade."""
    text = (BOXES / box / "settings.toml").read_text(encoding="utf-8")
    groups = tomllib.loads(text)["settings"]
    assert groups.keys() == fields.keys()
    for name, field in fields.items():
        for key in set(field.annotation.model_fields) - {"source", "note"}:
            _, default, _, grade = row(page, f"`{name}.{key}`")
            assert (default, grade) == (str(groups[name][key]).lower(), groups[name]["source"])


def test_the_table_of_settings_is_the_boxs():
    check_settings(ZOMBIE_MODE, "marvel-zombies", zombie.Settings.model_fields)


def test_the_sample_settings_change_only_what_they_give(tmp_path):
    (sample,) = examples(ZOMBIE_MODE)
    settings = load_zombies(tmp_path, sample).mission.settings
    assert (settings.devour.accuracy, settings.devour.dice, settings.ravenous.wounds) == (5, 1, 0)


def test_the_sample_shelf_has_thirteen_heroes_and_thirteen_enemies(tmp_path):
    (sample,) = examples(MARVEL_BOXES)
    changes = {"include": str(write(tmp_path, sample, "shelf.toml"))}
    prepared = prepare_zombies(open_mission("the-hunger", changes))
    assert len(prepared.roster) == len(prepared.mission.decks.super_heroes) == 13
    assert sum(card.count for card in prepared.mission.decks.traits) == 45 + 2


def test_the_tables_of_marvel_missions_have_each_with_its_label():
    sources = [source for source in bundled_missions() if source.rules in ("hero", "zombie")]
    assert len(sources) == 21
    for source in sources:
        data = source.document.data
        label = [data.get("difficulty", "").title(), str(data["minutes"])]
        assert row(MARVEL_MISSIONS, f"`{source.slug}`")[1:3] == label


def test_no_column_of_zombie_mode_is_missing():
    results = (DOCS / "results.md").read_text(encoding="utf-8")
    section = results.partition("### Zombie Mode's columns")[2].partition("###")[0]
    for rows in (reports.GameRows, reports.RoundRows, reports.HeroRows):
        assert all(has_a_row(column, section) for column in rows.__annotations__)


def test_the_readme_leads_to_every_page():
    readme = (DOCS.parent / "README.md").read_text("utf-8")
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize(
    "page",
    [
        DOCS.parent / "README.md",
        *sorted([*DOCS.parent.glob("[a-z]*/README.md"), *DOCS.glob("*.md")]),
    ],
    ids=lambda page: str(page.relative_to(DOCS.parent)),
)
def test_each_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.is_file(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            anchors = {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}
            assert anchor in anchors, f"{name}#{anchor}"
