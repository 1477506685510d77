from collections import Counter

import polars as pl
import pytest

import zsim
from tests.runner.tampering import rewrite_part, rewritten_manifest
from tests.samples import SHOP, SIEGE, write

BUNDLED = [mission["slug"] for mission in zsim.list_missions()]
TWO_LEVELS = """
format = 1
enemies = [{ zone = "c", walker = 1 }]
bystanders = [{ zone = "c", card = "Senator Kelly", face_up = true }]
goals = [{ survive = 1 }]

[board]
start = "a"
stairs = [{ bottom = "a", top = ["upper:u"] }]
levels = [
  { name = "ground", map = "+---+---+\\n| a   c |\\n+---+---+" },
  { name = "upper", map = "+---+\\n| u |\\n+---+" },
]
"""


@pytest.fixture
def results(tmp_path):
    mission = write(tmp_path, SHOP)
    options = {"players": "1-2", "policy": "novice", "games": 6, "set": "round_limit=5"}
    results = zsim.run(mission, seed=7, out=tmp_path / "out", **options)
    mission.unlink()
    return results


def test_every_row_replays_from_the_folder_alone(results):
    for row in results.games.to_dicts():
        story = zsim.replay(results.out, row["game"], row["cell"])
        assert {key: story[key] for key in row} == row


@pytest.mark.parametrize("mission", BUNDLED)
def test_the_story_of_a_bundled_mission_agrees_with_its_rows(tmp_path, mission):
    results = zsim.run(mission, policy="random,veteran", games=2, out=tmp_path)
    for cell, game, rounds in results.games.select("cell", "game", "rounds").rows():
        story = zsim.replay(tmp_path, game, cell)
        kinds = Counter(event["kind"] for event in story["events"])
        assert (kinds["round"], kinds["over"]) == (rounds, 1)
        killed = results.rounds.filter(cell=cell, game=game)["killed"].sum()
        # The story tells of a hit that takes a hero's last Health as a kill too.
        heroes = results.heroes.filter(cell=cell, game=game).to_dicts()
        assert kinds["killed"] == killed + sum(hero.get("heroes_destroyed", 0) for hero in heroes)


def test_the_story_of_a_game_without_chance(tmp_path):
    out = zsim.run(write(tmp_path, SIEGE), policy="idle", games=1, out=tmp_path / "out").out
    story = zsim.replay(out, 0)
    told = [(event["round"], event["text"]) for event in story["events"]]
    assert (1, "Enemies move from c to b: 2 x Walker.") in told
    assert (3, "Enemies attack a for 2 Wounds.") in told
    assert (4, "scout is eliminated in a.") in told
    assert told[-1] == (4, "The heroes lose: eliminated.")
    assert [board["round"] for board in story["boards"]] == [1, 2, 3, 4]
    assert "@1 scout in a: health 1" in story["boards"][3]["board"]


def story_of(tmp_path, mission, policy, *changes):
    out = tmp_path / "out"
    zsim.run(write(tmp_path, mission), policy=policy, games=1, set=changes, out=out)
    return [event["text"] for event in zsim.replay(out, 0)["events"]]


def test_a_door_opens_before_its_building(tmp_path):
    texts = story_of(tmp_path, SHOP, "novice", "enemies=[]", "board.spawn_icons=[r]")
    assert "opens the door" in texts[texts.index("The building of r is opened.") - 1]


@pytest.mark.parametrize(("zone", "ending"), [("c", "in c."), ("upper:u", "a level with no hero.")])
def test_a_bystander_who_is_left_behind_is_told_from_one_who_is_attacked(tmp_path, zone, ending):
    texts = story_of(tmp_path, TWO_LEVELS, "idle", f"bystanders.1.zone={zone}")
    (fate,) = [text for text in texts if "is devoured" in text]
    assert fate.endswith(ending)


def test_a_hero_can_have_health_to_outlast_any_siege(tmp_path):
    texts = story_of(tmp_path, SIEGE, "idle", "heroes.scout.health=5000")
    assert "scout is wounded, and has 4999 health." in texts
    assert texts[-1] == "The heroes lose: round_limit."


@pytest.mark.parametrize(("table", "column"), [("games", "actions"), ("rounds", "wounds")])
def test_an_altered_row_is_refused(results, table, column):
    part = min((results.out / table).iterdir())
    altered = pl.col(column) + (pl.col("game") == 3)
    rewrite_part(part, pl.read_parquet(part.read_bytes()).with_columns(altered))
    with pytest.raises(zsim.InputError, match=f"{table}.{column} was"):
        zsim.replay(results.out, 3)
    assert zsim.replay(results.out, 2)["game"] == 2


def test_altered_content_is_refused(results):
    with rewritten_manifest(results.out) as manifest:
        manifest["cells"][0]["content"]["enemies"][0]["walker"] = 9
    with pytest.raises(zsim.InputError, match="does not play out"):
        zsim.replay(results.out, 0)


@pytest.mark.parametrize(("game", "cell", "remedy"), [(6, 0, "from 0 to 5"), (0, 2, "from 0 to 1")])
def test_a_game_that_was_not_played_is_refused(results, game, cell, remedy):
    with pytest.raises(zsim.InputError, match=remedy):
        zsim.replay(results.out, game, cell)
