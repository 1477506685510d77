"""One game, turn by turn, with the board at the start of each round."""

from typing import Any

from zsim.report.boards import show_board
from zsim.report.lines import entry
from zsim.report.terminal import WIDTH, say, verbatim
from zsim.report.wording import wording
from zsim.text import counted, side_in_words

INDENT = 2


def show_replay(game: dict[str, Any]) -> None:
    say(f"{game['mission']}: {which_game(game)}")
    if game["out"]:
        say(ending(game))
        verbatim(f"To step through it, open {game['out']}")
        return
    say()
    show_board(game["legend"])
    boards = {entry["round"]: entry["board"] for entry in game["boards"]}
    for event in game["events"]:
        if event["depth"] > 0:
            say(event["text"], INDENT * (event["depth"] - 1))
            continue
        _heading(event["text"])
        if event["round"] in boards:
            show_board(boards[event["round"]])
            say()
    _heading("The end")
    show_board(game["last_board"])
    say()
    say(ending(game))


def which_game(game: dict[str, Any]) -> str:
    return (
        f"game {game['game']} of cell {game['cell']}, seed {game['seed']}, "
        f"played by {game['policy']}"
    )


def ending(game: dict[str, Any]) -> str:
    text = f"{_result(game)} in round {game['rounds']}"
    if wording(game).has_board:
        text += f", after {counted(game['actions'], f'{wording(game).hero} action')}"
    return f"{text}."


def _result(game: dict[str, Any]) -> str:
    if not game["sides"]:
        return "Won" if game["won"] else f"Lost ({game['outcome']})"
    if game["winner"] is None:
        return f"Won by nobody ({game['outcome']})"
    policy = entry(game["sides"], "side", game["winner"])["policy"]
    return f"Won by {side_in_words(game['winner'])} ({policy})"


def _heading(text: str) -> None:
    verbatim(f"\n=== {text} ".ljust(WIDTH, "="))
