import json

import pytest

import zsim
from tests.samples import SHOP, SIEGE, write


def test_the_rows_of_a_game_without_chance(tmp_path):
    results = zsim.run(write(tmp_path, SIEGE), policy="idle", games=3, out=tmp_path / "out")
    keys = ("game", "mission", "lineup", "won", "outcome", "rounds", "actions", "yellow_round")
    assert results.games.select(keys).rows() == [
        (game, "Siege", "scout", False, "eliminated", 4, 0, None) for game in range(3)
    ]
    rounds = results.rounds.filter(game=1).head(3)
    assert rounds.select("round", "spawned", "toughness_in", "enemies", "wounds").rows() == [
        (1, 1, 1, 3, 0),
        (2, 1, 1, 4, 0),
        (3, 1, 1, 5, 2),
    ]
    assert results.heroes.select("seat", "hero", "eliminated").rows() == [(1, "scout", True)] * 3
    assert results.zones.select("zone", "eliminations").rows() == [("a", 3), ("b", 0), ("c", 0)]
    assert results.summary.select("win_rate", "spawn_pressure").rows() == [(0, None)]
    assert results.pressure["net_growth"].head(3).to_list() == [1, 1, 1]


def test_spawn_pressure_agrees_with_a_count_game_by_game(tmp_path):
    results = zsim.run(write(tmp_path, SHOP), policy="novice", games=200, out=tmp_path / "out")
    rows = {(row["game"], row["round"]): row for row in results.rounds.to_dicts()}
    pairs = [(row, rows[game, n + 1]) for (game, n), row in rows.items() if (game, n + 1) in rows]
    brought = sum(row["toughness_in"] for row, _ in pairs)
    removed = sum(following["toughness_out"] for _, following in pairs)
    assert results.summary["spawn_pressure"][0] == pytest.approx(brought / removed)


def test_each_combination_is_a_cell(tmp_path):
    missions = [write(tmp_path, SHOP), write(tmp_path, SHOP.replace("Corner", "Pawn"), "b.toml")]
    options = {"players": range(1, 3), "policy": ["idle", "random"], "games": 2}
    results = zsim.run(missions, out=tmp_path / "out", **options)
    assert results.summary.select("mission", "policy", "players").rows() == [
        (mission, policy, players)
        for mission in ("Corner shop", "Pawn shop")
        for policy in ("idle", "random")
        for players in (1, 2)
    ]
    manifest = json.loads((tmp_path / "out" / "manifest.json").read_text())
    assert (manifest["format"], manifest["zsim_version"]) == (1, zsim.__version__)
    assert [cell["content"]["round_limit"] for cell in manifest["cells"]] == [8] * 8


def test_a_lineup_keeps_its_order(tmp_path):
    options = {"heroes": "Guard, SCOUT", "policy": "idle", "games": 2}
    results = zsim.run(write(tmp_path, SHOP), out=tmp_path / "out", **options)
    assert results.games["lineup"].to_list() == ["guard,scout"] * 2
    assert results.heroes["hero"].to_list() == ["guard", "scout"] * 2


def test_only_rules_that_were_in_play_can_have_failed_to_fire(tmp_path):
    rules = "".join(
        f'[[rules]]\nname = "{name}"\nwhen = {{ round = {number} }}\nplayers = "{players}"\n'
        'do = [{ gain_xp = 1, who = "all" }]\n'
        for name, number, players in [("Early", 1, "1-2"), ("Late", 50, "2")]
    )
    options = {"players": "1-2", "policy": "idle", "games": 2}
    results = zsim.run(write(tmp_path, SHOP + rules), out=tmp_path / "out", **options)
    assert results.unfired_rules.rows() == [(1, "Late")]


@pytest.mark.parametrize(
    "options", [{"games": 1.5}, {"games": True}, {"players": []}, {"policy": []}, {"seed": "x"}]
)
def test_python_values_of_the_wrong_kind_are_bad_input(tmp_path, options):
    with pytest.raises(zsim.InputError, match=f"--{next(iter(options))}"):
        zsim.run(write(tmp_path, SHOP), out=tmp_path / "out", **options)
