from statistics import median
from time import perf_counter


def milliseconds(work):
    started = perf_counter()
    work()
    return (perf_counter() - started) * 1000


def row(name, samples, unit, target="", digits=1):
    figures = (f"{figure:.{digits}f} {unit}" for figure in (median(samples), max(samples)))
    return name, *figures, target and f"under {target} {unit}"
