import pytest

from zsim.kernel.choices import is_offered, offer
from zsim.kernel.layout import MAX_OPTIONS, Choices
from zsim.kernel.native.records import new


@pytest.mark.parametrize("count", [0, 1, 15, 16, 17, 32, 33, MAX_OPTIONS - 1])
def test_only_the_options_of_this_decision_are_on_offer(count):
    choices = new(Choices)
    choices.options[:] = range(MAX_OPTIONS)  # as an earlier, longer list leaves them
    choices.count = count
    assert [n for n in range(MAX_OPTIONS) if is_offered(choices, n)] == list(range(count))


@pytest.mark.parametrize("choice", [7 + 2**32, 7 - 2**32, -1])
def test_a_number_is_no_option_for_ending_in_the_same_bits(choice):
    choices = new(Choices)
    offer(choices, 7, 0, 0)
    assert is_offered(choices, 7)
    assert not is_offered(choices, choice)


def test_too_many_options_are_counted_and_stay_inside_the_list():
    choices = new(Choices)
    choices.count = MAX_OPTIONS
    offer(choices, 7, 0, 0)
    assert choices.count == MAX_OPTIONS + 1
