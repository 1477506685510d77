"""Summaries as CSV: the numbers of `--json`, and names that a spreadsheet leaves as text."""

import csv
import io
from pathlib import Path

import pytest

import zsim
from tests.cli.test_commands import command, document
from tests.samples import SHOP, write
from zsim.analysis.summaries import OF_A_RUN
from zsim.report.csv_text import csv_text

FEW = "--policy novice --games 20"
CONVERTED = [
    *("=1+1", "+1 Action", "-1 Die", "@home", "\uff1d1+1", " =1", '=HYPERLINK("x")', "'quoted"),
    *("1-2", "007", "1E5", "3/4", "12:30", "50%", "$5", "(1)", "#N/A"),
    *("TRUE", "false", "Wahr", "May 5", "SEPT2", "March-1"),
]


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, SHOP, "shop.toml")


def parsed(text, delimiter=","):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff")), delimiter=delimiter))


def saved(name="out.csv", delimiter=","):
    return parsed(Path(name).read_bytes().decode(), delimiter)


@pytest.mark.parametrize("name", CONVERTED)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert parsed(csv_text([{name: name}])) == [{f"'{name}": f"'{name}"}]


@pytest.mark.parametrize("name", ["Zo\u00eb", "\u96e8", "Mark 2", "May", 'Al, "Big"', "X-23", ""])
def test_any_other_name_is_left_as_it_is(name):
    assert parsed(csv_text([{"name": name, "n": 1}])) == [{"name": name, "n": "1"}]


def test_no_name_starts_a_cell_where_the_spreadsheet_splits_at_the_other_mark():
    assert parsed(csv_text([{"name": "a;=1+1;\n=2"}])) == [{"name": "a;'=1+1;\\n=2"}]
    assert parsed(csv_text([{"name": "a,@b"}], semicolons=True), ";") == [{"name": "a,'@b"}]


def test_numbers_stay_numbers_and_tables_become_columns():
    rows = [
        {"gain": -0.25, "n": -3, "sure": True, "up": None, "team": ["A", "B"], "by": [{"a": 1}]},
        {"gain": None, "n": 0, "sure": False, "up": {"to": 1.5}, "team": ["C"], "by": []},
    ]
    lines = ["\ufeffgain,n,sure,team,up.to", '-0.25,-3,TRUE,"A, B",', ",0,FALSE,C,1.5", ""]
    assert csv_text(rows) == "\r\n".join(lines)
    lines = ["\ufeffgain;n;sure;team;up.to", "-0,25;-3;TRUE;A, B;", ";0;FALSE;C;1,5", ""]
    assert csv_text(rows, semicolons=True) == "\r\n".join(lines)


def test_a_run_saves_a_row_for_each_cell():
    changes = "--set 'name=\"=Caf\u00e9\"' --set round_limit=1"
    cells = document(f"run shop.toml --players 1-2 {FEW} {changes} --csv out.csv")["cells"]
    rows = saved()
    assert [(row["mission"], row["players"]) for row in rows] == [("'=Caf\u00e9", n) for n in "12"]
    for row, cell in zip(rows, cells, strict=True):
        assert all(float(row[key]) == cell[key] for key in ("wins", "win_rate", "ci_high"))
        (cut_off,) = (each for each in cell["outcomes"] if each["outcome"] == "round_limit")
        assert float(row["cut_off"]) == cut_off["share"] > 0


@pytest.mark.parametrize(
    ("line", "tables", "column"),
    [
        ("difficulty shop.toml --games 20", ["difficulty"], "novice_win_rate"),
        (f"experiment plan.toml {FEW}", ["cells"], "round_limit"),
        (f"compare shop.toml --change round_limit=1 {FEW}", ["comparisons"], "difference"),
        (f"lineups shop.toml --players 1 {FEW}", ["lineups"], "win_rate"),
        (f"cards shop.toml --only spawn {FEW}", ["cards"], "difference"),
        (f"sensitivity shop.toml --only heroes.*.health {FEW}", ["numbers", "families"], "effect"),
        (f"balance shop.toml --target 50% --vary round_limit=1..2 {FEW}", ["counts"], "difference"),
        ("skill shop.toml --expert-games 0 --games 20", ["ladder", "styles"], "win_rate"),
        (f"playtests shop.toml log.csv {FEW}", ["policies"], "p_value"),
        ("tournament z-wars --policy novice,random --games 20", ["ranking"], "score"),
    ],
    ids=lambda part: part.split()[0] if isinstance(part, str) else "",
)
def test_each_command_saves_its_chief_table(tmp_path, line, tables, column):
    write(tmp_path, 'format = 1\nmissions = "shop.toml"\nvary.round_limit = [2, 3]', "plan.toml")
    write(tmp_path, "lineup,result\nscout,won\nguard,lost\n", "log.csv")
    found = document(f"{line} --csv out.csv")
    expected = [row[column] for table in tables for row in found[table]]
    assert expected
    assert [float(row[column]) for row in saved()] == expected
    assert "--csv" not in zsim.load(found["out"]).manifest["command"]


def test_any_summary_of_a_folder_can_be_exported():
    results = zsim.run("shop.toml", heroes="scout,guard", policy="novice", games=20, out="run")
    assert "outcomes.csv" in command("export run --table Outcomes --semicolons").stdout
    rows = saved("run/outcomes.csv", ";")
    assert {(row["policy"], row["lineup"].lower()) for row in rows} == {("novice", "scout, guard")}
    assert sum(int(row["games"]) for row in rows) == 20
    assert sum(float(row["share"].replace(",", ".")) for row in rows) == pytest.approx(1)
    for table in OF_A_RUN:
        if height := getattr(results, table).height:
            assert zsim.export(results, "out.csv", table=table, force=True)["rows"] == height
    assert "no rows in this run" in command("export run --table vp", 2).stderr
    assert "Did you mean 'outcomes'" in command("export run --table outcome", 2).stderr


def test_a_studys_other_tables_can_be_exported():
    found = zsim.lineups("shop.toml", players=1, policy="novice", games=20)
    zsim.export(found, "out.csv", table="heroes")
    assert [float(row["effect"]) for row in saved()] == [row["effect"] for row in found["heroes"]]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--csv deck.csv", "deck.csv: this file exists. Give --csv another name, or add --force"),
        ("--csv out.xlsx", "Give --csv a name that ends in .csv"),
        ("--force", "only the file of --csv"),
    ],
)
def test_a_bad_file_is_refused_before_any_game(tmp_path, options, said):
    write(tmp_path, "mine", "deck.csv")
    assert said in command(f"run shop.toml {options}", 2).stderr
    assert not Path("results").exists()
    assert Path("deck.csv").read_text() == "mine"
