"""X = QR: Q's columns are an orthonormal basis of X's column space, and R is triangular."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.linalg import norm
from numpy.typing import NDArray

from helpers.numerics.arrays import (
    Array,
    lengths,
    ones_column,
    row_blocks,
    sample_rows,
    squared_lengths,
)
from helpers.numerics.frozen import read_only, result
from helpers.numerics.labelled import by_position
from helpers.numerics.rank import TOLERANCE, Relation, condition_number, find_relations
from helpers.numerics.subspaces import Predictors, predictors_beyond
from helpers.weighting import UNWEIGHTED, Weighting


@dataclass(frozen=True, eq=False)
class Factors:
    """The factors of the independent columns of a design matrix, after any weighting.

    What is factored is X − centre, as a large offset (a year, a timestamp) would cost digits.
    Subtracting multiples of the column of ones leaves Q as it is, and changes only R's first row.
    """

    X: Array  # the independent columns
    kept: NDArray[np.intp]  # their positions in the design matrix
    ones: int | None  # the position there of the column of ones
    weighting: Weighting
    centre: Array
    R_centred: Array
    known_Q: Array | None = None
    relations: tuple[Relation, ...] = ()  # the other columns, as linear combinations of these

    @result
    def R(self) -> Array:
        """The R of the uncentred columns."""
        return self.R_centred + self.R_centred[:, :1] * self.centre

    @result
    def column_lengths(self) -> Array:
        """Q keeps lengths, so those of R's columns are those of X's."""
        return lengths(self.R)

    @result
    def R_inverse(self) -> Array:
        return np.asarray(np.linalg.inv(self.R))

    @result
    def condition_number(self) -> float:
        """κ of the independent columns."""
        return condition_number(self.R)

    @result
    def Q(self) -> Array:
        """Q = XR⁻¹. The shortcut for large fits does not need it, so it is made on first use."""
        if self.known_Q is not None:
            return self.known_Q
        return self.weighting.apply(self.times_R_inverse(self.X))

    def times_R_inverse(self, rows: Array) -> Array:
        """xᵀR⁻¹ for each row xᵀ, which has an entry for every column of the design matrix."""
        rows = self._kept_columns(rows)
        return np.asarray((rows - rows[:, :1] * self.centre) @ np.linalg.inv(self.R_centred))

    def squared_lengths_at(self, rows: Array, M: Array | None = None) -> Array:
        """‖xᵀR⁻¹M‖² for each row xᵀ, in blocks. Without M, this is xᵀ(XᵀX)⁻¹x."""
        rows, M = self._kept_columns(rows), np.eye(len(self.kept)) if M is None else M
        if self.centre.any() and (rows[:, 0] != 1).any():  # the rows of a hypothesis
            return squared_lengths((self.times_R_inverse(rows) @ M).T)
        inverse = np.linalg.inv(self.R_centred) @ M
        blocks = centred_blocks(rows, self.centre)
        return np.concatenate([squared_lengths((Z @ inverse).T) for _, Z in blocks])

    def squared_row_lengths_of_Q(self) -> Array:
        """Those that differ from 1 only by rounding are given as exactly 1."""
        if self.known_Q is None:  # the shortcut for large fits has about four digits fewer
            h, noise = self.weighting.weigh(self.squared_lengths_at(self.X)), 1e-9
        else:
            h, noise = squared_lengths(self.known_Q.T), 1e-13
        return np.where(h < 1 - noise, h, 1.0)

    def with_nan_for_dropped(self, values: Array, axis: int | None = None) -> Array:
        """Values for the kept columns, spread over all the columns with NaN for the dropped.

        A matrix is spread along `axis`, or else along both.
        """
        if self.relations:
            places = [relation.column - i for i, relation in enumerate(self.relations)]
            for each in range(values.ndim) if axis is None else [axis]:
                values = np.insert(values, places, np.nan, axis=each)
        return read_only(by_position(values) if values.ndim == 1 else values)

    @result
    def intercept(self) -> Array:
        """The c with Xc = a column of ones, or all zeros if X has no such linear combination."""
        c = np.zeros(len(self.kept) + len(self.relations))
        if self.ones is not None and self.ones in self.kept:
            c[self.ones] = 1
            return c
        Q, ones, weights = self.Q, np.ones(len(self.X)), np.zeros(len(self.kept))
        for _ in range(2):  # the second round corrects the rounding error of the first
            weights += self.R_inverse @ (self.weighting.apply(ones - self.X @ weights) @ Q)
        shares = np.abs(weights) * self.column_lengths
        if norm(self.weighting.apply(ones - self.X @ weights)) <= TOLERANCE * norm(shares):
            noise = TOLERANCE * norm(shares) * self.column_lengths * lengths(self.R_inverse.T)
            c[self.kept] = np.where(shares > np.minimum(noise, shares.max() / 2), weights, 0)
        return c

    @result
    def predictors(self) -> Predictors:
        return predictors_beyond(self.intercept, self.R, self.kept.tolist())

    def _kept_columns(self, rows: Array) -> Array:
        return rows if rows.shape[1] == len(self.kept) else rows[:, self.kept]


def centre_of(X: Array, ones: int | None) -> Array:
    """What to subtract from each column: roughly its mean if X starts with ones, else nothing."""
    if ones != 0:
        return np.zeros(X.shape[1])
    centre: Array = sample_rows(X).mean(axis=0)
    centre[0] = 0
    return centre


def centred_blocks(X: Array, centre: Array) -> Iterator[tuple[slice, Array]]:
    """X − centre, a block of rows at a time. Each block is written over the one before it."""
    blocks = row_blocks(X)
    repeated = np.full_like(X[blocks[0]], centre)  # NumPy is quickest when the shapes are equal
    space = np.empty_like(repeated)
    for rows in blocks:
        block = X[rows]
        yield rows, np.subtract(block, repeated[: len(block)], out=space[: len(block)])


def tall_qr(Z: Array) -> tuple[Array, Array]:
    """Householder QR. A tall Z is quicker in blocks: factor each, then their stacked R's."""
    p = Z.shape[1]
    blocks = row_blocks(Z, 8000, least_rows=20 * p)
    if len(blocks) == 1:
        return np.linalg.qr(Z)
    Qs, Rs = zip(*(np.linalg.qr(Z[rows]) for rows in blocks), strict=True)
    rotation, R = tall_qr(np.vstack(Rs))
    return np.vstack([Q @ rotation[i * p : (i + 1) * p] for i, Q in enumerate(Qs)]), R


def factorise(X: Array, weighting: Weighting = UNWEIGHTED) -> Factors:
    """Householder QR of X, leaving out each column that is a linear combination of earlier ones."""
    (n, p), ones = X.shape, ones_column(X)
    centre = centre_of(X, ones)
    Q, R = tall_qr(weighting.apply(X - centre))
    factors = Factors(X, np.arange(p), ones, weighting, centre, R, Q)
    if n >= p and factors.condition_number < np.inf:
        return factors

    relations = find_relations(factors.R)
    kept = np.delete(np.arange(p), [relation.column for relation in relations])
    rotation, R = np.linalg.qr(R[:, kept])
    return Factors(X[:, kept], kept, ones, weighting, centre[kept], R, Q @ rotation, relations)
