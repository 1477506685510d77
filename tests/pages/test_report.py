"""What the report says, and how it behaves in a browser."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import zsim
from tests.cli.test_commands import command, document
from tests.samples import PARK, SHOP, luck, rows_of, tables, write
from tests.shown import FACES, RUDE, RUDE_HERO

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True}
EVERY_CLOSE_UP = {"survival", "danger_timeline", "pressure_by_spawn_point", "heat_map"}
CHARTS = {
    "shop": {"win_rate_by_players", "loss_causes", "pressure_by_players", "pressure_by_round"}
    | EVERY_CLOSE_UP,
    "lean": EVERY_CLOSE_UP,
    "one game": {"win_rates", "survival"},
    "rude": {"hero_effects", "synergies", "card_use"},
    "sweep": {"sweep", "mission_ranking"},
    "quests": {"mission_ranking", "card_use", *EVERY_CLOSE_UP},
    "teams": {"side_balance", "turn_order", "score_by_round", "heat_map"},
    "seats": {"side_balance", "turn_order", "survival", "card_use"},
    "mixed": {"side_balance", "loss_causes"},
    "compare": {"comparison", *EVERY_CLOSE_UP},
    "lineups": {"teams", "hero_effects", "synergies"},
    "cards": {"card_effects"},
    **{study: {study} for study in ("sensitivity", "balance", "skill", "playtests", "tournament")},
}


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def report(played):
    made = {}

    def written(name):
        if name not in made:
            made[name] = zsim.write_report(played(name))
        return made[name]

    return written


def said(found, key="findings"):
    return "\n".join(found[key])


@pytest.mark.parametrize("name", CHARTS)
def test_the_page_shows_all_its_charts_on_a_phone(name, report, visit):
    found = report(name)
    page = visit(Path(found["out"]), **PHONE)
    assert CHARTS[name] <= set(found["charts"])
    images = page.eval_on_selector_all("img", "all => all.map(i => [i.naturalWidth, i.alt])")
    assert len(images) == len(found["charts"])
    assert all(width and alt for width, alt in images)
    assert page.locator("#findings li").all_inner_texts() == found["findings"] != []
    assert page.locator("#figures table").count()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not re.search(r"\b(None|nan)\b(?! is further)", page.inner_text("body"))


def test_it_opens_with_findings_ends_with_commands_and_prints(report, visit):
    page = visit(Path(report("shop")["out"]), java_script_enabled=False)
    headings = page.locator("h2").all_inner_texts()
    assert (headings[0], headings[-1]) == ("Findings", "Play it again")
    for link in page.locator("nav a").all():
        assert page.locator(link.get_attribute("href")).count() == 1
    page.emulate_media(media="print")
    assert not page.locator("nav").is_visible()
    assert page.pdf(format="A4").startswith(b"%PDF")


@pytest.mark.parametrize("name", ["rude", "lineups", "cards"])
def test_names_stay_text(name, report, visit):
    page = visit(Path(report(name)["out"]))
    assert page.inner_text("h1") == RUDE
    assert page.title().startswith(RUDE)
    assert RUDE_HERO in page.inner_text("main")
    assert page.locator("script, img:not(figure > img)").count() == 0


def test_findings_of_a_siege_that_is_known_in_full(report):
    assert report("siege")["findings"] == [
        "The mission rates as Very Hard, though it is labelled Easy: 0% of games are won, with a "
        "95% interval of 0% to 7.1%.",
        "100% of the losses happen in a (A1) in round 4. "
        "Every loss has one cause: hero eliminated.",
    ]


def test_findings_give_the_rates_of_the_rows(report, played):
    folder = played("luck").out
    one, two, three = (len(rows_of(folder, players=n, won=True)) / 2000 for n in (1, 2, 3))
    findings = said(report("luck"))
    assert f"One hero wins {one:.0%}, two win {two:.0%} and three win {three:.0%}." in findings
    assert re.search(r"ace adds \d+\.\d points and dud costs", findings)
    assert "does worse" not in findings


def test_where_and_when_losses_happen(report, played):
    found = report("shop")
    lost = rows_of(played("shop").out, cell=found["cells"][0], won=False)
    rounds = r"(?:in round|between rounds) (\d+)(?: and (\d+))?"
    pattern = rf"(\d+)% of the losses (?:happen in (\w) \S+|come) {rounds}"
    share, zone, first, last = re.search(pattern, said(found)).groups()
    within = [game for game in lost if int(first) <= game["rounds"] <= int(last or first)]
    there = [game for game in within if zone in (None, game["fell_in"])]
    assert int(share) == round(100 * len(there) / len(lost)) >= 50


def test_a_larger_team_that_does_worse_is_pointed_out():
    rolls = ", ".join(f'"heroes.{hero}.skills.1.roll" = 6' for hero in "ab")
    handicap = f"[[adjust]]\nplayers = 2\nset = {{ {rolls} }}"
    mission = write(Path(), luck({"a": 2, "b": 2}, handicap))
    found = zsim.write_report(zsim.run(mission, players="1-2", policy="idle", games=500))
    assert re.search(r"does worse: two win [23]\d% where one wins 8\d%", said(found))


def test_no_difference_is_claimed_between_equals():
    write(Path(), luck(dict.fromkeys("abcde", 5)))
    plan = write(Path(), 'format = 1\nmissions = "mission.toml"\nlineups = "all"', "plan.toml")
    found = zsim.write_report(zsim.experiment(plan, players=2, policy="idle", games=300))
    assert found["findings"] == [
        "These games cannot tell the 10 lineups apart.",
        "No hero clearly adds more to the win rate than the others.",
    ]


def test_findings_of_competitive_games(report, played):
    found = report("teams")
    wins = len(rows_of(played("teams").out, cell=found["cells"][0], winner="living")) / 60
    assert re.search(rf"he living team \(\w+\) wins {wins:.0%}", said(found))
    assert "Over all the rotations, novice wins" in said(found)
    assert "seat 1 wins" in said(report("mixed"))


def test_turn_order_is_not_blamed_for_a_weaker_side():
    fixed = {"settings.sign.first": "zombie"}
    found = zsim.write_report(zsim.run(PARK, policy="novice:random", set=fixed, games=40))
    assert "The zombie team always moves first" in said(found)
    assert "turn_order" not in found["charts"]
    assert "Worst for the living team" in Path(found["out"]).read_text(encoding="utf-8")


def test_an_even_share_is_of_the_games_that_somebody_won():
    asked = {"target": "even", "vary": "round_limit=8,9", "policy": "novice", "games": 100}
    assert "of the fresh games that somebody wins" in said(
        zsim.write_report(zsim.balance("z-wars", **asked))
    )


def test_missions_that_tie_are_not_ranked():
    faces = {"sure": 2, "never": None, "nor-this": None}
    files = [write(Path(), luck({"a": face}), f"{name}.toml") for name, face in faces.items()]
    findings = said(zsim.write_report(zsim.run(files, policy="idle", games=100), cell=0))
    assert re.search(r"missions is Luck \(sure.toml\) \(\d+%\) and the hardest is", findings)
    assert "(0%; 1 other cannot be told apart from it)" in findings


def test_sets_of_teams_are_named():
    write(Path(), luck(FACES))
    plan = 'format = 1\nmissions = "mission.toml"\nlineups = ["all", "ace", "random"]'
    results = zsim.experiment(
        write(Path(), plan, "p.toml"), players="1-2", policy="idle", games=200
    )
    findings = said(zsim.write_report(results, cell=[4, 0]))
    assert re.search(r"average team wins \d+% \(2 heroes\) and \d+% \(1 hero\)", findings)
    assert "With two heroes, the best of 6 lineups is ace+" in findings
    assert "With two heroes, in place of another hero, ace adds" in findings
    assert zsim.write_report(results, cell=0)["findings"]  # two cells are both of ace alone


def test_one_game_supports_no_claim(report):
    assert report("one game")["findings"][0].startswith("The mission cannot be rated")
    assert "four games in five" not in Path(report("one game")["out"]).read_text("utf-8")


def test_findings_of_studies(report, played):
    assert said(report("compare")).count(": harder.") == 2
    assert f"the best is {RUDE_HERO} and" in said(report("lineups"))
    assert "novice scores highest" in said(report("tournament"))
    assert played("balance").answer["changes"][0] in said(report("balance"))


def test_warnings(report):
    assert "Too few games: on 1," in said(report("one game"), "warnings")
    assert "reconstructed" in said(report("quests"), "warnings")
    cut_off = said(report("luck"), "warnings")
    assert "were cut off at the round limit (Luck, 1 hero, idle)" in cut_off
    assert "Too few" not in cut_off
    assert "cut off" not in said(report("siege"), "warnings")


def test_its_commands_play_the_run_and_its_games_again():
    write(Path(), SHOP, "my shop.toml")
    zsim.run("my shop.toml", policy="novice", games=300, seed=3, out="my run")
    results = zsim.run("my shop.toml", policy="novice", precision="4%", seed=3, out="my run")
    found, before = zsim.write_report(results.out.absolute(), "page.html"), tables(results.out)
    shutil.rmtree("my run")
    for line in found["commands"]:
        command(shlex.split(line)[1:])
    assert tables(Path("my run")) == before
    worst, _, best = found["games"]
    games = [document(game["command"].removeprefix("zsim ")) for game in (worst, best)]
    assert [game["won"] for game in games] == [False, True]
    assert games[1]["rounds"] == min(game["rounds"] for game in rows_of("my run", won=True))
    assert str(Path.cwd()) not in Path("page.html").read_text(encoding="utf-8")


def test_the_command(played):
    folder = shutil.copytree(played("shop").out, "run")
    before = tables(Path(folder))
    assert "Report: run/report.html" in command("report run --cell 1").stdout
    first = Path("run/report.html").read_bytes()
    assert document("report run --cell 1 --out new/page.html")["cells"] == [1]
    assert Path("new/page.html").read_bytes() == first
    assert tables(Path(folder)) == before


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("nowhere", "no results here"),
        ("run --out mission.toml", "ends in .html"),
        (f"run --out {'long' * 99}.html", "no file can have this path"),
        ("run --cell 4", "from 0 to 3"),
        ("run " + " ".join(f"--cell {n}" for n in range(13)), "up to 12"),
    ],
)
def test_what_is_refused(line, words, played):
    shutil.copytree(played("shop").out, "run")
    assert words in command(f"report {line}", status=2).stderr
