"""A yardstick for this machine: the choices a CPU second that OpenSpiel makes in random Hearts.

    pip install open_spiel
    zsim bench --baseline experiments/hearts.py

Whole deals are played in C++, so Python takes no part in what is timed.
"""

from time import process_time

import pyspiel

DEALS = 10_000


def main() -> None:
    game = pyspiel.load_game("hearts")
    seats = range(game.num_players())
    table = [pyspiel.make_uniform_random_bot(seat, seat) for seat in seats]
    deals = {seed: game.new_initial_state() for seed in range(DEALS)}
    seconds = -process_time()
    for seed, deal in deals.items():
        pyspiel.evaluate_bots(deal, table, seed)
    seconds += process_time()
    movers = [step.player for deal in deals.values() for step in deal.full_history()]
    print(sum(map(movers.count, seats)) / seconds)  # dealing a card is no choice


if __name__ == "__main__":
    main()
