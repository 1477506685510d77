"""Making users' text safe to print."""


def printable(text: object) -> str:
    """`text` on one line, with each control character written as its escape."""
    return "".join(
        character if character.isprintable() else character.encode("unicode_escape").decode()
        for character in str(text)
    )


def printable_lines(text: object) -> str:
    """As `printable`, but line breaks are kept."""
    return "\n".join(map(printable, str(text).split("\n")))


def counted(number: int, noun: str, plural: str = "") -> str:
    """Such as "1 game" or "2,000 games"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def is_seat(side: str) -> bool:
    """Whether a side of a competitive game is one player's seat, rather than a team."""
    return side.startswith("seat ")


def side_in_words(side: str) -> str:
    """Such as "the living team" or "seat 1"."""
    return side if is_seat(side) else f"the {side} team"
