"""Time and memory of `association_scan`, as a Markdown table: python -m benchmarks.association

Memory is the peak resident size of a fresh process on Linux, with Python and the genotypes in it.
"""

import resource
import time
from concurrent.futures import ProcessPoolExecutor

from explorer.model.association import Simulation, association_scan, simulate

SIZES = [(600, 4_000), (1_000, 20_000), (1_000, 200_000), (2_000, 20_000), (5_000, 20_000)]


def measure(people: int, markers: int) -> str:
    cohort = simulate(Simulation(people, markers))
    start = time.perf_counter()
    scan = association_scan(cohort.genotypes, cohort.trait)
    seconds = time.perf_counter() - start
    peak = 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return (
        f"| {people:,} | {markers:,} | {seconds:.2f} s | {peak / 1e6:,.0f} MB "
        f"| {scan.naive_inflation:.1f} | {scan.mixed_inflation:.2f} |"
    )


def main() -> None:
    print("| people | markers | time | peak memory | naive inflation | mixed inflation |")
    print("|---|---|---|---|---|---|")
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh_process:
        for people, markers in SIZES:
            print(fresh_process.submit(measure, people, markers).result(), flush=True)


if __name__ == "__main__":
    main()
