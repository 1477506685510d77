"""The manual's examples load, and its tables leave no word out."""

import re
from pathlib import Path

import pytest

from tests.content.drafts import VAULT, load, write
from zsim.content.missions import open_mission
from zsim.rulesets.hero import catalogue
from zsim.rulesets.hero.prepare import prepare
from zsim.rulesets.hero.schema import box, mission

DOCS = Path(__file__).parents[2] / "docs"
MISSIONS = (DOCS / "missions.md").read_text(encoding="utf-8")
LANGUAGE = (DOCS / "rule-language.md").read_text(encoding="utf-8")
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


@pytest.mark.parametrize("example", examples(LANGUAGE), ids=lambda text: text[:40])
def test_each_example_of_the_rule_language_loads(tmp_path, example):
    prepared = load(tmp_path, FURNITURE + example, board=VAULT)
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


def test_no_word_is_missing():
    for entry in catalogue.words():
        page = MISSIONS if entry["kind"] == "goal" else LANGUAGE
        assert re.search(rf"^\| [^|]*`{entry['word']}`[^|]* \|", page, re.MULTILINE), entry


def test_no_key_is_missing():
    models = (mission.Mission, mission.SpawnPoint, mission.Objective, mission.BystanderPlace)
    models += (mission.Setup, mission.Token, box.Hero, box.Attack, box.EnemyType, box.Decks)
    keys = {key for model in models for key in model.known_keys()}
    assert {key for key in keys if not re.search(rf"`\[*{key}\b", MISSIONS)} == set()
