"""Heroes' effects in plain runs, on a mission whose every team has a known chance."""

import itertools
from statistics import fmean

import pytest

import zsim
from tests.samples import chance_of, luck, write

FACES = {"ace": 2, "bob": 5, "cy": 6, "dud": None}
TEAMS = list(itertools.combinations(FACES, 2))


def rate(holding=(), lacking=()):
    teams = [team for team in TEAMS if {*holding} <= {*team} and not {*lacking} & {*team}]
    return fmean(chance_of(FACES[hero] for hero in team) for team in teams)


@pytest.fixture(params=["random", "all"])
def results(request, tmp_path):
    write(tmp_path, luck(FACES))
    plan = f'format = 1\nmissions = "mission.toml"\nlineups = "{request.param}"'
    file = write(tmp_path, plan, "plan.toml")
    return zsim.experiment(file, players=2, policy="idle", games=6000, out=tmp_path / "out")


def test_effects_and_synergies(results):
    effects, pairs = results.hero_effects().to_dicts(), results.synergies().to_dicts()
    assert [row["hero"] for row in effects] == list(FACES)
    for row in effects:
        exact = rate([row["hero"]]) - rate([], [row["hero"]])
        assert row["effect"] == pytest.approx(exact, abs=0.04)
    assert len(pairs) == len(TEAMS)
    for row in pairs:
        a, b = row["heroes"]
        exact = rate([a, b]) - rate([a], [b]) - rate([b], [a]) + rate([], [a, b])
        assert row["ci_low"] <= exact <= row["ci_high"]


@pytest.mark.parametrize("options", [{"heroes": "ace,bob"}, {"players": 4}])
def test_one_team_shows_no_effects(options, tmp_path):
    mission = write(tmp_path, luck(FACES))
    results = zsim.run(mission, policy="idle", games=50, out=tmp_path / "out", **options)
    assert results.hero_effects().is_empty()
    assert results.synergies().is_empty()
    with pytest.raises(zsim.InputError, match="no cell 1"):
        results.hero_effects(1)
