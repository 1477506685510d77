"""What `cards` prints."""

from collections.abc import Sequence

from zsim.report.figures import Row, points, points_interval, rate_in_words, shift
from zsim.report.studies import closing, heading, they_win
from zsim.report.terminal import say, table
from zsim.report.wording import wording
from zsim.text import side_in_words

GROUPS = {
    "useless": "Useless: used, yet surely worth less than {margin} of win rate",
    "even-handed": "Even-handed: used, and surely moves the win rate by less than {margin}",
    "wanted": "Wanted by a goal, which a blank card would meet too. It moves no win rate clearly",
    "never used": "Never used: on offer or in hand, but {policy} never used it. A player might",
    "rarely used": "Rarely used: {policy} used it less than once in ten games. It may be strong",
    "rarely reached": "Rarely reached: in under a tenth of games, and may be strong",
    "never reached": "Never reached: not drawn or unlocked, or its moment never came",
}
HELPING = "A card 'helps' if the {words.heroes} lose by blanking it, and 'hurts' if they gain"
HELPING_A_SIDE = (
    "Each card is measured by the wins of whoever has it, or of {side} if all do. It 'helps' them "
    "if they lose by blanking it, and 'hurts' if they gain"
)
KEY = (
    "{helping}; it is "
    "'dominant' from 10 points a copy. These verdicts allow for the number of cards tested, so "
    "they ask for more than the interval shown; 'unclear' needs more games. A skill counts only in "
    "the games that have its {words.hero}. * marks reconstructed content."
)


def show_cards(study: Row) -> None:
    heading({**study, "side": None}, study["players"])
    say(f"With every card, {they_win(study)} {rate_in_words(study['original'])}.")
    say()
    cards = study["cards"]
    ranked = [card for card in cards if card["matters"] or card["verdict"] not in GROUPS]
    if ranked:
        whose = ", for whoever has it" if study["side"] else ""
        say(f"Points of win rate gained by blanking each{whose}:")
        header = ["Card", "Kind", "Blanked", "95% interval", ""]
        table(header, (_line(card, study) for card in ranked), numbers=True, long_names=True)
        say()
    _lengths([card for card in cards if card.get("rounds", {}).get("matters")])
    for verdict, meaning in GROUPS.items():
        title = meaning.format(margin=f"{100 * study['margin']:g}%", policy=study["policy"])
        _list(title, [card for card in cards if card["verdict"] == verdict])
    for card in (card for card in cards if card["verdict"] == "essential"):
        say(f"{_name(card)} is essential. Without it, {card['reason']}.")
        say()
    words = wording(study)
    helping = HELPING.format(words=words)
    if study["side"]:
        helping = HELPING_A_SIDE.format(side=side_in_words(study["side"]))
    say(KEY.format(helping=helping, words=words))
    closing(study)


def _lengths(cards: Sequence[Row]) -> None:
    if cards:
        say("Rounds added to a game by blanking each, where that is clear:")
        ordered = sorted(cards, key=lambda card: -abs(card["rounds"]["difference"]))
        rows = ([_name(card), card["kind"], *shift(card["rounds"])] for card in ordered)
        table(["Card", "Kind", "Blanked", "95% interval"], rows, numbers=True, long_names=True)
        say()


def _name(card: Row) -> str:
    owner = f" ({card['owner']})" if card["owner"] else ""
    copies = f" x{card['copies']}" if card["copies"] > 1 else ""
    return f"{card['card']}{owner}{copies}{'*' * card['reconstructed']}"


def _line(card: Row, study: Row) -> list[str]:
    change, verdict = points(card["difference"]), card["verdict"]
    if study["side"] and not card["side"] and verdict in ("helps", "hurts"):
        verdict += f" {study['side']}"
    return [_name(card), card["kind"], change, points_interval(card), verdict]


def _list(title: str, cards: Sequence[Row]) -> None:
    if cards:
        say(f"{title}.")
        for kind in dict.fromkeys(card["kind"] for card in cards):
            names = ", ".join(_name(card) for card in cards if card["kind"] == kind)
            say(f"{kind}: {names}", indent=2)
        say()
