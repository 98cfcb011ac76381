"""The passages about the whole table and about the round's phases."""

from collections.abc import Iterator, Sequence

from engines.core.i18n import _, ngettext
from engines.core.words.phrases import all_of, full_stop, sentences
from engines.core.words.text_board import who
from engines.galaxy.components.dice import MANAGE, PHASES
from engines.galaxy.rules import scoring
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.names import face_name
from engines.galaxy.words.passages.empire import tiles_built
from engines.galaxy.words.summary import phases_text, stage


def overview(view: GalaxyView, names: Sequence[str]) -> Iterator[str]:
    yield sentences(full_stop(stage(view)), _("The game is over.") if view.over else "")
    if view.round and not view.over:
        yield _moment_of_others(view) if view.me else _moment_of_all(view)
    if view.last_round and not view.end_shown:
        yield _("From what you have done, this round is the last.")
    yield phases_text(view)
    yield _supplies(view)
    for seat, empire in enumerate(view.empires):
        yield ngettext(
            "{name}: {count} point, {tiles}.",
            "{name}: {count} points, {tiles}.",
            scoring.score(empire),
            name=who(names, seat),
            tiles=tiles_built(empire),
        )


def phases(view: GalaxyView, names: Sequence[str]) -> Iterator[str]:
    yield phases_text(view)
    for phase in range(len(PHASES)):
        choosers = [who(names, seat) for seat, chosen in enumerate(view.selected) if chosen == phase]
        if phase == view.neutral:
            choosers.append(_("the neutral die"))
        if choosers:
            yield _(
                "{phase} was selected in round {round} by {names}.",
                phase=face_name(phase),
                round=view.round,
                names=all_of(choosers),
            )
    yield _supplies(view)


def _moment_of_others(view: GalaxyView) -> str:
    if view.frontier < MANAGE:
        phase = face_name(view.frontier)
        return _(
            "The others are given as they stood in round {round}, before {phase}.",
            round=view.round,
            phase=phase,
        )
    if view.frontier == MANAGE:
        return _("The others are given as they stood in round {round}, after Ship.", round=view.round)
    return _("The others are given as they stood in round {round}, at its end.", round=view.round)


def _moment_of_all(view: GalaxyView) -> str:
    if view.frontier < MANAGE:
        phase = face_name(view.frontier)
        return _(
            "The players are given as they stood in round {round}, before {phase}.",
            round=view.round,
            phase=phase,
        )
    if view.frontier == MANAGE:
        return _("The players are given as they stood in round {round}, after Ship.", round=view.round)
    return _("The players are given as they stood in round {round}, at its end.", round=view.round)


def _supplies(view: GalaxyView) -> str:
    return _("Chips in the pool: {chips}. Tiles in the bag: {tiles}.", chips=view.pool, tiles=view.bag)
