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
