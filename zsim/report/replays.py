"""One game, turn by turn, with the board at the start of each round."""

from typing import Any

from zsim.report.terminal import WIDTH, say, verbatim
from zsim.text import counted

INDENT = 2


def show_replay(game: dict[str, Any]) -> None:
    say(
        f"{game['mission']}: game {game['game']} of cell {game['cell']}, seed {game['seed']}, "
        f"played by {game['policy']}"
    )
    say()
    verbatim(game["legend"])
    boards = {entry["round"]: entry["board"] for entry in game["boards"]}
    for event in game["events"]:
        if event["depth"] > 0:
            say(event["text"], INDENT * (event["depth"] - 1))
            continue
        _heading(event["text"])
        if event["round"] in boards:
            verbatim(f"{boards[event['round']]}\n")
    _heading("The end")
    verbatim(f"{game['last_board']}\n")
    result = "Won" if game["won"] else f"Lost ({game['outcome']})"
    say(f"{result} in round {game['rounds']}, after {counted(game['actions'], 'hero action')}.")


def _heading(text: str) -> None:
    verbatim(f"\n=== {text} ".ljust(WIDTH, "="))
