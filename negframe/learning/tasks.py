"""Running fits side by side, with the same results for any number of threads."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from operator import call
from typing import TypeVar

from negframe.errors import NegframeError

T = TypeVar("T")
Progress = Callable[[float], None]  # told the share that is done


def run_tasks(tasks: Sequence[Callable[[], T]], jobs: int, progress: Progress) -> list[T]:
    if jobs < 1:
        raise NegframeError(f"jobs must be 1 or more, not {jobs}.")
    # SciPy's linear algebra is loaded first, so that the limit reaches its thread pool too.
    import scipy.linalg  # noqa: F401
    from threadpoolctl import threadpool_limits

    results = []
    # Linear algebra on several threads adds in an order of its own, which moves the last digits.
    with threadpool_limits(1), ThreadPoolExecutor(jobs) as pool:
        for result in (pool.map if jobs > 1 else map)(call, tasks):
            results.append(result)
            progress(len(results) / len(tasks))
    return results
