"""The manual's experiment and house rule do what it says."""

import re
from pathlib import Path

import polars as pl
import pytest

import zsim
from tests.cli.test_commands import command
from tests.content.test_docs import DOCS, examples
from tests.samples import write
from zsim.rulesets import ruleset


def example(page):
    (text,) = examples((DOCS / page).read_text(encoding="utf-8"))
    return text


def test_the_sample_experiment():
    results = zsim.experiment(write(Path(), example("experiments.md")), games=1)
    assert results.summary.height == 2 * 3 * 2 * 2 * 2


def test_the_house_rule_makes_two_heroes_medium_and_leaves_four_alone():
    original = (DOCS.parent / "missions" / "hero" / "ground-zero.toml").read_text(encoding="utf-8")
    fixed = write(Path(), original + example("balancing.md"))
    two, four = zsim.compare("ground-zero", fixed, players="2,4", games=600)["comparisons"]
    assert two["original"]["win_rate"] < 0.1
    assert 0.6 <= two["changed"]["win_rate"] < 0.85
    assert four["gained"] == four["lost"] == 0


def test_the_commands_for_competitive_games_run():
    pages = [(DOCS / page).read_text("utf-8") for page in ("competitive.md", "balancing.md")]
    text = (pages[0] + pages[1].partition("## Evening")[2]).replace("\\\n", "")
    lines = re.findall(r"(?:^|\| `)zsim ([^`\n]*)", text, re.MULTILINE)
    assert len(lines) > 10
    for line in lines:
        quick = re.sub(r"--(precision|games) \S+", "", line.replace("mine.py", "novice"))
        command(f"{quick} --games 1")


@pytest.mark.parametrize(("rules", "name"), [("versus", "results.md"), ("zwars", "z-wars.md")])
def test_each_column_of_a_competitive_game_is_described(rules, name):
    page = (DOCS / name).read_text("utf-8")
    columns = {name for table in ruleset(rules).own_columns().values() for name in table}
    assert not {name for name in columns if f"`{name.replace('zombie_', 'living_')}`" not in page}


def rows_of(page, width):
    lines = (DOCS / page).read_text(encoding="utf-8").splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    return [row for row in rows if len(row) == width][2:]


def test_the_validation_page_gives_the_win_rates_of_today():
    games = 300
    results = zsim.experiment(DOCS.parent / "experiments" / "validation.toml", games=games)
    rows = rows_of("validation.md", 7)
    assert len(rows) == results.difficulty.height
    for _, name, label, _, *stated, _ in rows:
        quest = results.difficulty.filter(mission=name).row(0, named=True)
        assert quest["difficulty"] == label.lower()
        for policy, percent in zip(("novice", "veteran"), stated, strict=True):
            rate = float(percent) / 100
            three_errors = 3 * (rate * (1 - rate) / games) ** 0.5
            assert quest[f"{policy}_win_rate"] == pytest.approx(rate, abs=three_errors + 0.005)


def test_the_validation_page_correlates_its_own_table():
    quests = pl.DataFrame(
        (
            (["Easy", "Medium", "Hard"].index(label), held == "Yes", float(novice), float(veteran))
            for _, _, label, held, novice, veteran, _ in rows_of("validation.md", 7)
        ),
        schema=["label", "held", "novice", "veteran"],
        orient="row",
    )
    groups = quests, quests.filter(held=False), quests.filter(held=True)
    for group, (_, *stated) in zip(groups, rows_of("validation.md", 3), strict=True):
        for policy, figure in zip(("novice", "veteran"), stated, strict=True):
            found = group.select(pl.corr("label", policy, method="spearman")).item()
            # The table is rounded, which ties some of the rates of `novice`.
            assert found == pytest.approx(float(figure), abs=0.04)


def test_the_figures_page_gives_the_win_rates_of_today():
    games = 200
    marvel = (each for each in zsim.list_missions() if each["rules"] in ("hero", "zombie"))
    slugs = {each["name"]: each["slug"] for each in marvel}
    stated = {row[0]: row[6] for row in rows_of("figures.md", 9) if row[0] in slugs}
    assert stated.keys() == slugs.keys()
    results = zsim.run(list(slugs.values()), players=4, games=games, lean=True)
    for name, measured in results.summary.select("mission", "win_rate").rows():
        rate = float(stated[name]) / 100
        three_errors = 3 * (rate * (1 - rate) / games) ** 0.5
        assert measured == pytest.approx(rate, abs=three_errors + 0.005), name
