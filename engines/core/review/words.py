"""A review in words, for Discord and for the terminal."""

from collections.abc import Sequence

from engines.core.game import AnyGame
from engines.core.i18n import N_, _, ngettext
from engines.core.review.findings import Finding, Review
from engines.core.words.lines import percent
from engines.core.words.phrases import commas, full_stop, labelled, sentences

SMALL, SERIOUS = 0.6, 1.6  # what a mistake costs, as a share of the game's `slip`
CUT_SHORT = N_("The review ran out of time, so some moves were not judged.")


def chances(review: Review, names: Sequence[str]) -> str:
    """All that the chart shows."""
    told = (full_stop(labelled(name, chances_of(review, seat))) for seat, name in enumerate(names))
    return _(
        "The chances of winning at five even steps, from the start to near the end: {chances}",
        chances=sentences(*told),
    )


def chances_of(review: Review, seat: int) -> str:
    """The seat's chance at five even steps."""
    steps = (review.outlooks[(len(review.outlooks) - 1) * fifth // 5] for fifth in range(5))
    return commas(percent(step.chances[seat]) for step in steps)


def luck(review: Review, seat: int) -> str:
    total = review.luck(seat)
    if total is None:
        return _("Luck: about even.")
    if total > 0:
        return ngettext(
            "Luck: good, worth about {count} point.", "Luck: good, worth about {count} points.", round(total)
        )
    return ngettext(
        "Luck: bad, costing about {count} point.", "Luck: bad, costing about {count} points.", round(-total)
    )


def choices(review: Review, seat: int) -> str:
    """The seat's mistakes, of the decisions that were examined."""
    comparisons = [each.comparison for each in review.findings if each.suspect.seat == seat]
    if not (costs := [each.gain for each in comparisons if each.is_clear]):
        return _("Choices: no clear mistake found.")
    points = ngettext("{count} point", "{count} points", max(1, round(sum(costs))))
    return ngettext(
        "Choices: at least {count} mistake, costing about {points}.",
        "Choices: at least {count} mistakes, costing about {points}.",
        len(costs),
        points=points,
    )


def verdict(game: AnyGame, finding: Finding) -> str:
    """A turning point in a few words."""
    if not finding.comparison.is_clear:
        return _("unclear")
    cost = finding.comparison.gain / game.strategy.slip
    if cost >= SERIOUS:
        return _("a serious mistake")
    return _("a small mistake") if cost < SMALL else _("a mistake")
