"""Sums and products that keep the digits which float64 normally rounds away.

A result is a pair (rounded value, what was lost), together good to about 30 digits. The methods
are those of Dekker (1971) for products and Rump, Ogita and Oishi (2008) for sums.
"""

from math import fsum

import numpy as np

from helpers.numerics.arrays import Array, row_blocks

BLOCK = 16_000  # numbers at a time: all the temporary arrays together stay in the CPU's cache


def halves(a: Array) -> tuple[Array, Array]:
    """a = high + low, each of 26 bits, so that the product of two such halves is exact."""
    scaled = a * (2.0**27 + 1)
    high = scaled - (scaled - a)
    return high, a - high


def exact_product(a: Array, b: Array) -> tuple[Array, Array]:
    """a·b = product + lost, element by element."""
    (a_high, a_low), (b_high, b_low) = halves(a), halves(b)
    product = a * b
    lost = a_high * b_high
    lost -= product  # working in place is quicker than one long formula
    lost += a_high * b_low
    lost += a_low * b_high
    lost += a_low * b_low
    return product, lost


def exact_sum(terms: Array, axis: int) -> tuple[Array, Array]:
    """The sums along an axis, as total + lost."""
    # Adding a big number and taking it away again rounds every term to one coarse grid,
    # and numbers on that grid add up without any error.
    big = 4 * np.abs(terms).sum(axis, keepdims=True)
    coarse = (terms + big) - big
    return coarse.sum(axis), (terms - coarse).sum(axis)


def exact_dot(a: Array, b: Array, axis: int) -> tuple[Array, Array]:
    """The sums of a·b along an axis, as total + lost."""
    products, lost_in_products = exact_product(a, b)
    total, lost = exact_sum(products, axis)
    return total, lost + lost_in_products.sum(axis)


def misfits(X: Array, y: Array, b: Array, e: Array, We: Array) -> tuple[Array, Array]:
    """y − e − Xb and XᵀWe, which are both 0 at the least-squares answer.

    Near that answer nearly every digit cancels, so plain float64 would return only noise.
    """
    unexplained = np.empty(len(y))
    overlaps: list[Array] = []  # each block's share of XᵀWe
    weights = np.concatenate([[1, -1], -b])[:, None]
    for rows in row_blocks(X, BLOCK, least_rows=1):
        block = np.empty((len(weights), len(y[rows])))  # transposed: NumPy is quick on long rows
        block[0], block[1], block[2:] = y[rows], e[rows], X[rows].T
        unexplained[rows] = np.add(*exact_dot(block, weights, axis=0))
        overlaps.extend(exact_dot(block[2:], We[rows], axis=1))
    return unexplained, np.array([fsum(shares) for shares in np.array(overlaps).T.tolist()])
