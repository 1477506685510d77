import json
import shlex
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

import zsim
from tests.content.starts import OPTIONS, switched_on, template
from tests.samples import SHOP
from zsim.cli import main
from zsim.content.drafts import SCHEMA
from zsim.content.missions import bundled_names, open_mission
from zsim.rulesets import NAMES, ruleset

BOX = 'format = 1\n[heroes.gambit]\nlike = "storm"\nhealth = 5\n'


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def read(name):
    return Path(name).read_text(encoding="utf-8")


def prepared(mission, players=None):
    source = open_mission(mission)
    return ruleset(source.rules).prepare(source, players, None)


def games(mission, *counts):
    """What decides every game, at each of these player counts."""
    rules = ruleset(open_mission(mission).rules)
    return [rules.fingerprint(prepared(mission, count)) for count in counts or [None]]


def command(line, status=0):
    result = CliRunner().invoke(main, line, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


@pytest.mark.parametrize("rules", NAMES)
def test_a_template_is_valid_at_every_count_and_neither_hopeless_nor_a_gift(rules):
    made = zsim.new_mission("Night Shift", rules=rules.upper())
    (checked,) = zsim.check(made["out"])
    assert (checked["name"], checked["rules"], checked["notices"]) == ("Night Shift", rules, [])
    assert 0.1 < zsim.run(made["out"], policy="novice", games=200).games["won"].mean() < 0.9


@pytest.mark.parametrize(
    ("rules", "option"),
    [(rules, option) for rules in NAMES for option in OPTIONS[rules]],
    ids=lambda part: part.removeprefix("## OPTION: ")[:30],
)
def test_each_option_works_and_changes_the_game(rules, option):
    plain = write("plain.toml", template(rules))
    changed = write("changed.toml", switched_on(template(rules), option))
    (checked,) = zsim.check(changed)
    assert checked["notices"] == []
    counts = None, checked["players"][0], checked["players"][-1]
    assert games(changed, *counts) != games(plain, *counts)


@pytest.mark.parametrize("rules", NAMES)
def test_no_option_escapes_the_tests(rules):
    assert template(rules).count("## OPTION") == len(OPTIONS[rules]) >= 5


def test_templates_are_not_bundled_missions():
    assert not [each for each in bundled_names() if "template" in each or each in NAMES]


@pytest.mark.parametrize("mission", sorted(bundled_names()))
def test_a_copy_plays_the_same_games_and_claims_nothing(mission):
    out = zsim.new_mission("Mine", from_=mission, out="deep/mine.toml")["out"]
    assert games(out, None, 6) == games(mission, None, 6)
    copy, original = prepared(out), prepared(mission)
    assert (copy.name, copy.difficulty, copy.minutes) == ("Mine", None, None)
    assert copy.source in (None, "reconstructed")
    assert copy.reconstructed == original.reconstructed
    changed = ('source = "printed"', 'source = "community"', "difficulty =", "minutes =")
    lines = read(bundled_names()[mission]).replace("[[rules]]", "[[special_rules]]").splitlines()
    kept = [line for line in lines if not line.startswith(changed)]
    kept[kept.index(f'name = "{original.name}"')] = 'name = "Mine"'
    assert read(out).splitlines()[-len(kept) :] == kept


def test_a_copy_says_where_it_is_from_and_a_guess_stays_a_guess():
    zsim.new_mission("Mine", from_="Rescue Operation")
    assert "from Rescue Operation (source printed, difficulty easy" in read("mine.toml")
    write("guess.toml", f'source = "reconstructed"\n{SHOP}')
    assert "mission" in prepared(zsim.new_mission("Two", from_="guess")["out"]).reconstructed


def test_a_copy_of_a_copy_has_one_directive():
    zsim.new_mission("One")
    zsim.new_mission("Two", from_="one.toml")
    assert read("two.toml").count("#:schema") == 1
    assert read("two.toml").endswith(read("one.toml").partition('name = "One"')[2])


@pytest.mark.parametrize("include", ['["../boxes/b.toml", "sinister-six"]', r"'..\boxes\b.toml'"])
@pytest.mark.parametrize("out", ["copy.toml", "old/copy.toml", "a/b/copy.toml"])
def test_includes_still_resolve(include, out):
    write("boxes/b.toml", BOX)
    write("a/boxes/b.toml", BOX.replace("5", "9"))
    original = write("old/m.toml", f'include = {include}  # mine\nroster = "b"\n{SHOP}')
    zsim.new_mission("Copy", from_=original, out=out)
    assert games(out) == games(original)
    assert "# mine" in read(out)


def test_tables_in_any_order_stay_with_their_comments():
    more = """
# A second way in
[[spawn_points]]
zone = "b"

[tiles.spare]
note = '''
[not a heading]
'''
map = ""

# And a third
[[spawn_points]]
zone = "a"
players = [
  5,
]
"""
    zsim.new_mission("Copy", from_=write("m.toml", SHOP + more))
    assert read("copy.toml").endswith(SHOP.replace("Corner shop", "Copy") + more)


def test_a_file_as_windows_saves_it_is_copied_into_strict_toml():
    rule = '[[rules]]  # alarm\nwhen = "setup"\ndo = [{ gain_xp = 1 }]\nsource = "Printed"\n'
    text = SHOP.replace('name = "Corner shop"', "").replace("format = 1", "format\u00a0= 1") + rule
    Path("m.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    zsim.new_mission("Copy", from_="m.toml")
    data = tomllib.loads(read("copy.toml"))
    assert data["name"] == "Copy"
    assert data["special_rules"] == [{"when": "setup", "do": [{"gain_xp": 1}]}]
    assert games("copy.toml") == games("m.toml")


@pytest.mark.parametrize(
    ("name", "title", "file"),
    [
        ("  Night   Shift ", "Night Shift", "night-shift.toml"),
        ("night-shift", "Night Shift", "night-shift.toml"),
        ("night_shift.TOML", "Night Shift", "night_shift.TOML"),
        ("new/Night Shift.toml", "Night Shift", "new/Night Shift.toml"),
        ("drafts/Night Shift", "Night Shift", "drafts/night-shift.toml"),
        ("./new/night-shift", "Night Shift", "new/night-shift.toml"),
        ("Search/Destroy", "Search/Destroy", "search-destroy.toml"),
        ('Zoë\'s "Café" \\ #1', 'Zoë\'s "Café" \\ #1', "zoes-cafe-1.toml"),
        ("Ночной дозор", "Ночной дозор", "ночной-дозор.toml"),
        ("ゾンビの夜", "ゾンビの夜", "ゾンビの夜.toml"),
        ("夜" * 100, "夜" * 100, "夜" * 66 + ".toml"),
    ],
)
def test_a_name_gives_a_title_and_a_file(name, title, file):
    Path("drafts").mkdir()
    made = zsim.new_mission(name)
    assert (made["name"], Path(made["out"])) == (title, Path(file))
    assert open_mission(file).name == title
    pointed_at = read(file).splitlines()[0].removeprefix("#:schema ")
    assert read(Path(file).parent / pointed_at) == read(SCHEMA)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("new ''", "NAME: '' cannot be a name"),
        ("new '?!'", "with a letter or digit"),
        ("new 'a\x1b[31m'", "cannot be a name"),
        ("new .toml", "cannot be a name"),
        ("new A --rules plage", "--rules: unknown ruleset 'plage'. Did you mean 'plague'?"),
        ("new A --from longshoot", "Did you mean 'longshot'?"),
        ("new A --from longshot --rules plague", "Leave out --rules or --from"),
        ("new A --from box.toml", "box.toml: `board` is missing"),
        ("new A --out a.txt", "ends in .toml"),
        ("new A --out shop.toml/a.toml", "no file can be written here"),
        (f"new A --out {'a' * 300}.toml", "no file can have this path"),
        ("new a.toml --out b.toml", "both name a file"),
        ("new Shop", "add --force"),
        ("new Shop --from shop.toml --force", "a file that it is made from"),
        ("new Box --from shop.toml --force", "a file that it is made from"),
        ("schema --out shop.toml --force", "ends in .json"),
    ],
    ids=lambda part: ascii(part[:40]),
)
def test_bad_input_is_refused_and_nothing_is_written(line, said):
    files = {"shop.toml": f'include = "box.toml"\n{SHOP}', "box.toml": BOX}
    for name, text in files.items():
        write(name, text)
    assert said in command(line, status=2).stderr
    assert {path.name: read(path) for path in Path().iterdir()} == files


def test_force_replaces_the_mission_but_not_another_schema():
    write("shop.toml", SHOP)
    write(SCHEMA.name, "{}")
    (notice,) = zsim.new_mission("Shop", rules="zwars", force=True)["notices"]
    assert (open_mission("shop.toml").rules, read(SCHEMA.name)) == ("zwars", "{}")
    command(f"schema --out {SCHEMA.name}", status=2)
    command(notice.partition("run: zsim ")[2])
    assert zsim.new_mission("Other")["notices"] == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("new Mine --out longshot.toml", "that name alone means the bundled one"),
        ("new Longshot --out mine.toml", "also has the title Longshot"),
        ("new plague", "add --rules plague"),
        ("new drafts/one", "The slash is part of the title"),
    ],
)
def test_a_name_that_may_mislead_gets_a_notice(line, said):
    (notice,) = json.loads(command(f"{line} --json").stdout)["notices"]
    assert said in notice


def test_the_commands_that_it_prints_can_be_pasted():
    printed = command(["new", "[b]Night[/b]", "--out=-Jo's night.toml"]).stdout
    assert "[b]Night[/b]" in printed
    check, map_, run = (shlex.split(line)[1:] for line in printed.splitlines()[-3:])
    assert "valid for 1-6 heroes" in command(check).stdout
    assert map_ == ["map", check[1]] and run == ["run", check[1]]


def test_the_schema_is_printed_or_saved():
    command("schema --out saved.json")
    assert json.loads(command("schema").stdout) == json.loads(read("saved.json"))
