"""`check` packs all that a run could, so that what passes it runs."""

import pytest

import zsim
from tests.rulesets.common.harness import drawn

HOUSE = drawn("\n+---+---+\n| a D r |\n+---+---+\n", rooms=["r"])
HEROES = """
heroes.ann = { health = 3, attack = { dice = 2, accuracy = 4 } }
heroes.bob = { like = "ann" }
heroes.cy = { like = "ann" }
"""


@pytest.fixture
def mission(tmp_path):
    def written(body, goal="{ survive = 1 }"):
        path = tmp_path / "trial.toml"
        path.write_text(f"format = 1\ngoals = [{goal}]\n{body}\n{HEROES}{HOUSE}")
        return path

    return written


def test_the_missions_own_count_must_fit_its_roster(mission):
    with pytest.raises(zsim.InputError, match="4 players are more than the roster's 3"):
        zsim.check(mission("players = 4"))


def test_counts_that_only_an_adjusted_roster_allows_are_checked(mission):
    body = 'roster = "ann"\nadjust = [{ players = "3+", set = { roster = ["ann", "bob", "cy"] } }]'
    assert zsim.check(mission(body))[0]["players"] == [1, 3]
    with pytest.raises(zsim.InputError, match="unknown zone 'x'"):
        zsim.check(mission(body + '\nspawn_points = [{ zone = "x", players = 3 }]'))


def test_a_hero_outside_the_roster_is_packed_at_each_count(mission):
    skill = '{ players = 3, when = "turn_start", do = [{ spawn = "dragon" }] }'
    path = mission(f'roster = ["ann", "bob"]\nheroes.dee = {{ like = "ann", skills = [{skill}] }}')
    (notice,) = [each for each in zsim.check(path)[0]["notices"] if "refuses" in each]
    assert notice.startswith("A run refuses lineups such as --heroes dee,cy,ann: ")
    with pytest.raises(zsim.InputError, match="unknown kind of enemy 'dragon'") as refusal:
        zsim.run(path, heroes="dee,cy,ann")
    assert notice.endswith(str(refusal.value))


def test_a_lineup_that_cannot_meet_a_goal_is_named(mission):
    body = """
    roster = ["dee", "ann", "bob", "cy"]
    decks = { spawn = [], traits = [], bystanders = [] }
    heroes.dee = { like = "ann", xp = 7 }
    """
    notices = zsim.check(mission(body, '{ danger = "yellow" }'))[0]["notices"]
    assert [each for each in notices if "such as --heroes ann:" in each and "0 XP" in each]


def test_a_sound_mission_has_no_lineup_refused(mission):
    assert not [
        each for each in zsim.check(mission('roster = "ann"'))[0]["notices"] if "ref" in each
    ]
