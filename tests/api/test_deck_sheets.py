"""A deck in a CSV file, in each command that reads, varies, copies or stores a deck."""

import re
import shutil
from pathlib import Path

import pytest

import zsim
from tests.content.drafts import SCOUT, draft, write
from tests.content.starts import ROOT
from tests.content.test_deck_sheets import CLEAN, IN_TOML, packed
from tests.content.test_docs import DOCS
from tests.content.test_file_schema import faults
from tests.samples import tables

FEW = {"policy": "novice", "games": 30, "quiet": True}
HEROES = f'{SCOUT}[heroes.twin]\nlike = "scout"\n'
BODY = f'{HEROES}[[spawn_points]]\nzone = "b"\n[[objectives]]\nzone = "r"\n[[goals]]\nsurvive = 2\n'
DEADLY = "count,enemy,amount\n1,runner,9\n"
CALM = "count,enemy,amount\n1,walker,0\n"
SHEETED, PLAIN = Path("drafts/sheeted.toml"), Path("drafts/plain.toml")


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"deck.csv": CLEAN, "deadly.csv": DEADLY, "calm.csv": CALM}.items():
        write(tmp_path / "drafts", text, name)
    write(tmp_path / "drafts", draft(f'{BODY}[decks]\nspawn = "deck.csv"'), SHEETED.name)
    write(tmp_path / "drafts", draft(f"{BODY}[decks]\nspawn = {IN_TOML}"), PLAIN.name)


def findings(answer):
    return {key: value for key, value in answer.items() if key not in ("out", "seconds", "played")}


def test_it_plays_the_games_of_the_same_deck_in_toml():
    change = {"decks.spawn.Cafe Crowd.amount.1": 3}
    for path in (SHEETED, PLAIN):
        zsim.run(path, set=change, out=path.stem, **FEW)
    assert tables(Path("sheeted")) == tables(Path("plain"))
    assert packed(SHEETED, change) != packed(SHEETED)


@pytest.mark.parametrize(
    ("study", "only"), [(zsim.cards, "spawn"), (zsim.sensitivity, "decks.spawn.*.count")]
)
def test_a_study_finds_in_it_what_it_finds_in_toml(study, only):
    ours, plain = (study(path, only=only, out=path.stem, **FEW) for path in (SHEETED, PLAIN))
    assert findings(ours) == findings(plain)
    assert "alarm" in str(ours).lower()


def test_an_option_names_a_sheet_from_here_or_else_from_the_mission():
    calm = packed(PLAIN, ["decks.spawn=[{enemy=walker, amount=0}]"])
    for change in ("decks.spawn=calm.csv", "decks.spawn=drafts/calm.csv", "Decks.SPAWN=[calm.csv]"):
        assert packed(PLAIN, [change]) == calm
    write(Path(), CALM, "deadly.csv")
    assert packed(PLAIN, {"decks.spawn": Path("deadly.csv")}) == calm


def test_balance_chooses_among_sheets_and_its_block_works_in_the_mission():
    vary = "decks.spawn=drafts/deadly.csv,drafts/calm.csv"
    found = zsim.balance(SHEETED, target=1, tolerance=0.2, vary=vary, players=1, **FEW)
    assert found["settings"] == {"decks.spawn": "drafts/calm.csv"}
    SHEETED.write_text(f"{SHEETED.read_text()}\n{found['adjust']}")
    assert packed(SHEETED, players=1) == packed(PLAIN, found["set"], players=1)


def test_an_experiment_varies_sheets_beside_it():
    write(Path("study"), CALM, "a.csv")
    write(Path("study"), DEADLY, "b.csv")
    text = 'format = 1\nmissions = "../Drafts/Plain.toml"\n[vary]\n"decks.spawn" = "a.csv, b.csv"'
    summary = zsim.experiment(write(Path("study"), text, "plan.toml"), **FEW).summary
    assert summary.select("decks.spawn", "win_rate").rows() == [("a.csv", 1), ("b.csv", 0)]


def test_a_folder_outlives_its_sheet_and_notices_an_edit():
    first = zsim.run(SHEETED, out="run", **FEW)
    write(Path("drafts"), "Saved again\r\n" + CLEAN.replace("\n", "\r\n"), "deck.csv")
    assert zsim.run(SHEETED, out="run", **FEW).played == 0
    write(Path("drafts"), CLEAN.replace("\n6,", "\n5,"), "deck.csv")
    with pytest.raises(zsim.InputError, match="mission content"):
        zsim.run(SHEETED, out="run", **FEW)
    shutil.rmtree("drafts")
    assert zsim.replay("run", game=3)["rounds"] == first.games["rounds"][3]


def test_a_copy_in_another_folder_names_the_same_sheets():
    more = (
        '[add_to_decks]\nspawn = ["calm.csv", { name = "a.csv", enemy = "brute", amount = 1 }]\n'
        '[[adjust]]\nplayers = 1\nset = { "decks.spawn" = "deadly.csv" }  # alone\n'
    )
    SHEETED.write_text(f"{SHEETED.read_text()}\n{more}")
    copy = Path(zsim.new_mission("other/copy.toml", from_=SHEETED)["out"])
    assert '"../drafts/deck.csv"' in copy.read_text()
    assert faults(copy.read_text()) == []
    for players in (1, 2):
        assert packed(copy, players=players) == packed(SHEETED, players=players)
    assert packed(copy, players=1) == packed(copy, ["decks.spawn=drafts/deadly.csv"], players=1)


def test_the_schema_marks_text_that_names_no_sheet():
    assert set(faults(draft('[decks]\nspawn = "deck"'))) == {"decks.spawn"}


def test_the_example_is_sound_and_is_the_one_in_the_manual():
    folder, page = ROOT / "examples" / "sheets", (DOCS / "spreadsheets.md").read_text("utf-8")
    (checked,) = zsim.check(folder / "night-market.toml", players=4)
    assert checked["notices"] == []
    assert all(sheet.read_text("utf-8") in page for sheet in folder.glob("*.csv"))


@pytest.mark.parametrize(("deck", "position"), [("spawn", 2), ("vault", 3)])
def test_the_manuals_sheets_for_a_quest_are_sound(deck, position):
    page = (DOCS / "spreadsheets.md").read_text("utf-8")
    write(Path(), re.findall(r"```csv\n(.*?)```", page, re.DOTALL)[position], "deck.csv")
    assert packed("famine", [f"decks.{deck}=deck.csv"]) != packed("famine")
