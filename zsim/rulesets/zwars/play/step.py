"""Applying one choice, then playing on through the turn to the next decision."""

from zsim.kernel.choices import IllegalChoiceError, detail_of, is_offered, subject_of, verb_of
from zsim.kernel.layout import NONE, Choices
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.native.memory import clear, copy
from zsim.rulesets.zwars.layout.decisions import Decision, Verb
from zsim.rulesets.zwars.layout.limits import MAX_WORK
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import Game, Phase
from zsim.rulesets.zwars.layout.words import Lasts, Outcome, Trigger
from zsim.rulesets.zwars.play import trades
from zsim.rulesets.zwars.play.cards import earn_free_supers, expire, fire
from zsim.rulesets.zwars.play.effects import answer_task, run_task
from zsim.rulesets.zwars.play.fights import hunt, offer_fights, raid, roll_move, stop_fighting
from zsim.rulesets.zwars.play.market import act, offer_actions
from zsim.rulesets.zwars.play.resources import roll_waves
from zsim.rulesets.zwars.play.setup import seat_players
from zsim.rulesets.zwars.play.tracker import log_tracker, offer_spaces, place
from zsim.rulesets.zwars.play.victory import finish


@compiled
def _open_turn(scenario: Scenario, game: Game) -> None:
    state, seat = game.state, game.state.active
    state.offers = scenario.offers
    state.phase = Phase.WAVES
    emit(game.log, Happened.TURN, seat, NONE, NONE, 0)
    expire(scenario, game, seat, Lasts.ROUND)
    fire(scenario, game, Trigger.TURN_START, seat, NONE)
    earn_free_supers(scenario, game, seat)


@outlined
def _end_turn(scenario: Scenario, game: Game) -> None:
    state = game.state
    if game.log.on:
        log_tracker(game, state.active)
    expire(scenario, game, state.active, Lasts.TURN)
    game.work = game.choices.count = state.tokens = 0
    state.reshuffled = False
    state.active = trades.seat_after(scenario, state.active, 1)
    if state.active == state.first and state.round == scenario.round_limit:
        finish(game, Outcome.ROUND_LIMIT, NONE)
    elif state.active == state.first:
        state.round += 1
        clear(game.tally.rounds[state.round])
        emit(game.log, Happened.ROUND, NONE, NONE, NONE, state.round)
        if game.log.on:
            copy(game.opening.state, state)
            copy(game.opening.secrets, game.secrets)
    # The First Turn is a move roll and its tokens alone.
    state.phase = Phase.OPEN_TURN if state.round > 0 else Phase.MOVE


@inlined
def _run_phase(scenario: Scenario, game: Game) -> None:
    state, phase = game.state, game.state.phase
    if phase == Phase.ACTIONS:
        offer_actions(scenario, game)
    elif phase == Phase.OPEN_TURN:
        _open_turn(scenario, game)
    elif phase == Phase.WAVES:
        roll_waves(scenario, game)
        state.phase = Phase.ACTIONS
    elif phase == Phase.MOVE:
        roll_move(scenario, game)
    elif phase == Phase.FIGHTS:
        offer_fights(scenario, game)
    elif phase == Phase.PLACING:
        offer_spaces(scenario, game)
        if game.choices.count == 0:
            _end_turn(scenario, game)
    elif phase == Phase.PARTNERS:
        trades.offer_partners(scenario, game)
    elif phase == Phase.TERMS:
        trades.offer_terms(scenario, game)
    elif phase == Phase.ANSWER:
        trades.offer_answers(game)
    else:
        seat_players(scenario, game)


@inlined
def _answer(scenario: Scenario, game: Game, choice: int) -> None:
    state, decision = game.state, game.choices.decision
    verb, subject = verb_of(choice), subject_of(choice)
    if decision == Decision.PLACE:
        place(scenario, game, subject)
        if state.tokens == 0:
            _end_turn(scenario, game)
        return
    game.choices.count = 0
    if decision == Decision.ACTION:
        if verb == Verb.PASS:
            state.offers = 0
            state.phase = Phase.MOVE
        else:
            act(scenario, game, verb, subject)
    elif decision == Decision.FIGHT:
        if verb == Verb.HUNT:
            hunt(scenario, game)
        elif verb == Verb.RAID:
            raid(scenario, game, subject)
        else:
            stop_fighting(state)
    elif decision == Decision.PARTNERS:
        trades.name_partners(game, subject, detail_of(choice))
    elif decision == Decision.TERMS:
        trades.name_terms(game, verb, subject, detail_of(choice))
    elif decision == Decision.ANSWER:
        trades.answer_offer(scenario, game, verb == Verb.ACCEPT)
    else:
        answer_task(scenario, game, decision, subject)


@outlined
def _play_on(scenario: Scenario, game: Game, choice: int) -> None:
    choices, state = game.choices, game.state
    while state.outcome == Outcome.PLAYING:
        if choices.count > 0:
            _answer(scenario, game, choice)
        elif state.agenda.depth > 0:
            run_task(scenario, game)
        else:
            _run_phase(scenario, game)
        game.work += 1
        if game.work > MAX_WORK or state.agenda.overflowed:
            choices.count = 0
            finish(game, Outcome.RUNAWAY, NONE)
        if choices.count > 1:
            copy(state.hand, game.secrets.hands[choices.seat])
            return
        choice = choices.options[0]
    clear(state.hand)


@inlined
def _is_plain_placement(scenario: Scenario, game: Game, choice: int) -> bool:
    """Whether it puts a token down and leaves the options as they are, as most choices do."""
    choices, space = game.choices, subject_of(choice)
    if choices.decision != Decision.PLACE or space >= choices.count:
        return False
    stack = game.state.seats[choices.seat].tracker[space]
    return choices.options[space] == choice and game.state.tokens > 1 and stack + 1 < scenario.stack


@inlined
def _is_legal(choices: Choices, choice: int) -> bool:
    """A space is mostly the option of its own number, which spares the search."""
    index = subject_of(choice)
    is_in_place = index < choices.count and choices.options[index] == choice
    return is_in_place or is_offered(choices, choice)


@compiled
def step(scenario: Scenario, game: Game, choice: int) -> None:
    """Play on until `game.choices` holds two options or more, or is empty as the game is over.

    Straight after `reset` nothing is on offer yet, and `choice` is ignored.
    """
    if _is_plain_placement(scenario, game, choice):
        place(scenario, game, subject_of(choice))
        return
    if game.state.phase == Phase.UNSET:
        raise ValueError("step needs a game that reset or imagine has filled")
    if game.choices.count > 0 and not _is_legal(game.choices, choice):
        raise IllegalChoiceError
    _play_on(scenario, game, choice)
