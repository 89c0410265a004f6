"""Exercises of lesson 10."""

import numpy as np

from course.exercises import Choice, Function, Value, inputs
from helpers import ols
from helpers.numerics.distributions import t_critical, t_tail


def _interval(multiplier):
    return [4.0 - 1.5 * multiplier, 4.0 + 1.5 * multiplier]


def _p_value(t, df=23):
    return float(t_tail(t, df))


def _nested_designs(rng):
    X, y = inputs.design_and_y(rng)
    return X, np.column_stack([X, rng.normal(size=(len(y), rng.integers(2, 4)))]), y


def _f(small, large, y, noise_from):
    fall = ols(small, y).ss_error - ols(large, y).ss_error
    return fall / (large.shape[1] - small.shape[1]) / ols(noise_from, y).residual_sd ** 2


EXERCISES = {
    "interval-from-report": Value(
        hints=[
            "The interval is the slope ± t* standard errors. This fit needs its own t*.",
            "Count p, the ones included. Then t* is `t_critical(0.95, n - p)`. With SciPy it is "
            "`stats.t(n - p).ppf(0.975)`.",
        ],
        solution="""
            from helpers.numerics.distributions import t_critical

            # There are n - p = 12 - 3 degrees of freedom. With SciPy, t* is stats.t(9).ppf(0.975).
            half_width = t_critical(0.95, 12 - 3) * 1.5
            interval = [4.0 - half_width, 4.0 + half_width]
        """,
        moral="It leaves out zero, so the slope is significant. It also shows how little we know "
        "of its size.",
        right=_interval(t_critical(0.95, 9)),
        decimals=2,
        also_right=[[0.6, 7.4]],  # saved notebooks have it
        mistakes=[
            ("1.96 is for a known σ. With so few rows, use the t distribution.", _interval(1.96)),
            (
                "Two standard errors is too few with so few rows. Use the t distribution.",
                _interval(2),
            ),
            (
                "A 95% interval leaves 2.5% in each tail, so use `ppf(0.975)` or `t_critical(0.95, df)`.",
                _interval(t_critical(0.9, 9)),
            ),
            (
                "The intercept uses a degree of freedom too: n − p is 9.",
                _interval(t_critical(0.95, 10)),
            ),
            ("The degrees of freedom are n − p, not n − 1.", _interval(t_critical(0.95, 11))),
            (
                "The `t_star` above has 5 degrees of freedom. This fit needs its own.",
                _interval(t_critical(0.95, 5)),
            ),
            ("That is one standard error each way. Multiply it by t*.", _interval(1)),
        ],
    ),
    "slope-of-one": Value(
        hints=[
            "First find t: how many standard errors is the estimate from 1?",
            "The line has two columns, so there are 25 − 2 degrees of freedom.",
            "The p-value is `t_tail(t, df)`. With SciPy it is `2 * stats.t(df).sf(abs(t))`.",
        ],
        solution="""
            t_thermometer = (0.94 - 1) / 0.025
            # With SciPy, this is 2 * stats.t(25 - 2).sf(abs(t_thermometer)).
            p_thermometer = t_tail(t_thermometer, 25 - 2)
        """,
        moral="It is below 0.05, so we reject the claim that the slope is 1. The summary table's test against 0 would not have shown this.",
        right=_p_value(2.4),
        decimals=3,
        mistakes=[
            (
                "That tests a slope of 0. Subtract the claimed slope before you divide.",
                _p_value(0.94 / 0.025),
            ),
            ("That is one tail. Double it, to count both directions.", _p_value(2.4) / 2),
            ("`t_tail` already counts both tails. Do not double it.", 2 * _p_value(2.4)),
            ("That is the t value. Now find the area of the two tails beyond it.", -2.4),
            ("That is the size of the t value. Now find the area of the two tails beyond it.", 2.4),
            (
                "A probability cannot be above 1. Give `sf` the absolute value of t.",
                2 - _p_value(2.4),
            ),
            (
                "That uses the soap's 5 degrees of freedom. This fit has its own n − p.",
                _p_value(2.4, 5),
            ),
            (
                "That uses the normal distribution. With an estimated σ, use t.",
                _p_value(2.4, 10**6),
            ),
        ],
    ),
    "which-interval": Choice(
        hints="Are you asking about the average of many parcels, or about one?",
        solution="""
            # One parcel has its own error, as well as our uncertainty about the line.
            answer = "a"
        """,
        moral="The company, planning for thousands of parcels, might want the interval for the "
        "mean.",
        right="a",
        mistakes=[
            (
                "That says how much time each extra kilometre adds, not when a parcel will come.",
                "c",
            ),
            (
                "That locates the average of all 40 km deliveries. Yours will have its own delays.",
                "b",
            ),
        ],
    ),
    "f-statistic": Function(
        hints=[
            "Fit both models. `X_large.shape` is (n, p).",
            "q is the difference in the numbers of columns.",
            "The bottom is the larger model's SSE divided by its n − p.",
        ],
        solution="""
            def my_F(X_small, X_large, y):
                n, p = X_large.shape
                q = p - X_small.shape[1]
                SSE_small, SSE_large = ols(X_small, y).ss_error, ols(X_large, y).ss_error
                return ((SSE_small - SSE_large) / q) / (SSE_large / (n - p))
        """,
        moral="With only the ones in `X_small`, this is the overall F.",
        inputs=_nested_designs,
        right=lambda small, large, y: _f(small, large, y, large),
        mistakes=[
            (
                "Divide the fall in SSE by q, the number of extra columns.",
                lambda small, large, y: (
                    _f(small, large, y, large) * (large.shape[1] - small.shape[1])
                ),
            ),
            (
                "The s² on the bottom comes from the larger model, not the smaller.",
                lambda small, large, y: _f(small, large, y, small),
            ),
            (
                "That is the larger model's overall F, which compares it with the mean alone.",
                lambda small, large, y: ols(large, y).f_statistic,
            ),
        ],
    ),
}
