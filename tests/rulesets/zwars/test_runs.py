"""Z Wars as a designer meets it: result tables, `--set`, files and replays."""

import polars as pl
import pytest

import zsim
from tests.content.drafts import write
from zsim.content.missions import open_mission, stored_mission
from zsim.kernel.native.records import storage
from zsim.rulesets.zwars.prepare import prepare

GAMES = 500
SHORT = "round_limit=5"  # too short to save up 99 of anything
HEAD = 'format = 1\nrules = "zwars"\n'


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    out = tmp_path_factory.mktemp("z-wars") / "out"
    return zsim.run("z-wars", players=3, policy="veteran:novice", games=GAMES, jobs=1, out=out)


@pytest.fixture
def run(tmp_path):
    def playing(*sets, mission="z-wars", **options):
        out = tmp_path / f"out-{len(list(tmp_path.iterdir()))}"
        return zsim.run(mission, set=sets, games=GAMES, out=out, **{"jobs": 1} | options)

    return playing


def card(results, name):
    return results.cards.row(by_predicate=pl.col("card") == name, named=True)


def test_the_winner_is_the_seat_with_two_trophies_and_a_super(results):
    games = results.games.drop_nulls("winner")
    seats = games.join(results.heroes, left_on=["game", "winner"], right_on=["game", "side"])
    assert len(seats) == len(games) > 0.9 * GAMES
    assert (seats["trophies"].min(), seats["supers"].min()) == (2, 1)
    assert (seats["winner_order"] == seats["turn_order"]).all()
    assert (games["won"] == (games["winner"] == "seat 1")).all()
    assert not {"Robo-Buddy", "Infinity Pack", None} & set(games["decided_by"])


def test_the_lineup_and_the_first_seat_are_those_of_the_heroes_table(results):
    seats = results.heroes.sort("game", "seat")
    lineups = seats.group_by("game", maintain_order=True).agg(pl.col("hero").str.join(","))
    assert lineups["hero"].to_list() == results.games["lineup"].to_list()
    assert seats.filter(turn_order=1)["side"].to_list() == results.games["first"].to_list()


def test_there_is_a_row_for_each_round_and_they_add_up_to_the_seats(results):
    assert len(results.rounds) == results.games["rounds"].sum()
    for column in ("upgrades", "cards_played", "hunts", "trophies", "raids"):
        assert results.rounds[column].sum() == results.heroes[column].sum() > 0


def test_danger_and_spawn_columns_are_null(results):
    assert results.games["max_danger"].null_count() == GAMES
    for column in ("danger", "spawned", "killed", "enemies", "toughness_in", "toughness_out"):
        assert results.rounds[column].null_count() == len(results.rounds)
    assert results.zones.is_empty()


def test_a_stalemate_has_no_winner_and_a_share_of_its_own(run):
    one_super = ("supers.*.count=0", "supers.resource-master.count=1")
    stuck = run(*one_super, policy="novice")
    games = stuck.games.filter(outcome="stalemate")
    assert len(games) > GAMES / 10
    assert games["winner"].null_count() == games["decided_by"].null_count() == len(games)
    assert stuck.outcomes.filter(outcome="stalemate")["share"].item() == len(games) / GAMES


def test_the_rows_are_the_same_for_any_number_of_jobs(run):
    assert run(jobs=1).heroes.equals(run(jobs=2).heroes)


@pytest.mark.parametrize("game", range(0, GAMES, 100))
def test_a_replay_tells_its_rows_game(results, game):
    row, story = results.games.row(game, named=True), zsim.replay(results.out, game)
    texts = [event["text"] for event in story["events"]]
    assert (story["outcome"], story["rounds"]) == (row["outcome"], row["rounds"])
    assert texts[-1].endswith(f"({row['winner']}) wins the Z Wars.")
    hunts = results.heroes.filter(game=game)["hunts"].sum()
    assert sum(text.endswith("fights a Super Zombie.") for text in texts) == hunts


def test_a_replay_shows_each_round_as_it_began_before_its_first_wave(run):
    story = zsim.replay(run("heroes.*.skills=[]", "settings.waves.rolls_with_few=20").out, 0)
    opening = story["boards"][0]["board"]
    assert (opening.count("Holds: nothing"), opening.count("Tracker: ")) == (2, 2)


def test_set_changes_a_cost(run):
    usual, dear = run(SHORT), run(SHORT, "costs.speed.food=99")
    assert card(usual, "Speed")["used"] > GAMES
    assert card(dear, "Speed")["used"] == 0
    assert dear.heroes["collected"].sum() < 0.8 * usual.heroes["collected"].sum()


def test_set_changes_the_cost_of_one_level(run):
    assert run(SHORT).heroes["weapon_level"].max() == 3
    assert run(SHORT, "costs.weapon.awesomantium.2=99").heroes["weapon_level"].max() == 1


def test_set_takes_out_changes_and_adds_power_cards(run):
    gift = 'decks.power.13={name="Gift", count=9, do={upgrade="weapon"}}'
    changed = run("decks.power.sabotage.count=0", gift)
    assert card(changed, "Sabotage")["drawn"] == 0
    assert card(changed, "Gift")["used"] > GAMES
    rich, usual = run("decks.power.supply-drop.do.1.gain=30"), run()
    assert rich.games["rounds"].mean() < usual.games["rounds"].mean() - 0.3


def test_set_changes_which_super_decides(run):
    assert run().games["decided_by"].mode().item() == "Resource Master"
    cheap = ("supers.robo-buddy.kind=trait", "supers.robo-buddy.cost={food=1}")
    changed = run(*cheap, "supers.robo-buddy.count=2", "supers.robo-buddy.needs={}")
    assert changed.games["decided_by"].mode().item() == "Robo-Buddy"


def test_a_cost_in_a_file_replaces_the_whole_of_ours_and_a_setting_only_its_key(tmp_path):
    body = "costs.weapon = { food = 2 }\nsettings.victory.trophies = 1"
    mission = prepare(open_mission(write(tmp_path, HEAD + body))).mission
    assert (mission.costs.weapon.food, mission.costs.weapon.hardware) == ([2], [0])
    assert (mission.settings.victory.trophies, mission.settings.victory.supers) == (1, 1)


def test_a_named_lineup_keeps_its_seats_and_a_stronger_character_wins_more(run):
    games = run("heroes.tinker.skills.1.modify.attack_dice=4", heroes="courier,tinker").games
    assert set(games["lineup"]) == {"Courier,Tinker"}
    assert (games["winner"] == "seat 2").mean() > 0.75


@pytest.mark.parametrize("seats", [2, 5])
def test_the_stored_content_packs_to_the_same_scenario(seats):
    first = prepare(open_mission("z-wars", ["costs.armor.gear=[1,2]"]), seats)
    again = prepare(stored_mission(first.content))
    assert storage(again.scenario).tobytes() == storage(first.scenario).tobytes()
