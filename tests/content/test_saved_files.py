"""Files as people save and type them give the same games as clean ones."""

import re
import textwrap
import unicodedata

import pytest

import zsim
from tests.content.drafts import write
from tests.content.test_deck_sheets import packed
from zsim.content.experiments import read_experiment
from zsim.content.missions import open_mission
from zsim.content.playtests import read_log
from zsim.content.reading import MOST_BYTES, strict_toml
from zsim.content.weights import read_weights
from zsim.policy.loading import load_policy

BOX = """format = 1
[heroes."zoë"]
name = "Zoë"
health = 3
attack = { range = [0, 1], dice = 2, accuracy = 4 }
[enemy_types."rôdeur"]
toughness = 2
[add_to_decks]
traits = [{ name = "Élan", when = "used", do = [{ gain_actions = 1 }] }]
"""
MAP = """+---+---+---+
| é   b   c |
+-D-+-D-+   +
| ü O s | d |
+---+---+---+
"""
MISSION = f"""format = 1
name = "Le Café"
include = ["boîtes/été.toml"]
roster = ["été.toml", "storm"]
[board]
map = '''
{MAP}'''
rooms = ["ü", "s"]
start = ["é"]
exit = "d"
doors = [{{ between = ["é", "ü"], colour = "blue" }}]
[[enemies]]
zone = "é"
"rôdeur" = 2
[[objectives]]
zone = "ü"
colour = "green"
[[goals]]
eliminate = {{ "rôdeur" = 1 }}
[[rules]]
name = "Dépêche"
when = {{ taken = "green" }}
do = [{{ spawn = "rôdeur", at = "é" }}]
[[adjust]]
players = 2
set = {{ "heroes.zoë.health" = 5, "decks.traits.élan.count" = 9 }}
"""


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def each_name(change):
    """What is in quotes, but for the titles, which results show as they are written."""
    return lambda text: re.sub(
        r'(name = )?"(.*?)"', lambda m: m[0] if m[1] else f'"{change(m[2])}"', text
    )


WAYS = {
    "Notepad": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old Mac": lambda text: text.replace("\n", "\r"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "indented by spaces": lambda text: textwrap.indent(text, "   "),
    "indented by tabs": lambda text: textwrap.indent(text, "\t\t"),
    "accents apart": decomposed,
}
MISSION_WAYS = WAYS | {
    "a tab for four spaces": lambda text: text.replace("\n+-", "\n\t+-").replace(
        "\n| ", "\n    | "
    ),
    "capitals": each_name(str.upper),
    "capitals with accents apart": each_name(lambda name: decomposed(name.title())),
    "keys without quotes": lambda text: re.sub(r'"(zoë|rôdeur)"(?= =|\]\n)', r"\1", text),
    "backslashes": lambda text: text.replace("/", "\\\\"),
}


def saved(folder, way=str, file_name=str):
    folder.mkdir()
    write(folder / file_name("boîtes"), way(BOX), file_name("été.toml"))
    return write(folder, way(MISSION))


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return saved(tmp_path_factory.mktemp("clean") / "a")


@pytest.mark.parametrize("way", MISSION_WAYS)
def test_a_mission_and_its_box_pack_as_clean_ones(tmp_path, clean, way):
    assert MISSION_WAYS[way](MISSION) != MISSION
    assert packed(saved(tmp_path / "b", MISSION_WAYS[way])) == packed(clean)


@pytest.mark.parametrize("file_name", [decomposed, str.upper])
def test_a_box_is_found_as_windows_or_a_mac_names_it(tmp_path, clean, file_name):
    assert packed(saved(tmp_path / "b", file_name=file_name)) == packed(clean)


def test_a_name_that_fits_two_files_is_refused(tmp_path):
    path = saved(tmp_path / "b", file_name=str.upper)
    write(tmp_path / "b" / "BOÎTES", BOX, "Été.toml")
    if len(list((tmp_path / "b" / "BOÎTES").iterdir())) == 1:
        pytest.skip("this file system ignores letter case")
    with pytest.raises(zsim.InputError, match=r"'été\.toml' could be 'ÉTÉ\.TOML' or 'Été\.toml'"):
        open_mission(path)


@pytest.mark.parametrize("change", [str.upper, decomposed])
def test_overrides_match_as_names_do(clean, change):
    sets = ["heroes.zoë.attack.dice=5", "enemies.1.zone=ü", "rules.dépêche.do.1.at=ü"]
    sets += ["enemy_types.rôdeur.actions=2", "board.doors.1.open=true"]
    assert packed(clean, map(change, sets)) == packed(clean, sets) != packed(clean)


def test_only_keys_are_put_in_quotes():
    text = 'a = "é = 1"  # é = 1\nb = \'\'\'\né = 1\'\'\'\nc = """\\"""\né."""\n'
    assert strict_toml(f"{text}é.x = 1") == f'{text}"é".x = 1'


def capitals(value, key=""):
    if isinstance(value, dict):
        return {key: capitals(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return [capitals(item) for item in value]
    return f" {value.upper()} " if isinstance(value, str) and key != "map" else value


@pytest.mark.parametrize(
    "name", ["we-go-down", "shield-trap", "clash-in-the-metro", "the-commandry", "z-wars"]
)
def test_every_word_of_a_game_may_be_in_capitals(name):
    data = open_mission(name).document.data
    changes = {key: capitals(data[key]) for key in data.keys() - {"format", "rules"}}
    assert packed(name, changes) == packed(name)


@pytest.mark.parametrize("way", WAYS)
def test_an_experiment_and_a_weights_file_read_as_clean_ones(tmp_path, way):
    plan = 'format = 1\nname = "Été"\nmissions = "café.toml"\n[vary]\nheroes.zoë.health = "1..2"\n'
    weights = 'format = 1\ndescription = "Très prudent"\nmistakes = "5%"\n'
    ours = read_experiment(write(tmp_path, WAYS[way](plan)))
    assert (ours.name, ours.missions) == ("Été", ["café.toml"])
    assert ours.vary == {"heroes": {"zoë": {"health": "1..2"}}}
    file = read_weights(write(tmp_path, WAYS[way](weights)), "")
    assert (file.description, file.mistakes) == ("Très prudent", 0.05)


def test_a_weights_file_finds_another_in_any_letter_case(tmp_path):
    write(tmp_path, 'format = 1\npolicy = "NOVICE"\nmistakes = "5%"', "Base.toml")
    path = write(tmp_path, 'format = 1\nrules = "Hero"\npolicy = "base.TOML"', "mine.toml")
    assert load_policy("hero", str(path)).mistakes == 0.05


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("big.toml", open_mission),
        ("big.toml", lambda path: open_mission("longshot", {"include": path})),
        ("big.toml", read_experiment),
        ("big.toml", lambda path: read_weights(path, str(path))),
        ("big.csv", lambda path: packed("longshot", {"decks.spawn": path})),
        ("big.csv", lambda path: read_log(path, str(path), open_mission("longshot"))),
    ],
    ids=["mission", "box", "experiment", "weights", "deck", "log"],
)
def test_a_file_past_the_limit_is_refused_unread(tmp_path, name, read):
    (tmp_path / name).write_bytes(b"\xff" * 1_000_001)  # which is no text, were it read
    with pytest.raises(zsim.InputError, match=f"{name}: the file is larger than 1,000,000 bytes"):
        read(tmp_path / name)


def test_a_file_at_the_limit_is_read(tmp_path):
    path = write(tmp_path, "format = 1\n#".ljust(MOST_BYTES, "x"))
    assert read_weights(path, "").format == 1
