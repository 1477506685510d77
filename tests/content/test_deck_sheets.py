"""A deck in a CSV file packs as the same deck in TOML does, or is refused with its row."""

import csv
import io
import unicodedata

import pytest

from tests.content.drafts import draft, write
from tests.content.starts import template
from zsim.content.missions import open_mission
from zsim.content.overrides import toml_text
from zsim.errors import InputError
from zsim.kernel.native.records import storage
from zsim.rulesets import NAMES, ruleset

LEVELS = "Count,Name,Kind,Enemy,Blue,Yellow,Orange,Red\n"
CLEAN = f"""{LEVELS}6,Caf\u00e9 crowd,,walker,1,2,4,6
2,007,rush,runner,0,1,2,2
1,Alarm,extra_activation,"walker,brute",,,,
"""
IN_TOML = """[
  { count = 6, name = "Caf\u00e9 crowd", enemy = "walker", amount = [1, 2, 4, 6] },
  { count = 2, name = "007", kind = "rush", enemy = "runner", amount = [0, 1, 2, 2] },
  { count = 1, name = "Alarm", kind = "extra_activation", enemy = ["walker", "brute"] },
]"""
SEMICOLONS = CLEAN.replace(",", ";").replace('"walker;brute"', "walker, brute")
FORMS = {
    "clean": CLEAN,
    "from Excel": "\ufeff" + CLEAN.replace("\n", ",,\r\n") + ",,,,,,,,,\r\n",
    "from a Mac": unicodedata.normalize("NFD", CLEAN).replace("\n", "\r"),
    "semicolons": f"sep=;\n{SEMICOLONS}".replace(";4;", ";4,0;"),
    "tabs": SEMICOLONS.replace(";", "\t"),
    "with a title": f"Spawn deck, second draft\nName:,Night\n,,,\n{CLEAN}".replace("\n2", "\n\n2"),
    "typed": CLEAN.replace(",", " , ").replace('" ,', '",').replace(LEVELS, LEVELS.upper()),
    "in parts": CLEAN.replace("\n2,", f"\n# The quick ones,,\n-,-,,,-,-,-,-\n{LEVELS}2,"),
    "in other words": "RED,ORANGE,YELLOW,BLUE (start),Type,Card,Zombie,Qty,(Artist)\n"
    "6,4,2,1,,Caf\u00e9 crowd,Walkers,x6,1\n2,2,1,-,RUSH,'007,Runners,2.0,2\n"
    "-,-,-,-,Extra Activation,Alarm,walkers + brutes,1,3\n",
    "kinds in the levels": f"{LEVELS}6,Caf\u00e9 crowd,,,1 walker,2 Walkers,walker x4,6x walker\n"
    "2,007,rush,runner,none,runner,2,2 runners\n1,Alarm,extra activation,walker/brute\n",
    "one amount": "count;name;kind;enemy;amount\n6;Caf\u00e9 crowd;;walker;1/2/4/6\n"
    "2;007;rush;runner;[0, 1, 2, 2]\n1;Alarm;extra_activation;[walker, brute]\n",
}


def prepared(path, sets=(), players=2):
    source = open_mission(path, sets)
    return ruleset(source.rules).prepare(source, players, None)


def packed(path, sets=(), players=2):
    return storage(prepared(path, sets, players).scenario).tobytes()


def with_sheet(folder, text, deck="spawn", rules="hero"):
    write(folder, text, "deck.csv")
    return write(folder, f'{template(rules)}\n[decks]\n{deck} = "deck.csv"\n')


def in_toml(folder, cards, deck="spawn", rules="hero"):
    return write(folder, f"{template(rules)}\n[decks]\n{deck} = {cards}\n", "plain.toml")


def refusal(path, sets=()):
    with pytest.raises(InputError) as caught:
        prepared(path, sets)
    return str(caught.value).replace(f"{path.parent}/", "")


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, form):
    ours, plain = prepared(with_sheet(tmp_path, FORMS[form])), prepared(in_toml(tmp_path, IN_TOML))
    assert storage(ours.scenario).tobytes() == storage(plain.scenario).tobytes()
    assert (ours.names.cards, ours.notices) == (plain.names.cards, ())


def as_a_sheet(cards):
    """A column for each key, and for each key of a table, with anything deeper as TOML."""
    rows = [{} for _ in cards]
    for row, card in zip(rows, cards, strict=True):
        for key, value in card.items() if isinstance(card, dict) else [("name", card)]:
            is_split = isinstance(value, dict) and key != "when"
            for inner, part in value.items() if is_split else [("", value)]:
                row[f"{key} {inner}".title()] = part if isinstance(part, str) else toml_text(part)
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("rules", NAMES)
def test_every_deck_of_every_core_box_can_be_a_sheet(tmp_path, rules):
    plain = write(tmp_path, template(rules), "plain.toml")
    decks = prepared(plain).content["decks"]
    for deck, cards in decks.items():
        write(tmp_path, as_a_sheet(cards), f"{deck}.csv")
    lines = "".join(f'{deck} = "{deck}.csv"\n' for deck in decks)
    assert packed(write(tmp_path, f"{template(rules)}\n[decks]\n{lines}")) == packed(plain)


@pytest.mark.parametrize(
    ("rules", "deck", "text", "cards"),
    [
        (
            "plague",
            "spawn",
            "count,kind,blue,yellow,orange,red\n2,,nothing,2 Runners,5 walkers,2 fatties\n"
            "1,,Abomination,1 fatty,0,1 walker\n3,necromancer\n",
            '[{ count = 2, enemy = ["none", "runner", "walker", "fatty"], amount = [0, 2, 5, 2] },'
            '{ enemy = ["abomination", "fatty", "none", "walker"], amount = [1, 1, 0, 1] },'
            '{ count = 3, kind = "necromancer" }]',
        ),
        (
            "plague",
            "vault",
            "Name;Melee dice;Melee accuracy;Melee noisy;Ranged range;Ranged.dice;ranged_accuracy;"
            "Dual;Door;Noisy door;Players\nPike;2;4+;FALSCH;;;;x;5+;yes;2+\n"
            "Sling;;;FALSCH;1\u20132;1;3;no;;;1-2\n",
            '[{ name = "Pike", melee = { dice = 2, accuracy = 4 }, dual = true, door = 5, '
            'noisy_door = true, players = "2+" }, '
            '{ name = "Sling", ranged = { range = [1, 2], dice = 1, accuracy = 3 } }]',
        ),
        (
            "hero",
            "traits",
            'name,when,if wounded,roll,do\nRest,Used,no,4+,gain_xp = 1\nLuck,used,,"1, 6",'
            '"{ gain_xp = 1 },\n{ spawn = \u201cwalker\u201d }"\n',
            '[{ name = "Rest", when = "used", if.wounded = false, roll = 4, do.gain_xp = 1 },'
            '{ name = "Luck", when = "used", roll = [1, 6], '
            'do = [{ gain_xp = 1 }, { spawn = "walker" }] }]',
        ),
        (
            "hero",
            "bystanders",
            "name,combat,modify dice\n" + "Guard,TRUE,+1\n#1 Fan,FALSE,\n" * 20,
            '[{ name = "Guard", count = 20, combat = true, modify.dice = 1 },'
            '{ name = "#1 Fan", count = 20 }]',
        ),
        ("hero", "zombie_heroes", "Foes\nName,Count\nIceman,1\nPsylocke,0\n", '["iceman"]'),
        (
            "zwars",
            "power",
            "Count,Name,Lasts,Modify attack dice,Do\n9,Rage,Turn,2,\n9,Loot,,,gain.food = 2\n",
            '[{ count = 9, name = "Rage", lasts = "turn", modify.attack_dice = 2 },'
            '{ count = 9, name = "Loot", do.gain.food = 2 }]',
        ),
    ],
    ids=lambda part: part if len(part) < 20 else "",
)
def test_cards_as_a_designer_lays_them_out(tmp_path, rules, deck, text, cards):
    ours = packed(with_sheet(tmp_path, text, deck, rules))
    assert ours == packed(in_toml(tmp_path, cards, deck, rules))


WALKERS = "2,A,,walker,1,2,3,4\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "deck.csv: no row has the titles of a deck"),
        (LEVELS, "deck.csv: the sheet has no cards"),
        (LEVELS + WALKERS * 1001, "deck.csv: the sheet has 1,001 rows"),
        (LEVELS.strip() + ",qty" * 249, "deck.csv, row 1: this row has over 256 cells"),
        (WALKERS + LEVELS + WALKERS, "deck.csv, row 1: this card is above the titles"),
        ("Cuont,Enemy,Amount\n2,walker,1\n", "row 1: unknown column 'Cuont'. Did you mean 'count'"),
        ("# of cards,Enemy,Amount\n2,walker,1\n", "unknown column '# of cards'. If it gives the"),
        ("Count,Enemy,Blue,Red\n2,walker,1,2\n", "row 1: no column is for yellow or orange"),
        ("Qty,Copies,Kind\n1,2,rush\n", "row 1: the columns 'Qty' and 'Copies' hold the same"),
        (f"{LEVELS}\n1.000,A,,walker,1,2,3,4", "row 3, column 'Count': '1.000' is not a number"),
        (f"{LEVELS}2.5,A,,walker,1,2,3,4", "row 2, column 'Count': '2.5' is not a number"),
        (f"{LEVELS}2,#REF!,,walker,1,2,3,4", "row 2, column 'Name': the cell's formula gave #REF!"),
        (f"{LEVELS}2,A,,walker,,2,3,4", "row 2, column 'Blue': this level is empty"),
        (f"{LEVELS}2,A,,walker,1,2,3,d6", "row 2, column 'Red': 'd6' is not a number of enemies"),
        (f"{LEVELS}2,A,,,1,2 brutes,3,4", "row 2: some levels name their kind"),
        (f"{LEVELS}2,A, B,,walker,1,2,3,4", "row 2: this row has more cells than the titles"),
        (f'{LEVELS}2,"A,,walker,1,2,3,4\n{WALKERS}', "row 2: a quote opens a cell here"),
        (LEVELS + WALKERS.replace(",", ";"), "row 2: this row has semicolons where the titles"),
        (f"{LEVELS}{WALKERS}2,,,,,,,", "row 3: this row has a count and no card"),
        ("Enemy,Amount,Blue,Yellow,Orange,Red\nwalker,1,1,1,1,1", "row 2: another cell of this"),
        ("Name,Do\nA,Each hero is hurt", "column 'Do': 'Each hero is hurt' is not made of keys"),
        ("Name,Kind\n#Rush,rush", "row 2: '#Rush' could be a card's name, or a row that is"),
        ("Name,Do\nA,{ heal = 1", "row 2, column 'Do': the value is not valid TOML"),
        # The rest are found by the checks that every deck meets.
        (f"{LEVELS}{WALKERS}1,B,,wlaker,1,2,3,4", "row 3, column 'Enemy': decks.spawn.b.enemy"),
        (f"{LEVELS}2,A,,walker,1,2,300,4", "row 2, column 'Orange': decks.spawn.a.amount.3: 300"),
        (f"{LEVELS}2,A,rsuh,walker,1,2,3,4", "row 2, column 'Kind': decks.spawn.a.kind: 'rsuh'"),
        (f"{LEVELS}2,A,,,1,2,3,4", "deck.csv, row 2: decks.spawn.a: a card of the kind regular"),
    ],
    ids=lambda part: part[-30:],
)
def test_what_is_unclear_is_refused_with_its_row(tmp_path, text, said):
    assert said in refusal(with_sheet(tmp_path, text))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Dice\nBow,1", "unknown column 'Dice'. Say what it belongs to: 'magic dice' or"),
        ("Name,Melee dmg\nAxe,two", "unknown column 'Melee dmg'. Did you mean 'melee damage'"),
        ("Name,Silent\nBow,yes", "unknown column 'Silent'"),
        ("Name,Dual\nBow,maybe", "row 2, column 'Dual': 'maybe' is not yes or no"),
        ("Name,Magic range\nZap,1", "'1' does not give both ends of a range"),
        ("Name,Magic range\nZap,02-Jan", "If the spreadsheet made a date of it"),
        ("Name,Magic range\nZap,01-02", "If the spreadsheet made a date of it"),
    ],
)
def test_unclear_equipment_is_refused(tmp_path, text, said):
    assert said in refusal(with_sheet(tmp_path, text, "vault", "plague"))


def test_what_is_left_out_or_assumed_gets_a_notice(tmp_path):
    text = "Count,Enemy,Amount,Flavour\n2,walker,1,Slow.\n,brute,1,Big.\n3,Total\n"
    path = with_sheet(tmp_path, text)
    cards = '[{ count = 2, enemy = "walker", amount = 1 }, { enemy = "brute", amount = 1 }]'
    assert packed(path) == packed(in_toml(tmp_path, cards))
    unread, total, count = prepared(path).notices
    assert "deck.csv: These columns were not read: Flavour." in unread
    assert total.endswith("Left out as a total: row 4.")
    assert count.endswith("one copy: row 3.")
    assert prepared(path, [f"decks.spawn={cards}"]).notices == ()


def test_a_name_above_the_titles_gets_a_notice(tmp_path):
    (notice,) = prepared(with_sheet(tmp_path, "Iceman\nName\nPsylocke", "zombie_heroes")).notices
    assert "deck.csv: Left out as a title: row 1." in notice


def test_a_fault_that_an_override_makes_is_not_blamed_on_the_sheet(tmp_path):
    path = with_sheet(tmp_path, CLEAN)
    assert refusal(path, ["decks.spawn.alarm.count=-1"]).startswith("--set decks.spawn.alarm.count")
    said = refusal(path, ["decks.spawn.alarm.amount=1"])
    assert "deck.csv" not in said
    assert "has no `amount`" in said


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('spawn = "dekc.csv"', "shop.toml: decks.spawn: there is no file 'dekc.csv'. Did you mean"),
        ('spawn = "deck.xlsx"', 'deck.xlsx: zsim reads no workbook. Save the sheet as "CSV UTF-8"'),
        ('spawn = "old.csv"', 'old.csv: the file is not UTF-8 text. Save it as "CSV UTF-8"'),
        ('spwan = "deck.csv"', "shop.toml: decks.spwan: unknown deck 'spwan'. Did you mean"),
        ('zombie_heroes = "foes.csv"', "foes.csv, row 3: decks.zombie_heroes.2: unknown"),
    ],
)
def test_a_file_that_is_no_deck_is_explained(tmp_path, line, said):
    for name in ("deck.csv", "deck.xlsx"):
        write(tmp_path, CLEAN, name)
    write(tmp_path, "name\niceman\nicemen\n", "foes.csv")
    (tmp_path / "old.csv").write_bytes(CLEAN.encode("cp1252"))
    assert said in refusal(write(tmp_path, draft(f"[decks]\n{line}")))


def test_a_box_names_sheets_from_its_own_folder_and_may_add_them(tmp_path):
    first, second = CLEAN.splitlines(keepends=True)[:2], CLEAN.splitlines(keepends=True)[2:]
    write(tmp_path / "box", "".join(first), "base.csv")
    write(tmp_path / "box", LEVELS + second[0], "more.csv")
    write(tmp_path, LEVELS + second[1], "last.csv")
    write(tmp_path / "box", 'format = 1\ndecks.spawn = ["base.csv", "More.CSV"]', "box.toml")
    ours = draft('[add_to_decks]\nSpawn = "last.csv"', top='include = "box/box.toml"')
    plain = write(tmp_path, draft(f"[decks]\nspawn = {IN_TOML}"), "plain.toml")
    assert packed(write(tmp_path, ours)) == packed(plain)


def test_team_vs_team_takes_a_sheet_of_one_mode_as_it_takes_its_box(tmp_path):
    path = write(tmp_path, template("versus"))
    box = write(tmp_path, 'format = 1\nrules = "hero"\ndecks.spawn = "deck.csv"', "box.toml")
    plain = write(tmp_path, f'format = 1\nrules = "hero"\ndecks.spawn = {IN_TOML}', "plain.toml")
    write(tmp_path, CLEAN, "deck.csv")
    assert packed(path, {"include": box}) == packed(path, {"include": plain}) != packed(path)
    # The card above it is not played in this game, and the row is still its own.
    write(tmp_path, f"{CLEAN}1,B,,wlaker,1,2,3,4", "deck.csv")
    assert "deck.csv, row 5, column 'Enemy'" in refusal(path, {"include": box})
