"""The studies on Team vs Team and Z Wars, each checked against its own stored games."""

import itertools
from pathlib import Path
from statistics import fmean

import pytest

import zsim
from tests.samples import PARK, SHOP, rows_of, write

ZOMBIES = {"Hulk", "Wasp", "Rhino", "Lizard"}
SMALL_ROSTER = {"roster": ["storm", "rogue", "magneto", *sorted(ZOMBIES)]}


def policy_of_winner(game):
    if game["winner"] is None:
        return None
    names = game["policy"].split(":")
    place = {"living": 1, "zombie": 2}.get(game["winner"]) or int(game["winner"].split()[1])
    return names[min(place, len(names)) - 1]


def share(games, side):
    return fmean(game["winner"] == side for game in games)


def score(games, policy):
    return fmean({policy: 1, None: 0.5}.get(policy_of_winner(game), 0) for game in games)


@pytest.mark.parametrize(
    ("mission", "players"), [(PARK, 2), *(("z-wars", seats) for seats in range(2, 7))]
)
def test_a_tournaments_scores_are_those_of_its_games(mission, players):
    names = ["random", "veteran", "novice"]
    found = zsim.tournament(mission, policy=names, players=players, games=40)
    games = rows_of(found["out"])
    assert len(games) == 3 * 2 * 40
    assert len(found["matchups"]) == 3 * 2
    for row in found["matchups"]:
        pair = {row["policy"], row["opponent"]}
        theirs = [game for game in games if set(game["policy"].split(":")) == pair]
        assert row["score"] == pytest.approx(score(theirs, row["policy"]))
        taken = [side for seating in row["seatings"] for side in seating["sides"]]
        assert sorted(taken) == found["sides"]
    assert [row["policy"] for row in found["ranking"]] == ["veteran", "novice", "random"]
    for row in found["ranking"]:
        theirs = [game for game in games if row["policy"] in game["policy"]]
        assert row["score"] == pytest.approx(score(theirs, row["policy"]))


def test_a_tournament_plays_to_a_precision_and_resumes():
    asked = {"policy": "novice,veteran", "precision": "3%", "out": "out"}
    found = zsim.tournament("z-wars", **asked)
    row = found["matchups"][0]
    assert 0.02 < max(row["score"] - row["ci_low"], row["ci_high"] - row["score"]) <= 0.03
    again = zsim.tournament("z-wars", **asked)
    assert (again["played"], again["matchups"]) == (0, found["matchups"])


@pytest.mark.parametrize(("mission", "players"), [(PARK, [2]), ("z-wars", [2, 3])])
def test_a_compared_policy_takes_each_side_in_turn(mission, players):
    found = zsim.compare(mission, policy="random,novice", players=players, games=40)
    assert (found["rotated"], found["side"]) == (["random", "novice"], None)
    for row in found["comparisons"]:
        before, after = (
            rows_of(found["out"], players=row["players"], variant=variant)
            for variant in ("original", "changed")
        )
        sides = len(row["by_side"])
        assert (len(before), len(after)) == (40, 40 * sides)
        won = [game for game in after if policy_of_winner(game) == "novice"]
        original = fmean(game["winner"] is not None for game in before) / sides
        assert row["original"]["win_rate"] == pytest.approx(original)
        assert row["changed"]["win_rate"] == pytest.approx(len(won) / len(after))
        assert row["difference"] == pytest.approx(len(won) / len(after) - original)
        assert row["difference"] == pytest.approx((row["gained"] - row["lost"]) / len(after))
        assert row["verdict"] == "novice does better than random"
        assert row["rounds"]["changed"] == pytest.approx(fmean(game["rounds"] for game in after))
        for side in row["by_side"]:
            assert side["original"] == share(before, side["side"])
            assert side["changed"] == sum(game["winner"] == side["side"] for game in won) / 40
    if len(players) > 1:
        mean = fmean(row["difference"] for row in found["comparisons"])
        assert found["overall"]["difference"] == pytest.approx(mean)


@pytest.mark.parametrize(
    ("asked", "seatings"),
    [
        ({"policy": "novice:random", "other_policy": "veteran"}, "n:r v:r r:n r:v"),
        ({"policy": "novice", "other_policy": "veteran:veteran"}, "n v:v"),
        ({"policy": "novice:random", "change": "round_limit=9"}, "n:r n:r"),
        ({"policy": "novice:random", "change": "round_limit=9", "rotate": True}, "n:r n:r r:n r:n"),
    ],
)
def test_the_seatings_that_compare_plays(asked, seatings):
    played = zsim.load(zsim.compare("z-wars", games=1, **asked)["out"]).summary["policy"]
    assert " ".join(":".join(name[0] for name in each.split(":")) for each in played) == seatings


def test_a_change_is_shown_for_each_side():
    change = "heroes.hulk.health=1"
    found = zsim.compare(PARK, heroes="hulk", policy="novice", change=change, games=80)
    (row,) = found["comparisons"]
    assert row["verdict"] == "better for the living team"
    for side, variant in itertools.product(row["by_side"], ("original", "changed")):
        assert side[variant] == share(rows_of(found["out"], variant=variant), side["side"])


@pytest.mark.parametrize("race", [False, True])
@pytest.mark.parametrize("side", ["living", "zombie"])
def test_lineups_ranks_the_teams_of_one_side(side, race):
    own, foe = (ZOMBIES, "Storm") if side == "zombie" else ({"Storm", "Rogue", "Magneto"}, "Hulk")
    asked = {"players": 2, "policy": "novice", "games": 20, "finalists": 2, "set": SMALL_ROSTER}
    found = zsim.lineups(PARK, side=side, against=foe, race=race, **asked)
    assert (found["side"], found["teams"]) == (side, len(own) * (len(own) - 1) // 2)
    for row in found["lineups"]:
        games = rows_of(found["out"], cell=row["cell"])
        assert row["win_rate"] == share(games, side)
        assert len(row["heroes"]) == 2 and set(row["heroes"]) <= own
        assert all({*row["heroes"], foe} < set(game["lineup"].split(",")) for game in games)
    first = rows_of(found["out"], fresh=False, **({"cell": 0} if race else {}))
    assert {row["hero"] for row in found["heroes"]} == own
    for row in found["heroes"]:
        with_hero, without = (
            share([game for game in first if (row["hero"] in game["lineup"]) == has], side)
            for has in (True, False)
        )
        assert row["effect"] == pytest.approx(with_hero - without)


@pytest.mark.parametrize("asked", [{"hero": "hulk"}, {"heroes": "wasp"}, {"against": "storm"}])
def test_the_heroes_named_tell_the_side(asked):
    found = zsim.lineups(PARK, players=1, policy="novice", games=2, set=SMALL_ROSTER, **asked)
    assert found["side"] == "zombie"


@pytest.mark.parametrize("players", [2, 6])
def test_lineups_ranks_the_characters_of_z_wars(players):
    head_start = {"heroes.courier.skills": [{"name": "Rich", "modify": {"attack_dice": 8}}]}
    found = zsim.lineups("z-wars", players=players, against="tinker", set=head_start, games=100)
    assert found["teams"] == 5
    assert found["lineups"][0]["heroes"] == [found["heroes"][0]["hero"]] == ["Courier"]
    for row in found["lineups"]:
        games = rows_of(found["out"], cell=row["cell"])
        assert row["win_rate"] == share(games, "seat 1")
        assert all(game["lineup"].split(",")[:2] == [*row["heroes"], "Tinker"] for game in games)


def test_a_card_is_measured_by_the_wins_of_its_own_team():
    found = zsim.cards(PARK, only="team,hulk", players=1, policy="novice", games=20)
    original = rows_of(found["out"], cell=0)
    assert {row["side"] for row in found["cards"]} == {"living", "zombie"}
    for row in found["cards"]:
        side = "living" if "living" in row["blank"][0] else "zombie"
        blanked = rows_of(found["out"], cell=row["cell"])
        assert row["side"] == side
        assert row["difference"] == pytest.approx(share(blanked, side) - share(original, side))


def test_a_skill_is_measured_in_any_seat_and_a_shared_card_by_the_rounds_too():
    def wins(games):
        seats = ((game, int(game["winner"][-1])) for game in games if game["winner"])
        return sum(game["lineup"].split(",")[seat - 1] == "Courier" for game, seat in seats)

    head_start = {"heroes.courier.skills": [{"name": "Rich", "modify": {"attack_dice": 8}}]}
    found = zsim.cards("z-wars", only="rich,weapon", players=3, set=head_start, games=300)
    cards = {row["card"]: row for row in found["cards"]}
    original, poor, unarmed = (
        rows_of(found["out"], cell=cell)
        for cell in (0, cards["Rich"]["cell"], cards["Weapon"]["cell"])
    )
    assert cards["Rich"]["difference"] == pytest.approx((wins(poor) - wins(original)) / 300)
    assert (cards["Rich"]["side"], cards["Rich"]["verdict"]) == ("Courier", "dominant")
    longer = fmean(a["rounds"] - b["rounds"] for a, b in zip(unarmed, original, strict=True))
    assert cards["Weapon"]["rounds"]["difference"] == pytest.approx(longer)
    assert cards["Weapon"]["rounds"]["matters"]
    assert "same policy" in found["warnings"][0]


def test_balance_evens_the_seats_among_the_games_that_are_won():
    """Two characters are alike just when the second has the first's dice. Many games go unwon."""
    alike = {
        "heroes.courier.skills": [{"name": "Rich", "modify": {"attack_dice": 6}}],
        "heroes.tinker.skills": [{"name": "Poor", "modify": {"attack_dice": 1}}],
        "round_limit": 5,
    }
    path = "heroes.tinker.skills.poor.modify.attack_dice"
    asked = {"heroes": "courier,tinker", "set": alike, "tolerance": "5%", "games": 1500}
    found = zsim.balance("z-wars", target="even", side="2", vary={path: [1, 3, 6, 12]}, **asked)
    assert (found["reached"], found["settings"], found["side"]) == (True, {path: 6}, "seat 2")
    for row in (*found["counts"], *found["other_counts"]):
        rates = []
        for variant in ("original", f"{path}=6"):
            games = rows_of(found["out"], players=row["players"], variant=variant, fresh=True)
            rates.append(share([game for game in games if game["winner"]], "seat 2"))
        assert [row["original"]["win_rate"], row["changed"]["win_rate"]] == rates
        assert row["difference"] == pytest.approx(rates[1] - rates[0])
    assert "Nobody won" in found["warnings"][0]


def test_each_number_of_seats_has_its_own_even_share():
    asked = {"vary": "costs.armor.gear=1..3", "tolerance": "6%", "games": 500}
    found = zsim.balance("z-wars", target="even", players="2,5", **asked)
    assert (found["reached"], found["changes"]) == (True, [])


def test_there_is_no_even_share_of_games_that_nobody_wins():
    asked = {"target": "even", "set": "round_limit=1", "games": 300, "tolerance": "10%"}
    with pytest.raises(zsim.InputError, match="nobody won"):
        zsim.balance("z-wars", vary="costs.armor.gear=1..2", **asked)
    (row,) = zsim.balance("z-wars", vary="round_limit=1,20", **asked)["counts"]
    assert row["original"]["win_rate"] is row["difference"] is None
    assert row["changed"]["win_rate"] == pytest.approx(0.5, abs=0.1)


def test_lineups_takes_its_table_from_the_policies_and_its_opponents_from_the_mission():
    assert zsim.lineups("z-wars", policy="novice:random:idle", games=1)["players"] == 3
    fixed = SMALL_ROSTER | {"zombie.lineup": ["hulk"]}
    found = zsim.lineups(PARK, players=1, set=fixed, policy="novice", games=5)
    assert found["against"] == ["Hulk"]
    assert {game["lineup"].split(",")[1] for game in rows_of(found["out"])} == {"Hulk"}


def test_balance_aims_at_the_side_that_is_asked_for():
    asked = {"heroes": "hulk", "policy": "novice", "games": 60, "tolerance": "1%"}
    found = zsim.balance(PARK, target=0, side="Zombie", vary="heroes.hulk.health=1,9", **asked)
    assert found["settings"] == {"heroes.hulk.health": 1}
    games = rows_of(found["out"], players=1, variant="heroes.hulk.health=1", fresh=True)
    assert found["win_rate"] == share(games, "zombie")


def test_sensitivity_follows_the_first_side():
    found = zsim.sensitivity("z-wars", policy="raider:economy", only="costs.armor", games=50)
    assert [row["confirmed"] for row in found["numbers"]] == [True, True]
    for row in found["numbers"]:
        before, after = (
            share(rows_of(found["out"], variant=variant, fresh=True), "seat 1")
            for variant in ("original", f"{row['path']}={row['value'] + 1}")
        )
        assert row["up"]["difference"] == pytest.approx(after - before)


@pytest.mark.parametrize(
    ("study", "mission", "asked", "said"),
    [
        ("lineups", PARK, {"side": "dead"}, "--side.*living, zombie"),
        ("lineups", PARK, {"side": "living", "include": "hulk"}, "--include: Hulk does not play"),
        ("lineups", PARK, {"include": "storm,hulk"}, "--include: Hulk does not play"),
        ("lineups", PARK, {"hero": "storm", "against": "rogue"}, "--against: Rogue plays for"),
        ("lineups", PARK, {"players": 1, "against": "hulk,wasp"}, "--against.*1 opponent"),
        ("lineups", PARK, {"set": "living.lineup=['storm']", "players": 1}, "living.lineup"),
        ("lineups", PARK, {"set": SMALL_ROSTER, "exclude": "storm"}, "--exclude: 2 living"),
        ("lineups", "z-wars", {"side": 2}, "--side.*seat 1"),
        ("lineups", "z-wars", {"heroes": "tinker,courier"}, "--heroes.*--against"),
        ("lineups", "z-wars", {"hero": "tinker", "against": "tinker"}, "--against.*--hero"),
        ("lineups", "z-wars", {"race": True}, "--race"),
        ("lineups", "shop.toml", {"side": "living"}, "--side.*co-operative"),
        ("lineups", "shop.toml", {"against": "scout"}, "--against.*co-operative"),
        ("balance", "shop.toml", {"target": "even", "vary": "round_limit=1..3"}, "--target"),
        ("balance", "z-wars", {"target": 0.5, "vary": "round_limit=5..6", "side": 3}, "--side"),
        ("compare", "z-wars", {"rotate": True, "change": "round_limit=5"}, "--rotate"),
        ("compare", "z-wars", {"other": PARK}, "different sides"),
        ("compare", "shop.toml", {"other_policy": "novice:random"}, "co-operative"),
        ("tournament", "shop.toml", {}, "co-operative"),
        ("tournament", "z-wars", {"policy": "novice:random"}, "commas"),
        ("tournament", "z-wars", {"policy": "novice,Novice"}, "not 1"),
        ("difficulty", "z-wars", {}, "competitive"),
    ],
)
def test_a_question_that_has_no_answer_is_refused(study, mission, asked, said):
    write(Path(), SHOP, "shop.toml")
    with pytest.raises(zsim.InputError, match=said):
        getattr(zsim, study)(mission, games=1, **asked)
    assert not Path("results").exists()
