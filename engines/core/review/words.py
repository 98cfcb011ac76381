"""A review in words, for Discord and for the terminal."""

from collections.abc import Sequence

from engines.core.game import AnyGame
from engines.core.i18n import N_, _, ngettext
from engines.core.review.findings import Finding, Review
from engines.core.words.lines import percent
from engines.core.words.phrases import commas, full_stop, labelled, sentences

SMALL, SERIOUS = 0.07, 0.2  # what a mistake costs, in the chance of winning
CUT_SHORT = N_("The review ran out of time, so some moves were not judged.")


def chances(review: Review, names: Sequence[str]) -> str:
    """All that the chart shows."""
    rows = [review.outlooks[(len(review.outlooks) - 1) * fifth // 5].chances for fifth in range(5)]
    told = (
        full_stop(labelled(name, commas(percent(row[seat]) for row in rows)))
        for seat, name in enumerate(names)
    )
    return _(
        "The chances of winning at five even steps, from the start to near the end: {chances}",
        chances=sentences(*told),
    )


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


def stage(game: AnyGame, review: Review, number: int) -> str:
    """The stage in which the move with that number was made."""
    earlier = [each for each in review.outlooks if each.number < number] or review.outlooks[:1]
    return earlier[-1].stage.text(game.words.stages)


def verdict(finding: Finding) -> str:
    """A turning point in a few words."""
    if not finding.comparison.is_clear:
        return _("unclear")
    if finding.cost >= SERIOUS:
        return _("a serious mistake")
    return _("a small mistake") if finding.cost < SMALL else _("a mistake")
