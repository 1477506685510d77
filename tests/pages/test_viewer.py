"""The replay page in a browser, against the rows that the run stored."""

import re

import pytest
from playwright.sync_api import expect

import zsim
from tests.lockstep.missions import MISSIONS
from tests.samples import SHOP, SIEGE, rows_of, write
from zsim.plots.style import DANGER

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
BOARDS = [rules for rules in MISSIONS if rules != "zwars"]
LEVELS = ("Blue", "Yellow", "Orange", "Red")
HOSTILE = "</script><img src=x onerror=alert(1)>{{ 7 * 7 }}&amp;<!--"
GAME = 1

# It runs inside the page, since there are hundreds of steps.
AT_EVERY_STEP = """(read) => {
  const slider = document.getElementById("slider"), seen = [];
  for (let step = 1; step <= slider.max; step++) {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    const all = (selector) => [...document.querySelectorAll(selector)];
    const values = ([selector, attribute]) =>
      all(selector).map((each) => (attribute ? each.getAttribute(attribute) : each.textContent));
    seen.push(Object.fromEntries(Object.entries(read).map(([name, what]) => [name, values(what)])));
  }
  return seen;
}"""


def filmed(folder, mission, policy="novice", **options):
    zsim.run(mission, policy=str(policy), games=GAME + 1, out=folder / "out", jobs=1, **options)
    return (
        folder / "out",
        folder / "game.html",
        zsim.replay(folder / "out", GAME, out=folder / "game.html"),
    )


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """For each ruleset a results folder, the page of one game, and what `replay` said of it."""
    made = {}

    def game(rules):
        if rules not in made:
            made[rules] = filmed(tmp_path_factory.mktemp(rules), MISSIONS[rules])
        return made[rules]

    return game


@pytest.fixture
def siege(tmp_path, visit):
    return visit(filmed(tmp_path, write(tmp_path, SIEGE), "idle")[1])


def step_of(page):
    return tuple(map(int, re.findall(r"\d+", page.inner_text("#count"))))


def sentences(page):
    return page.locator("#happened .sentence").all_text_contents()


def gauges(page, label):
    return list(map(int, page.locator(f'[data-gauge="{label}"] b').all_text_contents()))


def every_step(page, **read):
    """For each step, the texts that each [selector] finds, or each [selector, attribute]."""
    return page.evaluate(AT_EVERY_STEP, read)


@pytest.mark.parametrize("rules", MISSIONS)
def test_keys_and_the_slider_move_through_the_game(games, visit, rules):
    _, file, told = games(rules)
    page = visit(file)
    at, last = step_of(page)
    assert (at, page.inner_text("#round")) == (1, "Setup")
    for key, step in [("ArrowLeft", 1), ("ArrowRight", 2), ("End", last), ("ArrowRight", last)]:
        page.keyboard.press(key)
        assert step_of(page)[0] == int(page.input_value("#slider")) == step
    assert sentences(page)[-1] == told["events"][-1]["text"]
    page.keyboard.press("Home")
    for key, number in [("PageDown", 1), ("Shift+ArrowDown", 2), ("PageUp", 1)]:
        page.keyboard.press(key)
        assert page.inner_text("#round") == f"Round {number}"
        assert f"Round {number}" in sentences(page)
    page.keyboard.press("ArrowDown")
    assert any("'s turn" in text for text in sentences(page))
    page.fill("#slider", "7")
    page.keyboard.press("ArrowRight")  # the slider has the focus, and must not move twice
    assert step_of(page)[0] == 8
    assert page.locator("#marks span").count() == told["rounds"]


@pytest.mark.parametrize("rules", MISSIONS)
def test_every_sentence_is_shown_once_and_every_roll_as_its_faces(games, visit, rules):
    _, file, told = games(rules)
    steps = every_step(visit(file), said=["#happened .sentence"], dice=[".die", "aria-label"])
    assert [text for step in steps for text in step["said"]] == [e["text"] for e in told["events"]]
    assert any(step["dice"] for step in steps)
    for step in steps if rules in BOARDS else ():
        text = " ".join(step["said"])
        faces = " ".join(re.findall(r"Roll: ([\d ]+)", text)).split()
        assert [die.split()[0] for die in step["dice"]] == faces
        successes = sum(map(int, re.findall(r"for (\d+) success", text)))
        assert sum("success" in die for die in step["dice"]) == successes


@pytest.mark.parametrize("rules", BOARDS)
def test_each_round_ends_with_the_enemies_and_danger_of_its_row(games, visit, rules):
    out, file, _ = games(rules)
    steps = every_step(
        visit(file),
        round=["#round"],
        danger=["#summary .level, .shared .level"],
        figures=['.piece[data-kind="enemy"]', "data-count"],
    )
    ends = {step["round"][0]: step for step in steps}
    for row in rows_of(out, "rounds", game=GAME):
        end = ends[f"Round {row['round']}"]
        assert sum(map(int, end["figures"])) == row["enemies"]
        assert max(LEVELS.index(text.split()[-1]) for text in end["danger"]) == row["danger"]


@pytest.mark.parametrize("rules", BOARDS)
def test_the_heroes_end_as_their_rows_say(games, visit, rules):
    out, file, told = games(rules)
    page, heroes = visit(file), rows_of(out, "heroes", game=GAME)
    page.keyboard.press("End")
    assert page.locator(".player .name").all_text_contents() == [row["hero"] for row in heroes]
    assert gauges(page, "XP") == [row["xp"] for row in heroes]
    if rules == "versus":
        assert gauges(page, "VP") == [told["living_vp"], told["zombie_vp"]]
        score = re.findall(r"(\w+) (\d+)", page.inner_text("#summary").lower())
        assert score == [(side, str(told[f"{side}_vp"])) for side in ("living", "zombie")]
        return
    assert page.locator("#goals .met").count() == told["goals_met"]
    standing = page.locator(".player .standing").all_text_contents()
    assert [text == "eliminated" for text in standing] == [row["eliminated"] for row in heroes]
    left = sum(not (row["eliminated"] or row["escaped"]) for row in heroes)
    assert page.locator('.piece[data-kind="hero"]').count() == left
    for sheet, row in zip(page.locator(".player").all(), heroes, strict=True):
        if rules == "plague" and not row["eliminated"]:
            hands = sheet.locator('[data-holding="Hands"] span').all_text_contents()
            assert hands == [card for card in (row["left_hand"], row["right_hand"]) if card]


def test_z_wars_has_seats_and_a_market_and_no_board(games, visit):
    out, file, _ = games("zwars")
    page, seats = visit(file), rows_of(out, "heroes", game=GAME)
    (zombies,) = gauges(page, "Super Zombies left")
    page.keyboard.press("End")
    trophies = [row["trophies"] for row in seats]
    assert gauges(page, "Trophies") == trophies
    assert gauges(page, "Super Zombies left") == [zombies - sum(trophies)]
    assert page.locator(".player .name").all_text_contents() == [row["hero"] for row in seats]
    assert page.locator("#board").count() == 0


@pytest.mark.parametrize("rules", MISSIONS)
def test_a_phone_needs_no_sideways_scroll(games, visit, rules):
    page = visit(games(rules)[1], **PHONE)
    for name in ("Next round", "Next turn", "Next step", *["Key", "Zoom"] * (rules in BOARDS)):
        page.get_by_role("button", name=name).tap()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert step_of(page)[0] > 3
    expect(page.locator("#slider")).to_be_in_viewport()


def test_the_board_follows_an_enemy_phase_part_by_part(siege):
    def shown_at(sentence):
        siege.locator("#log li", has_text=sentence).first.click()
        figures = siege.locator('.piece[data-kind="enemy"]').all()
        zones = siege.locator(".zone.concerned").all()
        return (
            {each.get_attribute("data-zone"): each.get_attribute("data-count") for each in figures},
            {each.get_attribute("data-zone") for each in zones},
        )

    assert shown_at("Enemy Phase") == ({"c": "2"}, set())
    assert shown_at("Enemies move from c to b") == ({"b": "2"}, {"b", "c"})
    assert shown_at("Placed in c") == ({"b": "2", "c": "1"}, {"c"})
    assert "Spawn card" in siege.inner_text(".card")
    siege.locator('.piece[data-kind="enemy"][data-zone="b"]').click()
    assert siege.inner_text("#contents") == "b: 2 \N{MULTIPLICATION SIGN} Walker"
    shown_at("Enemies attack a for 2 Wounds")
    assert gauges(siege, "Health") == [1]


def test_a_door_is_drawn_open_from_the_step_that_opens_it(tmp_path, visit):
    file = filmed(tmp_path, write(tmp_path, SHOP), set=["enemies=[]"])[1]
    steps = every_step(visit(file), said=["#happened"], open=["#board .gate.open"])
    (opening,) = [n for n, step in enumerate(steps) if "opens the door" in step["said"][0]]
    assert [len(step["open"]) for step in steps] == [n >= opening for n in range(len(steps))]


def test_the_danger_levels_have_the_colours_of_the_charts(tmp_path, visit):
    xp = {"heroes.scout.xp": 7, "heroes.guard.xp": 43}
    page = visit(filmed(tmp_path, write(tmp_path, SHOP), set=xp)[1])
    for level in ("yellow", "red"):
        tag = page.locator(".player .level", has_text=level.title())
        expect(tag).to_have_css("background-color", f"rgb{tuple(bytes.fromhex(DANGER[level][1:]))}")


def test_the_address_keeps_the_step(siege):
    siege.fill("#slider", "5")
    siege.wait_for_url("**#step=5")
    siege.reload()
    assert step_of(siege)[0] == 5
    for address, step in (("step=3", 3), ("step=9999", step_of(siege)[1]), ("nonsense", 1)):
        siege.evaluate("(address) => location.hash = address", address)
        expect(siege.locator("#slider")).to_have_value(str(step))


def test_space_plays_and_pauses_and_play_stops_at_the_end(siege):
    siege.clock.install()
    siege.get_by_role("button", name="Next step").click()
    siege.keyboard.press(" ")
    siege.clock.run_for(2000)
    siege.keyboard.press(" ")
    paused = step_of(siege)[0]
    siege.clock.run_for(5000)
    assert step_of(siege)[0] == paused >= 5
    siege.keyboard.press(" ")
    siege.clock.run_for(100_000)
    at, last = step_of(siege)
    assert (at, siege.inner_text("#play")) == (last, "Play")


def test_names_stay_text(tmp_path, visit):
    names = (
        "name",
        "heroes.scout.name",
        "goals.1.name",
        "decks.spawn.1.name",
        "enemy_types.walker.name",
    )
    file = filmed(tmp_path, write(tmp_path, SHOP), set=dict.fromkeys(names, HOSTILE))[1]
    page = visit(file, **PHONE)
    every_step(page)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    for selector in ("h1", ".player .name", "#goals li", "#log", "#key"):
        assert HOSTILE in page.locator(selector).first.text_content()
    assert HOSTILE in page.title()
    assert page.locator("img").count() == 0


def test_a_game_of_a_numpy_policy(tmp_path, visit):
    policy = write(
        tmp_path, "def choose(seen):\n    return seen.best(seen.options.verb)\n", "own.py"
    )
    out, file, told = filmed(tmp_path, write(tmp_path, SHOP), policy)
    page = visit(file)
    page.keyboard.press("End")
    assert page.locator("#log p").all_text_contents() == [each["text"] for each in told["events"]]
    assert gauges(page, "XP") == [row["xp"] for row in rows_of(out, "heroes", game=GAME)]


def test_a_quest_makes_a_small_page_that_may_load_nothing(games):
    text = games("plague")[1].read_text(encoding="utf-8")
    assert len(text) < 600_000
    assert "default-src 'none'" in text
    assert "unsafe-inline" not in text
