"""What would go on for ever is refused, or ends in an outcome that the summary explains."""

import pytest
from click.testing import CliRunner

import zsim
from tests.rulesets.common.harness import street
from zsim.cli import main

EXPLANATION = "rules, cards or shortages set each other off past the limits of one round"
HORDES = {"hero": "walker", "zombie": "trooper", "plague": "walker"}
TWO_RULES = """
[[rules]]
name = "Ping"
when = "wound"
do = [{{ prevent_wound = true }}, {{ spawn = "{horde}" }}, {{ eliminate = 1 }}]
[[rules]]
name = "Pong"
when = "eliminated"
do = [{{ wound = 1 }}]
[[rules]]
name = "Serve"
when = "turn_start"
do = [{{ wound = 1 }}]
"""


def mission(tmp_path, rules, body, tables=""):
    top = f'format = 1\nrules = "{rules}"\nplayers = 1\ngoals = [{{ survive = 2 }}]\n'
    path = tmp_path / "endless.toml"
    path.write_text(f'{top}spawn_points = [{{ zone = "g" }}]\n{body}\n{street()}\n{tables}')
    return path


def assert_runs_away(tmp_path, mission, *options):
    out = tmp_path / "out"
    arguments = ["run", str(mission), "--games", "3", "--out", str(out), *options]
    shown = CliRunner().invoke(main, arguments)
    assert shown.exit_code == 0, shown.output
    assert set(zsim.load(out).games["outcome"]) == {"runaway"}
    assert "3 games of cell 0 ended as 'runaway'" in " ".join(shown.stderr.split())
    assert EXPLANATION in " ".join(shown.stderr.split())


@pytest.mark.parametrize("rules", HORDES)
def test_rules_that_trigger_each_other_for_ever(tmp_path, rules):
    assert_runs_away(tmp_path, mission(tmp_path, rules, "", TWO_RULES.format(horde=HORDES[rules])))


def test_rules_that_trigger_each_other_for_ever_in_team_vs_team(tmp_path):
    echo = '{ name = "Echo", when = "activated", do = [{ activate = "horde" }] }'
    assert_runs_away(tmp_path, "skirmish-in-the-park", "--set", f"special_rules=[{echo}]")


def test_an_upgrade_that_is_free_and_undoes_itself_in_z_wars(tmp_path):
    echo = '{ name = "Echo", when = "upgraded", do = [{ downgrade = 1 }] }'
    free = [f"--set=costs.{upgrade}={{}}" for upgrade in ("weapon", "armor", "speed")]
    assert_runs_away(tmp_path, "z-wars", "--policy=novice", f"--set=special_rules=[{echo}]", *free)


@pytest.mark.parametrize("rules", HORDES)
def test_a_shortage_that_feeds_itself(tmp_path, rules):
    """With no figure left, a spawn activates those on the board, which spawns again."""
    horde = HORDES[rules]
    body = f"""
    figures.{horde} = 1
    enemies = [{{ zone = "g", {horde} = 1 }}]
    special_rules = [{{ when = "activated", do = [{{ spawn = "{horde}" }}] }}]
    """
    assert_runs_away(tmp_path, mission(tmp_path, rules, body), "--policy", "idle")


@pytest.mark.parametrize(
    ("rules", "kind"), [("hero", "hidden_bystander"), ("plague", "double_spawn")]
)
def test_a_deck_of_only_hidden_bystanders_or_double_spawns(tmp_path, rules, kind):
    path = mission(tmp_path, rules, f'decks.spawn = [{{ kind = "{kind}", count = 9 }}]')
    with pytest.raises(zsim.InputError, match=r"decks\.spawn: .* without end\. Add .*another kind"):
        zsim.check(path)


def mostly(kind, count, others=1):
    rest = f'{{ enemy = "walker", amount = 0, count = {others} }}'
    return f'decks.spawn = [{{ kind = "{kind}", count = {count} }}, {rest}]'


@pytest.mark.parametrize(
    ("rules", "kind"), [("hero", "hidden_bystander"), ("plague", "double_spawn")]
)
def test_the_largest_deck_with_one_other_card(tmp_path, rules, kind):
    assert_runs_away(tmp_path, mission(tmp_path, rules, mostly(kind, 9999)), "--policy", "idle")


@pytest.mark.parametrize(("others", "is_noticed"), [(5, True), (6, False)])
def test_check_warns_once_half_the_deck_is_double_spawns(tmp_path, others, is_noticed):
    (checked,) = zsim.check(
        mission(tmp_path, "plague", mostly("double_spawn", 5, others)), players=1
    )
    assert any("5 of the 10 zombie cards" in each for each in checked["notices"]) == is_noticed
    assert any("Double Spawns" in each for each in checked["notices"]) == is_noticed
