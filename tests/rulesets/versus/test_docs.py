"""The manual's page agrees with the content, and with what the games give today."""

import tomllib

import pytest

import zsim
from tests.content.drafts import write
from tests.content.test_docs import DOCS, check_settings, examples, row, unnamed_keys
from zsim.content.boxes import BOXES
from zsim.content.missions import bundled_missions, open_mission
from zsim.rulesets.versus import schema
from zsim.rulesets.versus.prepare import prepare
from zsim.rulesets.zombie import schema as zombie_mode

GAMES = 2000
PAGE = (DOCS / "team-vs-team.md").read_text("utf-8")


def test_the_sample_mission_loads(tmp_path):
    (sample,) = examples(PAGE)
    prepared = prepare(open_mission(write(tmp_path, sample)))
    assert (prepared.notices, prepared.scenario.sides[1].team_deck.size) == ((), 14)


def test_no_key_is_missing():
    assert unnamed_keys(PAGE, schema.Camp, schema.Decks) == {"source", "note"}


def test_the_table_of_settings_is_the_boxs():
    fields = schema.Settings.model_fields
    own = {name: fields[name] for name in fields if name not in zombie_mode.Settings.model_fields}
    check_settings(PAGE, "team-vs-team", own)


def test_the_table_of_team_cards_is_the_boxs():
    decks = tomllib.loads((BOXES / "team-vs-team" / "team-cards.toml").read_text("utf-8"))["decks"]
    for living, zombie in zip(decks["living_team"], decks["zombie_team"], strict=True):
        assert row(PAGE, living["name"])[1:3] == [zombie["name"], str(zombie["count"])]
        assert living["count"] == zombie["count"]


@pytest.mark.parametrize("policy", ["veteran", "novice", "random"])
@pytest.mark.parametrize(
    "mission", [each for each in bundled_missions() if each.rules == "versus"], ids=lambda m: m.slug
)
def test_the_page_gives_the_shares_of_today(mission, policy, tmp_path):
    games = zsim.run(mission.slug, policy=policy, games=GAMES, out=tmp_path / "out").games
    winners = games["winner"].cast(str)
    wins = [winners == "living", winners == "zombie", winners == games["first"].cast(str)]
    _, _, living, zombie, _, first, _ = row(PAGE, mission.name, f"`{policy}`")
    stated = [float(share) / 100 for share in (living, zombie, first)]
    three_errors = 3 * 0.5 / GAMES**0.5
    assert [each.sum() / GAMES for each in wins] == pytest.approx(stated, abs=three_errors)
