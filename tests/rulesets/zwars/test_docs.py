"""The page on Z Wars: its examples work, its tables leave nothing out, and its figures hold."""

import re
import shlex
from math import sqrt

import numpy as np
import pytest
from click.testing import CliRunner

import zsim
from tests.content.drafts import write
from tests.content.test_docs import DOCS, check_settings, examples, has_a_row, row, unnamed_keys
from tests.rulesets.zwars.harness import played, prepared
from zsim.cli import main
from zsim.content.missions import open_mission
from zsim.policy import zwars as policy_api
from zsim.rulesets.zwars.layout.words import Outcome
from zsim.rulesets.zwars.prepare import prepare
from zsim.rulesets.zwars.schema import mission
from zsim.rulesets.zwars.tables import own_columns

PAGE = (DOCS / "z-wars.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^#+ ([^\n]*)\n(.*?)(?=^#|\Z)", PAGE, re.DOTALL | re.MULTILINE))
LANGUAGE = dict(re.findall(r"^\| (\w+) \|[^\n]*\n\|-(.*?)\n\n", SECTIONS["Cards"], re.S | re.M))
"""Each table of words, by its heading."""
PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
STYLES = ("weapons-first", "armor-first", "economy", "raider")
GAMES = 20_000
FEW_GAMES = 900


@pytest.mark.parametrize(
    ("kind", "heading"),
    [("card", "Key"), *((k, k.title()) for k in ("stat", "effect", "event", "condition"))],
)
def test_the_table_of_each_kind_of_word_has_those_words_and_no_others(kind, heading):
    words = {entry["word"] for entry in zsim.list_words() if entry["kind"] == f"Z Wars {kind}"}
    firsts = " ".join(re.findall(r"^\| ([^|]*)", LANGUAGE[heading], re.MULTILINE))
    assert set(re.findall(r"`(\w+)`", firsts)) == words != set()


def test_no_key_is_missing():
    models = (mission.Mission, mission.Costs, mission.UpgradeCost, mission.Decks, mission.Character)
    assert unnamed_keys(PAGE, *models) == set()


def test_the_table_of_settings_is_the_boxs():
    check_settings(PAGE, "z-wars", mission.Settings.model_fields)


def test_no_column_is_missing():
    named = " ".join(line.split("|")[2] for line in re.findall(r"^\|.*", SECTIONS["Results"], re.M))
    columns = {column for table in own_columns().values() for column in table}
    assert set(re.findall(r"`(\w+)`", named)) == columns


def test_each_policy_has_a_row_and_each_helper_named_exists():
    names = [each["name"] for each in zsim.list_policies() if each["rules"] == "zwars"]
    assert len(names) == 9
    assert all(has_a_row(name, SECTIONS["Policies"]) for name in names)
    helpers = re.findall(r"`(\w+)`", SECTIONS["Writing your own"].partition("| Helper")[2])
    assert set() < set(helpers) <= set(policy_api.__all__)


def test_the_sample_mission_loads_and_its_cards_are_used(tmp_path):
    (sample,) = examples(PAGE)
    path = write(tmp_path, sample)
    assert prepare(open_mission(path)).notices == ()
    cards = zsim.run(path, games=300, jobs=1, out=tmp_path / "out").cards
    used = dict(cards.select("card", "used").rows())
    assert all(used[name] for name in ("Warlord", "Decoy", "Hard lessons", "Supply Drop"))


@pytest.mark.parametrize("option", re.findall(r"^\| `--set '?(.*?)'?` ", PAGE, re.MULTILINE))
def test_each_sample_override_applies(option):
    assert prepared([option]).content != prepared().content


def test_the_sample_policy_beats_random(tmp_path):
    (sample,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    seats = f"{write(tmp_path, sample, 'spender.py')}:random"
    results = zsim.run("z-wars", policy=seats, games=300, jobs=1, out=tmp_path / "out")
    assert results.summary["ci_low"].item() > 0.5


@pytest.mark.parametrize("line", re.findall(r"^zsim ((?:odds|map|balance) .*)", PAGE, re.MULTILINE))
def test_a_sample_command_runs(tmp_path, line):
    words = shlex.split(line)
    if words[0] == "balance":
        words += ["--games", "300", "--jobs", "1", "--out", str(tmp_path / "out")]
    assert CliRunner().invoke(main, words, catch_exceptions=False).exit_code == 0


def stated(label, seats):
    """The first number of a cell of the figures."""
    return float(row(PAGE, label)[seats - 1].split()[0])


def is_near(share, percent, games):
    """Within four standard errors, and the page's rounding."""
    rate = percent / 100
    return abs(share - rate) <= 4 * sqrt(rate * (1 - rate) / games) + 0.0005


def stale_rows(results, seats):
    shares = {side.title(): rate for side, rate in results.by_side["side", "win_rate"].rows()}
    shares |= {
        f"Who moves {PLACES[n - 1]}": r for n, r in results.by_order["place", "win_rate"].rows()
    }
    shares |= dict(results.deciders["decided_by", "win_rate"].rows())
    shares["Nobody: stalemate"] = results.outcomes.filter(outcome="stalemate")["share"].item()
    assert len(shares) == 2 * seats + 5
    stale = {
        label for label, share in shares.items() if not is_near(share, stated(label, seats), GAMES)
    }
    rounds, label = results.games["rounds"], "Rounds, on average"
    is_fresh = abs(rounds.mean() - stated(label, seats)) <= 4 * rounds.std() / sqrt(GAMES) + 0.005
    return stale if is_fresh else stale | {label}


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_shares_under_equal_policies_are_those_of_today(tmp_path, seats):
    results = zsim.run(
        "z-wars", players=seats, games=GAMES, lean=True, jobs=1, out=tmp_path / "out"
    )
    assert stale_rows(results, seats) == set()


@pytest.mark.parametrize(
    ("change", "label"),
    [
        ("supers.resource-master.cost.gear=3", "Rounds, on average"),
        ("supers.resource-master.cost.gear=9", "Resource Master"),
    ],
)
def test_a_change_to_one_cost_would_make_them_stale(tmp_path, change, label):
    results = zsim.run("z-wars", set=[change], games=GAMES, lean=True, jobs=1, out=tmp_path / "out")
    assert label in stale_rows(results, 2)


@pytest.mark.parametrize("policies", ["veteran:novice", "novice:random"])
@pytest.mark.parametrize("seats", range(2, 7))
def test_the_ladder_is_that_of_today(seats, policies):
    lowest, highest = map(float, row(PAGE, f"`{policies}`")[seats - 1].split(" to "))
    games = played(prepared(seats=seats), *policies.split(":"), games=FEW_GAMES).games
    assert is_near(np.mean(games.winner == 0), (lowest + highest) / 2, FEW_GAMES)


@pytest.mark.parametrize("style", STYLES)
def test_the_styles_scores_are_those_of_today(style):
    section, count = SECTIONS["Build styles"], 3000
    others = re.findall(r"`([\w-]+)`", " ".join(row(section, "Style")))
    (cells,) = re.findall(rf"^\| `{style}` \|(.*)\|", section, re.MULTILINE)
    *scores, among = (cell.strip() for cell in cells.split("|"))
    for other, score in zip(others, scores, strict=True):
        if other != style:
            outcomes = played(prepared(), style, other, games=count).games.outcome
            edge = np.mean(outcomes == Outcome.WON) - np.mean(outcomes == Outcome.LOST)
            assert is_near((1 + edge) / 2, float(score), count), other
    winners = played(prepared(seats=4), *STYLES, games=count).games.winner
    assert is_near(np.mean(winners == STYLES.index(style)), float(among), count)
