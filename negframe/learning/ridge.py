"""Ridge regression for several penalties at the cost of one.

scikit-learn's `Ridge` starts anew for each penalty. But conjugate gradients search the same space
whatever the penalty, so one run serves all (Jegerlehner 1996, "Krylov space solvers for shifted
linear systems").
"""

from collections.abc import Sequence
from operator import matmul

import numpy as np
from scipy.sparse import csr_array

from negframe.jit import Array

TOLERANCE = 1e-2  # of the residual, as a share of the target's length
MAX_STEPS = 1000


def _column(values: Array) -> Array:
    return values.astype(np.float32)[:, np.newaxis]


def fit_ridges(
    blocks: Sequence[csr_array], scale: Array, target: Array, penalties: Sequence[float]
) -> tuple[Array, Array]:
    """Coefficients (penalties × features) and intercepts, for ascending `penalties`.

    The rows come in `blocks`, which folds can share without a copy. The fit is that of their
    columns times `scale`, and the coefficients are for the columns as they are.
    """
    squares, shifts = np.square(scale, dtype=np.float32), np.array(penalties) - penalties[0]
    ends = np.cumsum([block.shape[0] for block in blocks[:-1]], dtype=int)
    by_feature, residual = [block.T for block in blocks], target - target.mean()
    # The search is among weights of the rows. These add up to 0, which stands in for centring.
    direction, size = residual.copy(), residual @ residual
    enough = TOLERANCE**2 * size
    coefficients, slopes = np.zeros((2, len(shifts), len(scale)), np.float32)
    # Each penalty's residual is a share of the first one's, and each step shrinks that share.
    shares, shrinkage = np.ones((2, len(shifts)))
    last_step, momentum = 1.0, 0.0
    intercepts, mean_outputs = np.full(len(shifts), target.mean()), np.zeros(len(shifts))
    for _ in range(MAX_STEPS):
        if size <= enough:
            break
        by_block = np.split(residual.astype(np.float32), ends)
        gradient = squares * sum(map(matmul, by_feature, by_block))
        kept = momentum * shrinkage**2
        slopes *= _column(kept)
        slopes += _column(shares) * gradient
        outputs = np.concatenate([block @ slopes[0] for block in blocks])
        mean_outputs = kept * mean_outputs + shares * (outputs.mean() - momentum * mean_outputs[0])
        change = outputs - outputs.mean() + penalties[0] * direction
        step = size / (direction @ change)
        shrinkage = 1 / (1 + shifts * step + step / last_step * momentum * (1 - shrinkage))
        coefficients += _column(step * shrinkage) * slopes
        intercepts -= step * shrinkage * mean_outputs
        residual = residual - step * change
        last_step, momentum, size = step, residual @ residual / size, residual @ residual
        shares, direction = shares * shrinkage, residual + momentum * direction
    return coefficients, intercepts
