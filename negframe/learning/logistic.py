"""scikit-learn's logistic regression, called in a way that all its supported versions take."""

from typing import Any

import numpy as np

from negframe.jit import Array


def fit_logistic(items: Any, labels: Array, c: float, **options: Any) -> Any:
    from sklearn.linear_model import LogisticRegression

    # Weighing every item by `c` is the same as setting `C`, which scikit-learn 1.10 deprecates.
    regression = LogisticRegression(solver="newton-cg", max_iter=500, **options)
    return regression.fit(items, labels, sample_weight=np.full(len(labels), c))
