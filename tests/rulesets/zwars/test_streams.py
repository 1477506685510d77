"""What chance brings depends on the seed and the game's number alone."""

from tests.rulesets.zwars.dice import unpacked
from tests.rulesets.zwars.harness import events_of, played, player, prepared
from zsim.rulesets.zwars.layout.reports import Happened


def rows(playing, first, count):
    games = playing.play(first, count).games
    columns = (games.lineup, games.first, games.outcome, games.rounds, games.actions)
    return list(zip(*(column[:count].tolist() for column in columns), strict=True))


def rolls(playing, kind):
    events = (event for game in playing.watch(0) for event in events_of(game))
    return [unpacked(event.amount) for event in events if event.what == kind]


def test_a_game_does_not_depend_on_those_played_before_it():
    mission, policies = prepared(seats=3), ("veteran", "novice", "random")
    together = rows(player(mission, *policies), 0, 30)
    assert [rows(player(mission, *policies), number, 1)[0] for number in range(30)] == together
    assert rows(player(mission, *policies, seed=4), 0, 30) != together


def test_fewer_seats_have_the_first_characters_of_more():
    pairs, sixes = (
        played(prepared({"round_limit": 1}, seats), "idle", games=50).heroes.hero.reshape(50, -1)
        for seats in (2, 6)
    )
    assert (pairs == sixes[:, :2]).all()
    assert len({tuple(pair) for pair in pairs}) > 15


def test_two_variants_meet_the_same_waves_and_move_dice_whatever_is_played():
    plain = player(prepared({"round_limit": 3}), "idle")
    busy = player(prepared({"round_limit": 3, "settings.start.move_dice": 3}), "random")
    assert rolls(plain, Happened.WAVE) == rolls(busy, Happened.WAVE)
    moves = [faces[:2] for faces in rolls(busy, Happened.MOVE_ROLL)]
    assert len(moves) == 8
    assert rolls(plain, Happened.MOVE_ROLL) == moves
