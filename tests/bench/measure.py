from statistics import median
from time import perf_counter


def milliseconds(work):
    started = perf_counter()
    work()
    return (perf_counter() - started) * 1000


def row(name, samples, unit, target=""):
    return (
        name,
        f"{median(samples):.1f} {unit}",
        f"{max(samples):.1f} {unit}",
        target and f"under {target} {unit}",
    )
