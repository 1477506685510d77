"""The manual's page agrees with the content, and with what the games give today."""

import tomllib

from tests.content.drafts import write
from tests.content.test_docs import DOCS, examples, row, unnamed_keys
from zsim.content.boxes import BOXES
from zsim.content.missions import open_mission
from zsim.rulesets.versus import schema
from zsim.rulesets.versus.prepare import prepare

PAGE = (DOCS / "team-vs-team.md").read_text("utf-8")


def box_file(name):
    return tomllib.loads((BOXES / "team-vs-team" / f"{name}.toml").read_text("utf-8"))


def test_the_sample_mission_loads(tmp_path):
    (sample,) = examples(PAGE)
    prepared = prepare(open_mission(write(tmp_path, sample)))
    assert (prepared.notices, prepared.scenario.sides[1].team_deck.size) == ((), 14)


def test_no_key_is_missing():
    assert unnamed_keys(PAGE, schema.Camp, schema.Decks) == {"source", "note"}


def test_the_table_of_settings_is_the_boxs():
    for name, group in box_file("settings")["settings"].items():
        for key in group.keys() - {"source", "note"}:
            _, default, _, grade = row(PAGE, f"`{name}.{key}`")
            assert (default, grade) == (str(group[key]).lower(), group["source"])


def test_the_table_of_team_cards_is_the_boxs():
    decks = box_file("team-cards")["decks"]
    for living, zombie in zip(decks["living_team"], decks["zombie_team"], strict=True):
        assert row(PAGE, living["name"])[1:3] == [zombie["name"], str(zombie["count"])]
        assert living["count"] == zombie["count"]
