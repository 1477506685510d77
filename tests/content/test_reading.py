import pytest

from tests.content.drafts import SCOUT, draft, refusal, rule, write
from zsim.content.counts import parse_counts
from zsim.content.missions import bundled_missions, open_mission
from zsim.errors import InputError
from zsim.kernel.native.records import storage
from zsim.rulesets.hero.prepare import prepare

CLEAN = draft(SCOUT + rule('when = "turn_start"', "do = [{ gain_xp = 1 }]"))


def packed(folder, text):
    return storage(prepare(open_mission(write(folder, text))).scenario).tobytes()


def error_of(ref):
    with pytest.raises(InputError) as caught:
        open_mission(ref)
    return str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace("\n", "\n    "),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace('"Test"', '"Test \U0001f469\u200d\U0001f4bb"'),
        CLEAN.replace("[[rules]]", "[[ rules ]]"),
        CLEAN.replace("[[rules]]", "[[special_rules]]"),
        CLEAN.replace("do = [{ gain_xp = 1 }]", "[[rules.do]]\ngain_xp = 1"),
        CLEAN.replace('"hero"', '"Hero"').replace("turn_start", "Turn Start"),
        CLEAN.replace('rules = "hero"\n', ""),
    ],
)
def test_a_file_as_people_save_it_packs_like_a_clean_one(tmp_path, text):
    assert text != CLEAN
    assert packed(tmp_path, text) == packed(tmp_path, CLEAN)


def test_a_syntax_error_gives_the_file_and_the_line(tmp_path):
    path = write(tmp_path, 'format = 1\nname = "Shop"\nround_limit = thirty\n')
    message = error_of(path)
    assert message.startswith(f"{path}: line 3 ")
    assert "round_limit = thirty" in message


@pytest.mark.parametrize(
    ("first_line", "expected"),
    [
        ("", "does not say its format"),
        ("format = 2", "Update zsim"),
        ("format = true", "unknown format"),
        ('format = "1"', "unknown format"),
    ],
)
def test_the_format_must_be_known(tmp_path, first_line, expected):
    assert expected in error_of(write(tmp_path, CLEAN.replace("format = 1", first_line)))


def test_other_encodings_are_refused(tmp_path):
    path = tmp_path / "wide.toml"
    path.write_text(CLEAN, encoding="utf-16")
    assert "Save it as UTF-8" in error_of(path)


def test_an_unknown_ruleset_is_refused(tmp_path):
    assert "Did you mean 'hero'?" in error_of(write(tmp_path, CLEAN.replace('"hero"', '"heros"')))


@pytest.mark.parametrize("ref", ["starks-plan", "Stark's Plan", "STARKS PLAN"])
def test_bundled_missions_are_found_by_slug_or_title(ref):
    assert open_mission(ref).name == "Stark's Plan"


def test_every_bundled_mission_opens_under_its_slug():
    missions = bundled_missions()
    assert len(missions) >= 6
    assert [open_mission(each.slug).name for each in missions] == [each.name for each in missions]


def test_a_missing_mission_offers_the_nearest(tmp_path):
    write(tmp_path, CLEAN)
    assert "Did you mean 'longshot'?" in error_of("long-shoot")
    assert "shop.toml'?" in error_of(tmp_path / "shpo.toml")
    assert "no such mission file" in error_of(tmp_path)


@pytest.mark.parametrize(
    ("typed", "counts"),
    [(4, {4}), ("5-6", {5, 6}), ("2, 4,6", {2, 4, 6}), ([1, 3], {1, 3}), ("1 \u2013 2", {1, 2})],
)
def test_player_counts(typed, counts):
    assert parse_counts(typed) == counts


@pytest.mark.parametrize("typed", [0, "6-5", "", "four", True, 2.0, [], "1-99"])
def test_bad_player_counts(typed):
    with pytest.raises(InputError, match="not a range of player counts"):
        parse_counts(typed)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("true", "true is not a whole number"),
        ("3.0", "3.0 is not a whole number"),
        ('"3"', "'3' is not a whole number"),
        ("0", "0 is too small. Use 1 or more."),
        ("5001", "5001 is too large. Use 5000 at most."),
    ],
)
def test_numbers_are_whole_and_in_range(tmp_path, value, expected):
    message = refusal(tmp_path, SCOUT.replace("health = 3", f"health = {value}"))
    assert f"shop.toml: heroes.scout.health: {expected}" in message


def test_an_unknown_key_is_reported_before_the_one_that_it_leaves_missing(tmp_path):
    message = refusal(tmp_path, SCOUT.replace("health", "helth"))
    assert "heroes.scout.helth: unknown key 'helth'. Did you mean 'health'?" in message


def test_a_missing_key_is_named(tmp_path):
    assert "heroes.scout: `health` is missing" in refusal(tmp_path, SCOUT.replace("health", "xp"))


@pytest.mark.parametrize("table", ["[figures]", '[[enemies]]\nzone = "b"', "[setup]"])
@pytest.mark.parametrize("line", ["round_limit = 5", 'roster = ["storm"]'])
def test_a_key_of_the_file_typed_under_a_heading_is_sent_to_the_top(tmp_path, table, line):
    assert "above the first [heading]" in refusal(tmp_path, f"{table}\n{line}")


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ("heroes.storm.dice=3", "write attack.dice"),
        ("enemies.brute.toughness=3", "under `enemy_types`"),
        ("goals.1.players=5", "use [[adjust]]"),
    ],
)
def test_a_key_in_the_wrong_table_is_shown_the_right_one(tmp_path, change, remedy):
    assert remedy in refusal(tmp_path, '[[enemies]]\nzone = "b"\nbrute = 1', sets=[change])
