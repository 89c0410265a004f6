"""Numbers as text, and round ticks."""

import numpy as np
import pytest
from pytest import approx

from course.explorers.scene import Axis
from course.explorers.ticks import round_steps, round_ticks
from course.explorers.wording import fixed, number
from helpers.numerics import digits


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (fixed(-0.001), "0.00"),
        (fixed(-1234.5, 1), "−1,234.5"),
        (fixed(1_700_000_000.25), "1,700,000,000.25"),
        (number(9.996), "10.0"),
        (number(-0.00012345), "−0.000123"),
        (number(2.5e-9), "2.50×10⁻⁹"),
        (number(1_700_000_000_012, 13), "1.700000000012×10¹²"),
        (number(float("nan")), "undefined"),
    ],
)
def test_numbers_are_written_for_people(text, expected):
    assert text == expected


@pytest.mark.parametrize("noise", [-1e-16, 0, 1e-16])
def test_captions_round_a_half_as_tables_do_whatever_the_last_bit(noise):
    value = 0.125 + noise
    assert fixed(value) == number(value, 2) == "0.12"
    assert digits.to_decimals(value, 2) == digits.significant(value, 2) == "0.12"


@pytest.mark.parametrize(
    ("low", "high", "texts", "addition"),
    [
        (-0.05, 0.35, "0.0 0.1 0.2 0.3", ""),
        (-6, 6, "−6 −4 −2 0 2 4 6", ""),
        (1988, 2027, "1990 2000 2010 2020", ""),
        (0, 3e6, "0.0 0.5 1.0 1.5 2.0 2.5 3.0", " (in units of 10⁶)"),
        (1e-12, 9e-12, "2 4 6 8", " (in units of 10⁻¹²)"),
        (1_700_000_003, 1_700_000_087, "0 20 40 60", " − 1,700,000,020"),
    ],
)
def test_ticks_are_round_and_the_label_says_what_they_leave_out(low, high, texts, addition):
    ticks, added = round_ticks(low, high)
    assert (" ".join(ticks.values()), added) == (texts, addition)


def random_ranges():
    rng = np.random.default_rng(0)
    for _ in range(500):
        span = 10 ** rng.uniform(-15, 15)
        low = span * rng.normal() * 10 ** rng.uniform(-1, 8)
        yield low, low + span


def test_steps_cover_any_range_evenly():
    for low, high in random_ranges():
        stops = round_steps([low, high], 20)
        gaps = np.diff(stops)
        assert stops[0] <= low < stops[1] and stops[-2] < high <= stops[-1]
        assert 8 <= len(gaps) <= 22
        assert gaps / gaps[0] == approx(1, rel=1e-4)


def test_any_ticks_are_short_and_read_back_as_their_values():
    plain = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--", ", )")
    for low, high in random_ranges():
        ticks, addition = round_ticks(low, high)
        shift, _, unit = addition.translate(plain).partition("(inunitsof10")
        assert len(ticks) >= 2
        for value, text in ticks.items():
            read = float(text.translate(plain)) * 10.0 ** int(unit or 0) - float(shift or 0)
            assert len(text) <= 5
            assert abs(read - value) < 1e-5 * (high - low)


def test_a_short_axis_leaves_out_ticks_but_keeps_zero_and_shortens_its_label():
    ticks, label = Axis(-6, 6, "a very long name of a column").lettered(70, upright=True)
    assert list(ticks) == [-4, 0, 4]
    assert label == "a very long na…"


@pytest.mark.parametrize("ends", [(1, 1), (0, np.nan)])
def test_an_axis_with_no_length_is_refused(ends):
    with pytest.raises(ValueError, match="two different numbers"):
        Axis(*ends)
