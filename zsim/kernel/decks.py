"""Decks as counts of each kind of card."""

from zsim.kernel.chance import draw_card
from zsim.kernel.layout import NONE, Chance, Deck, Pile
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.memory import clear, copy


@compiled
def put(pile: Pile, card: int, copies: int) -> None:
    pile.count[card] += copies
    pile.size += copies


@compiled
def take(chance: Chance, stream: int, pile: Pile) -> int:
    """Remove a random card from a pile that is not empty."""
    card = draw_card(chance, stream, pile)
    put(pile, card, -1)
    return card


@compiled
def reshuffle(deck: Deck) -> None:
    """Replace what is left with the discards. Cards in play or being resolved stay out."""
    copy(deck.left, deck.discards)
    clear(deck.discards)


@compiled
def draw(chance: Chance, stream: int, deck: Deck) -> int:
    """The top card, or NONE if even the discards are gone."""
    if deck.left.size == 0:
        if deck.discards.size == 0:
            return NONE
        reshuffle(deck)
    return take(chance, stream, deck.left)


@compiled
def discard(deck: Deck, card: int) -> None:
    put(deck.discards, card, 1)


@compiled
def withdraw(deck: Deck, card: int) -> None:
    """Take every copy of a card out of the deck and its discards."""
    put(deck.left, card, -deck.left.count[card])
    put(deck.discards, card, -deck.discards.count[card])
