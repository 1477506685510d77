"""The questions that take many cells to answer. Each function gives the data of its `--json`."""

from collections.abc import Sequence
from typing import Any, Unpack

from zsim.api import options
from zsim.api.calls import recorded
from zsim.api.options import MissionRef, Names, Overrides, Players
from zsim.api.terms import DEFAULT_POLICY, Playing, read_terms
from zsim.content.missions import naming, open_mission
from zsim.content.overrides import read_overrides
from zsim.content.shares import share
from zsim.content.varying import Varied, read_axes
from zsim.errors import InputError
from zsim.policy.texts import split_sides
from zsim.rulesets import ruleset
from zsim.rulesets.protocol import Rivalry
from zsim.runner.cells import Cell, Variant, nothing_to_rotate, plan_cells, seated
from zsim.runner.seating import load_seating, named_side
from zsim.studies import balance as balancing
from zsim.studies import compare as comparing
from zsim.studies.cards import rank_cards
from zsim.studies.lineups import Question, rank_lineups
from zsim.studies.pools import Selection, open_pool
from zsim.studies.search import Goal
from zsim.studies.sensitivity import rank_numbers

DEFAULT_FINALISTS = 8
MOST_FINALISTS = 200
DEFAULT_TOLERANCE = 0.03
DEFAULT_MARGIN = 0.01
NARROWEST, WIDEST = 0.001, 0.25


@recorded
def compare(
    mission: MissionRef,
    other: MissionRef | None = None,
    *,
    change: Overrides = (),
    players: Players = None,
    heroes: Names | None = None,
    other_heroes: Names | None = None,
    policy: Names = DEFAULT_POLICY,
    other_policy: Names | None = None,
    rotate: bool = False,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> dict[str, Any]:
    """Play a mission and a variant of it on the same seeds, at each player count.

    The variant has `change`, `other`, `other_heroes` and `other_policy` where they are given, and
    is the same otherwise. `set` applies to both. Two names in `policy` are compared too.

    In a competitive game, a second policy takes the place of the first one named, on every side
    in turn. `rotate` moves the policies round in the same way when something else is compared.
    """
    terms = read_terms(playing, lean=False)
    policies = options.names(policy, "--policy")
    policies += [] if other_policy is None else options.names(other_policy, "--other-policy")
    if len(policies) > 2:
        cause = f"{len(policies)} policies are given, for two variants"
        raise InputError(cause, "Compare two at a time, or give them to `run`.", origin="--policy")
    lineup = options.lineup(heroes)
    rival = lineup if other_heroes is None else options.names(other_heroes, "--other-heroes")
    counts = options.player_counts(players)
    changes = read_overrides(change, "--change")
    source = open_mission(mission, set)
    changed = open_mission(mission if other is None else other, [*read_overrides(set), *changes])
    missions = 1 if other is None else 2
    option = "--other-heroes" if other_heroes else "--heroes"
    with naming(changed, among=missions), options.renamed("--heroes", option):
        played_by = load_seating(changed.rules, policies[-1])
        # A count that only the variant's lineup or policies give holds for the original too.
        has_more = len(played_by.policies) > max(len(split_sides(policies[0])), 2)
        if counts == [None] and not lineup and (rival or has_more):
            counts = [seated(Variant(changed, None, rival), played_by).players]
    with naming(source, among=missions):
        originals = plan_cells([source], counts, lineup, policies[:1])
    with naming(changed, among=missions), options.renamed("--heroes", option):
        variants = [Variant(changed, cell.variant.players, rival) for cell in originals]
        if len(policies) > 1 and variants[0].sides and originals[0].variant.sides:
            played_by = played_by.in_place_of(originals[0].seating)
        pairs = [(c, Cell(v, played_by)) for c, v in zip(originals, variants, strict=True)]
    texts = options.override_texts(set), [each.text for each in changes]
    return comparing.compare(pairs, *texts, terms, _rotates(pairs[0], rotate))


def _rotates(pair: tuple[Cell, Cell], asked: bool) -> bool:
    """Policies that are compared always do, or one would be credited with its side."""
    if all(cell.seating.is_uniform for cell in pair):
        if asked:
            raise nothing_to_rotate()
        return False
    before, after = ([policy.fingerprint for policy in cell.policies] for cell in pair)
    return asked or before != after


@recorded
def lineups(
    mission: MissionRef,
    *,
    players: Players = None,
    include: Names = (),
    exclude: Names = (),
    hero: str | None = None,
    heroes: Names | None = None,
    side: str | None = None,
    against: Names = (),
    race: bool = False,
    finalists: int = DEFAULT_FINALISTS,
    policy: Names = DEFAULT_POLICY,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> dict[str, Any]:
    """Rank the teams of one size, and measure what each hero and each pair adds.

    `hero` sets one hero against the others, and `heroes` finds the best swap for that team. In a
    competitive game the teams are those of one `side`, and `against` names some of its opponents.
    """
    terms = read_terms(playing, lean=True)
    team = options.lineup(heroes)
    source = open_mission(mission, set)
    count = options.one_count(players)
    if count is None and team and ruleset(source.rules).RIVALRY is not Rivalry.SEATS:
        count = len(team)
    played_by = load_seating(source.rules, options.one_policy(policy))
    count = count or seated(Variant(source, None), played_by).players
    selection = Selection(
        options.any_names(include, "--include"),
        options.any_names(exclude, "--exclude"),
        options.any_names(against, "--against"),
        guests={"--hero": [] if hero is None else [hero], "--heroes": team or []},
        side=side,
    )
    pool = open_pool(source, count, selection)
    question = Question(hero, team, race, _finalists(finalists))
    return rank_lineups(pool, played_by, question, options.override_texts(set), terms)


@recorded
def cards(
    mission: MissionRef,
    *,
    only: Names = (),
    margin: float | str = DEFAULT_MARGIN,
    players: Players = None,
    heroes: Names | None = None,
    policy: Names = DEFAULT_POLICY,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> dict[str, Any]:
    """Blank each card, skill, item and special rule in turn, and rank them by the change.

    `only` names cards, kinds of card or heroes. A card worth less than `margin` is useless.
    """
    terms = read_terms(playing, lean=True)
    least = share(margin, "--margin", NARROWEST, WIDEST)
    cell = options.one(_cells(mission, players, heroes, policy, set), "--players", "player count")
    names = options.any_names(only, "--only")
    return rank_cards(cell, names, least, options.override_texts(set), terms)


@recorded
def sensitivity(
    mission: MissionRef,
    *,
    only: Names = (),
    finalists: int = DEFAULT_FINALISTS,
    players: Players = None,
    heroes: Names | None = None,
    policy: Names = DEFAULT_POLICY,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> dict[str, Any]:
    """Nudge each number, or each under the paths in `only`, and rank them by effect."""
    terms = read_terms(playing, lean=True)
    cell = options.one(_cells(mission, players, heroes, policy, set), "--players", "player count")
    paths = options.any_names(only, "--only")
    return rank_numbers(cell, paths, _finalists(finalists), options.override_texts(set), terms)


@recorded
def balance(
    mission: MissionRef,
    *,
    target: float | str,
    vary: Varied,
    tolerance: float | str = DEFAULT_TOLERANCE,
    side: str | None = None,
    players: Players = None,
    heroes: Names | None = None,
    policy: Names = DEFAULT_POLICY,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> dict[str, Any]:
    """Find the smallest change that puts every player count within `tolerance` of `target`.

    `vary` is `["heroes.*.health=3..6"]` or `{"heroes.*.health": range(3, 7)}`. In a competitive
    game the target is the share of one `side`, and "even" asks for a fair share of the games won.
    """
    terms = read_terms(playing, lean=True)
    axes = read_axes(vary, "--vary")
    if not axes:
        raise InputError("nothing is varied", "Write --vary PATH=1..6.", origin="--vary")
    cells = _cells(mission, players, heroes, policy, set)
    goal = _goal(target, share(tolerance, "--tolerance", NARROWEST, WIDEST), cells)
    fewest = min((cell.variant.sides for cell in cells), key=len)
    side = next(iter(fewest), None) if side is None else named_side(side, fewest)
    return balancing.balance(cells, axes, goal, options.override_texts(set), terms, side)


def _goal(target: float | str, tolerance: float, cells: Sequence[Cell]) -> Goal:
    if str(target).strip().lower() != balancing.EVEN:
        return Goal(share(target, "--target", 0, 1), tolerance)
    if not cells[0].variant.sides:
        cause = "a co-operative game has no sides to even"
        raise InputError(cause, "Give a win rate, such as 60%.", origin="--target")
    return Goal.of_even_sides(cells, tolerance)


def _cells(
    mission: MissionRef, players: Players, heroes: Names | None, policy: Names, set: Overrides
) -> Sequence[Cell]:
    counts, lineup = options.player_counts(players), options.lineup(heroes)
    return plan_cells([open_mission(mission, set)], counts, lineup, [options.one_policy(policy)])


def _finalists(finalists: int) -> int:
    return options.whole_number(finalists, "--finalists", 1, MOST_FINALISTS)
