"""A filmed game's frames, against what its own sentences say and the rows that it leaves."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from tests.samples import SIEGE, write
from zsim.content.missions import open_mission
from zsim.policy.loading import load_policy
from zsim.rulesets import ruleset

ON_A_BOARD = [
    "house-call",
    "we-go-down",
    "the-hunger",
    "shield-trap",
    "dead-trail",
    "the-shepherds",
    "clash-in-the-metro",
]
GAMES = 2
MOVED = re.compile(r"\w+ move from (.+) to (.+): (\d+) x (.+)\.")
MINIONS_MOVED = re.compile(r"(\d+) x (.+) go(?:es)? from (.+) to (.+)\.")
PLACED = re.compile(r"Placed in (.+): (\d+) x (.+)\.")
KILLED = re.compile(r"(.+) (?:in (.+) is eliminated|is destroyed in (.+?))(?: by .+)?\.")
FLED = re.compile(r"(.+) escapes at (.+), with .+")
TAKES_FIGURES_ALONG = re.compile(r"brings the elevator|VP for minions that reach")


def story(mission, game=0, policy="novice", filmed=True):
    source = open_mission(mission)
    rules = ruleset(source.rules)
    prepared = rules.prepare(source, None, None)
    policies = [load_policy(source.rules, policy)] * max(len(prepared.sides), 1)
    return prepared, rules.ENGINE.narrate(prepared, policies, 3, game, filmed)


def enemies(prepared, frame):
    found = Counter()
    for piece in frame.position.scene.pieces:
        if piece.kind == "enemy":
            found[prepared.board.zones[piece.zone].name, piece.name] += piece.count
    return found


def follow(figures, text):
    """Move the figures as a person would who was read the sentence."""
    if said := MOVED.fullmatch(text):
        left, reached, count, kind = said.groups()
        figures.update({(left, kind): -int(count), (reached, kind): int(count)})
    elif said := MINIONS_MOVED.fullmatch(text):
        count, kind, left, reached = said.groups()
        figures.update({(left, kind): -int(count), (reached, kind): int(count)})
    elif said := PLACED.fullmatch(text):
        figures[said[1], said[3]] += int(said[2])
    elif said := KILLED.fullmatch(text) or FLED.fullmatch(text):
        figures[said[2] or said[3], said[1]] -= 1


@pytest.fixture(scope="module", params=[(m, n) for m in ON_A_BOARD for n in range(GAMES)], ids=str)
def filmed(request):
    return story(*request.param)


def test_each_frame_has_the_enemies_of_the_last_moved_as_its_sentences_say(filmed):
    prepared, told = filmed
    for before, frame in pairwise(told.frames):
        figures = enemies(prepared, before)
        for event in frame.events:
            follow(figures, event.text)
        if not any(TAKES_FIGURES_ALONG.search(event.text) for event in frame.events):
            assert figures == enemies(prepared, frame), [event.text for event in frame.events]


def test_health_and_xp_change_in_the_frame_that_tells_of_it(filmed):
    told = {"Health": r"has (\d+) health", "XP": r"has (\d+) XP"}
    for before, frame in pairwise(filmed[1].frames):
        for seat, sheets in enumerate(
            zip(before.position.players, frame.position.players, strict=True)
        ):
            events = [event for event in frame.events if event.detail.actor == seat]
            if any(event.kind == "returned" for event in events):
                continue
            old, new = ({gauge.label: gauge.value for gauge in each.gauges} for each in sheets)
            for label, pattern in told.items():
                said = re.findall(pattern, " ".join(event.text for event in events))
                assert new[label] == (int(said[-1]) if said else old[label])


def test_the_dice_are_those_of_the_sentence(filmed):
    rolls = [event for event in filmed[1].events if event.kind == "rolled"]
    assert rolls
    for roll in rolls:
        faces, successes = re.fullmatch(r"Roll: (.+), needing .+ for (\d+) .+", roll.text).groups()
        assert [die.face for die in roll.detail.dice] == list(map(int, faces.split()))
        assert sum(die.success for die in roll.detail.dice) == int(successes)


@pytest.mark.parametrize("mission", ["the-hunger", "dead-trail", "clash-in-the-metro", "z-wars"])
def test_filming_changes_nothing_and_leaves_nothing_out(mission):
    (_, plain), (_, told) = (story(mission, filmed=each) for each in (False, True))
    assert (told.events, told.last_board, told.row) == (plain.events, plain.last_board, plain.row)
    assert tuple(event for frame in told.frames for event in frame.events) == told.events
    assert not plain.frames


def test_an_enemy_phase_with_no_decision_is_shown_a_part_at_a_time(tmp_path):
    prepared, told = story(write(tmp_path, SIEGE), policy="idle")
    shown = {
        frame.events[-1].text: dict(enemies(prepared, frame))
        for frame in told.frames
        if frame.events[-1].round == 1
    }
    assert shown["Enemy Phase"] == {("c", "Walker"): 2}
    assert shown["Enemies move from c to b: 2 x Walker."] == {("b", "Walker"): 2}
    assert shown["Placed in c: 1 x Walker."] == {("b", "Walker"): 2, ("c", "Walker"): 1}


def test_a_game_that_runs_away_is_filmed_to_its_end(tmp_path):
    endless = 'special_rules = [{ when = "activated", do = [{ activate = "walker" }] }]'
    _, told = story(write(tmp_path, endless + SIEGE), policy="idle")
    assert told.row["outcome"] == "runaway"
    assert told.frames[-1].events[-1] == told.events[-1]


@pytest.mark.parametrize("game", range(GAMES))
def test_resources_in_z_wars_change_in_the_frame_that_tells_of_it(game):
    frames = story("z-wars", game)[1].frames
    signs = {"gained": 1, "paid": -1, "lost": -1}
    for before, frame in pairwise(frames):
        if {event.kind for event in frame.events} & {"accepted", "stole"}:
            continue
        for seat, sheet in enumerate(frame.position.players):
            held = {name: count for name, count, _ in before.position.players[seat].resources}
            for event in frame.events:
                if event.kind in signs and event.detail.actor == seat:
                    for count, name in re.findall(rf"(\d+) ({'|'.join(held)})", event.text):
                        held[name] += signs[event.kind] * int(count)
            assert held == {name: count for name, count, _ in sheet.resources}
    turns = [frame for frame in frames if any(event.kind == "turn" for event in frame.events)]
    assert all(frame.events[0].kind != "placed" for frame in turns)


def test_a_hidden_objective_lies_face_up_once_it_is_turned_up(tmp_path):
    extra = """
    objectives = [{ zone = "b", colour = "blue", hidden = true }, { zone = "c", hidden = true }]
    special_rules = [{ when = "round_start", do = [{ peek = 1 }] }]
    """
    prepared, told = story(write(tmp_path, extra + SIEGE), policy="idle")
    known = {}
    for frame in told.frames:
        text = " ".join(event.text for event in frame.events)
        known |= dict(re.findall(r"The objective in (\w) is turned up: it is (\w+)", text))
        lying = [piece for piece in frame.position.scene.pieces if piece.kind == "objective"]
        shown = {prepared.board.zones[piece.zone].name: piece.colour for piece in lying}
        assert shown == {"b": None, "c": None} | known
    assert sorted(known.values()) == ["blue", "red"]


def test_the_elevator_is_where_it_was_last_brought():
    rides = 0
    for game in range(4):
        prepared, told = story("house-call", game)
        shaft = prepared.board.zones[prepared.board.elevator].name
        for frame in told.frames:
            for event in frame.events:
                if said := re.search(r"brings the elevator to (.+)\.", event.text):
                    shaft, rides = said[1], rides + 1
            assert prepared.board.zones[frame.position.elevator].name == shaft
    assert rides
