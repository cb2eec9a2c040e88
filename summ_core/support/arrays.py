"""Array types and the few row-wise operations that every model shares."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Bools: TypeAlias = NDArray[np.bool_]
Sparse: TypeAlias = Any  # scipy.sparse.csr_array, which ships without type information

_FEW_COLUMNS = 200_000  # up to which empty ones cost less than the sort that would drop them


def divide(numerator: Any, denominator: Any) -> Floats:
    """Element-wise division in which x / 0 is 0."""
    result: Floats = np.divide(numerator, np.where(denominator != 0, denominator, np.inf))
    return result


def scale_to_one(values: Any) -> Floats:
    """Non-negative values divided by the largest."""
    return divide(values, np.max(values, initial=0))


def shares(values: Any) -> Floats:
    """Values divided by their sum along the last axis."""
    return divide(values, np.sum(values, axis=-1, keepdims=True))


def standardised(values: Floats) -> Floats:
    """With mean 0 and deviation 1; all 0 if they differ by rounding alone."""
    return divide(values - values.mean(), values.std().round(6))


def unit(values: Any) -> Floats:
    """Dense vectors scaled to length 1 along the last axis."""
    return divide(values, np.sqrt(np.vecdot(values, values))[..., None])


def unit_rows(matrix: Sparse) -> Sparse:
    """Sparse rows scaled to length 1, so that a dot product is a cosine."""
    rows = entry_rows(matrix)
    lengths = np.sqrt(np.bincount(rows, matrix.data**2))
    return with_entries(matrix, divide(matrix.data, lengths[rows]))


def with_entries(matrix: Sparse, values: Floats) -> Sparse:
    """A CSR matrix with other values in the same places.

    It shares no array: SciPy sorts indices in place, which would scramble the other matrix.
    """
    return sparse.csr_array((values, matrix.indices, matrix.indptr), matrix.shape, copy=True)


def sum_by(groups: Ints, values: Any, count: int = 0) -> Floats:
    """The sum of the values in each group, for at least `count` groups."""
    return np.asarray(np.bincount(groups, values, count), dtype=np.float64)


def row_sums(matrix: Sparse | Floats) -> Floats:
    """With `column_sums`, what `sum` gives for short rows, in a quarter of the time."""
    return np.asarray(matrix @ np.ones(matrix.shape[1]))


def column_sums(matrix: Sparse) -> Floats:
    return sum_by(matrix.indices, matrix.data, matrix.shape[1])


def membership(labels: Ints, groups: int) -> Sparse:
    """Groups × items indicator: `membership(labels, n) @ rows` sums the rows of each group."""
    members, sizes = np.argsort(labels, kind="stable"), np.bincount(labels, minlength=groups)
    starts = np.append(0, sizes.cumsum())
    return sparse.csr_array((np.ones(len(labels)), members, starts), (groups, len(labels)))


def rows_summed_by(labels: Ints, matrix: Sparse, groups: int) -> Floats:
    """Groups × columns, dense: the sum of each group's rows of a CSR matrix."""
    width = matrix.shape[1]
    cells = labels[entry_rows(matrix)] * width + matrix.indices
    return sum_by(cells, matrix.data, groups * width).reshape(groups, width)


def of_rows(table: Any, rows: Ints) -> Any:
    """For distinct rows in order. All of them need no copy, and None stays None."""
    return table if table is None or len(rows) == table.shape[0] else table[rows]


def of_columns(matrix: Sparse, columns: Ints) -> Sparse:
    """Likewise for columns."""
    return matrix if len(columns) == matrix.shape[1] else matrix[:, columns]


def dense_row(matrix: Sparse, row: int) -> Floats:
    """One row of a CSR matrix, without the cost of sparse indexing."""
    values = np.zeros(matrix.shape[1])
    entries = slice(matrix.indptr[row], matrix.indptr[row + 1])
    values[matrix.indices[entries]] = matrix.data[entries]
    return values


def entry_rows(matrix: Sparse) -> Ints:
    """The row of each stored entry of a CSR matrix."""
    return np.arange(matrix.shape[0]).repeat(matrix.indptr[1:] - matrix.indptr[:-1])


def entries_of(matrix: Sparse, rows: Ints) -> tuple[Ints, Ints]:
    """Where the entries of these CSR rows (or CSC columns) are stored, and how many each has."""
    starts = matrix.indptr[rows]
    sizes = matrix.indptr[rows + 1] - starts
    return np.repeat(starts - (sizes.cumsum() - sizes), sizes) + np.arange(sizes.sum()), sizes


def run_starts(*columns: Ints) -> Ints:
    """Where each run of equal values begins; a change in any column starts a run."""
    opens = np.zeros(max(len(columns[0]), 1), dtype=bool)
    opens[0] = True
    for column in columns:
        opens[1:] |= column[1:] != column[:-1]
    return opens.nonzero()[0]


def rank_in_run(groups: Ints) -> Ints:
    """0, 1, 2, … counted afresh in each run of equal values."""
    starts = run_starts(groups)
    return np.arange(len(groups)) - np.repeat(starts, np.diff(starts, append=len(groups)))


def kept_apart(vectors: Sparse, groups: Ints) -> Sparse:
    """The same rows with columns of each group's own, so that only a group's members overlap."""
    columns = groups[entry_rows(vectors)] * vectors.shape[1] + vectors.indices
    if columns.max(initial=0) > _FEW_COLUMNS:
        columns = np.unique(columns, return_inverse=True)[1]
    shape = (len(groups), columns.max(initial=-1) + 1)
    return sparse.csr_array((vectors.data, columns, vectors.indptr), shape, copy=True)


class RecentRows:
    """The latest rows of a table that is too large to build.

    After a slider's move, selection asks for much the same sentences as before.
    """

    _ROOM = 32

    def __init__(self) -> None:
        self._rows: dict[int, Floats] = {}  # the latest used last

    def get(self, row: int, compute: Callable[[int], Floats]) -> Floats:
        values = self._rows.pop(row, None)
        self._rows[row] = values = compute(row) if values is None else values
        values.flags.writeable = False
        for oldest in list(self._rows)[: -self._ROOM]:
            self._rows.pop(oldest, None)  # another thread may have been here first
        return values
