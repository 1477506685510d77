"""The book, on a made-up game whose answer is arithmetic."""

import random

import pytest
from zsim.strategies._expert.book import Book, Study, begin_reading, learn, read_on, verdict
from zsim.strategies._expert.weights import SETTINGS

from zsim.kernel.layout import Choices
from zsim.kernel.native.records import new

USUAL, BOLD = 0, 1
STEPS = 3


def studied(chance_after, playouts=3000):
    """A game of three choices, in which only the number of bold ones matters."""
    book, study, choices, dice = new(Book), new(Study), new(Choices), random.Random(1)
    for name in ("ripe", "curiosity", "caution"):
        setattr(study, name, SETTINGS[name])
    choices.count, choices.options[:2] = 2, (USUAL, BOLD)
    for _ in range(playouts):
        begin_reading(book)
        bold = 0
        for made in range(STEPS):
            if book.is_open:
                bold += read_on(book, study, mark(made, bold), choices, USUAL)
        learn(book, study, float(dice.random() < chance_after[bold]))
    return book, study


def mark(made, bold):
    return (10 * made + bold + 1) * 1000


def test_it_finds_three_changes_that_only_pay_together():
    book, study = studied([0.5, 0.3, 0.3, 0.9])
    assert [verdict(book, study, mark(made, made), -1) for made in range(STEPS)] == [BOLD] * STEPS
    assert book.pages[int(book.path[0])].worth == pytest.approx(0.9, abs=0.03)


def test_it_keeps_to_the_usual_where_that_is_best():
    book, study = studied([0.6, 0.4, 0.4, 0.4])
    assert [verdict(book, study, mark(made, 0), -1) for made in range(STEPS)] == [USUAL] * STEPS


def test_a_position_has_one_page_however_it_was_reached():
    assert studied([0.5] * 4)[0].page_count == 1 + 2 + 3


def test_it_has_no_verdict_on_a_position_that_it_has_not_met():
    assert verdict(*studied([0.5] * 4, playouts=10), mark(9, 9), -1) == -1
