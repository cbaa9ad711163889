"""A weight scheme and a classifier."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

import numpy as np
from scipy.sparse import csr_array

from negframe.plugins.protocols import Between, Documents, State, Training


class LogCounts:
    """The logarithm of one plus each count."""

    name = "log-counts"
    gives = "documents"

    def fit(self, documents: Documents, training: Training) -> State:
        return {}

    def transform(self, documents: Documents, state: State) -> csr_array:
        return documents.matrix.log1p()


@dataclass(frozen=True)
class Centroid:
    """The class whose mean document is most alike."""

    name: ClassVar[str] = "centroid"
    takes: ClassVar[str] = "documents"
    sharpness: Annotated[float, Between(0.1, 10)] = 1.0

    def fit(self, documents: Documents, training: Training) -> State:
        membership = np.eye(len(training.classes.names))[training.labels]
        sums = documents.matrix.T @ membership  # features × classes
        return {"centroids": sums / np.maximum(np.linalg.norm(sums, axis=0), 1e-12)}

    def scores(self, documents: Documents, state: State) -> np.ndarray:
        return (documents.matrix @ state["centroids"]) ** self.sharpness
