"""The passage about the viewer's own things, with their secret roll and drawn tiles."""

from collections.abc import Iterator

from engines.core.i18n import _, pgettext
from engines.core.words.phrases import semicolons
from engines.core.words.text_board import listing
from engines.galaxy.components.dice import WILD
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.reassign_powers import unused
from engines.galaxy.state import DicePlan, GalaxyPlayer
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.dice import dice_text
from engines.galaxy.words.names import colour_name, face_name, square_label
from engines.galaxy.words.passages.empire import building_sites, holdings, score, workers_left
from engines.galaxy.words.passages.tiles import tile_text
from engines.galaxy.words.powers import power_text
from engines.galaxy.words.summary import phases_text, plan_text


def things(view: GalaxyView) -> Iterator[str]:
    player, empire = view.player, view.player.empire
    if player.plan:
        yield from _plan(player, player.plan)
    yield from _drawn_tiles(empire) if view.round else _start_tiles(empire)
    yield from _unfinished_choices(player)
    yield workers_left(empire)
    if any(player.extra):
        yield _("Extra workers for this phase: {dice}.", dice=dice_text(player.extra))
    yield from holdings(empire, rolled=player.plan is not None)
    yield from building_sites(empire)
    if not player.plan:
        yield phases_text(view)
    yield score(empire)


def _plan(player: GalaxyPlayer, plan: DicePlan) -> Iterator[str]:
    if plan.selector and plan.phase is not None:
        colour, face = plan.selector
        yield _(
            "You select {phase}, with a {colour} die that showed {face}.",
            phase=face_name(plan.phase),
            colour=colour_name(colour),
            face=face_name(face),
        )
        yield _("Your workers, with the selector: {columns}.", columns=plan_text(plan))
        if any(plan.free[WILD]):
            yield _("Wild dice among them, which move for free: {dice}.", dice=dice_text(plan.free[WILD]))
    else:
        yield _("You rolled: {columns}.", columns=plan_text(plan))
    if any(plan.dictated):
        yield _("Put back by Dictate: {dice}.", dice=dice_text(plan.dictated))
    powers = [power_text(power) for power in unused(player)]
    if not any(plan.dictated) or player.empire.has("dictate_repeat"):
        powers.insert(0, pgettext("putting a die back to move another", "Dictate"))
    yield listing(_("Still unused"), powers, join=semicolons)


def _start_tiles(empire: Empire) -> Iterator[str]:
    """The two choices, each of one tile's front and the other's back."""
    squares, reverse = empire.parts.squares, empire.parts.reverse
    for number, (tile, other) in enumerate(zip(empire.hand, reversed(empire.hand), strict=True), 1):
        yield _("Start choice {number}: {tile}", number=number, tile=tile_text(squares[tile]))
        yield _("Together with: {tile}", tile=tile_text(squares[reverse[other]]))


def _drawn_tiles(empire: Empire) -> Iterator[str]:
    squares, reverse = empire.parts.squares, empire.parts.reverse
    for number, tile in enumerate(empire.hand, 1):
        yield _("Drawn tile {number}: {tile}", number=number, tile=tile_text(squares[tile]))
        yield _("Or its other side: {tile}", tile=tile_text(squares[reverse[tile]]))


def _unfinished_choices(player: GalaxyPlayer) -> Iterator[str]:
    squares = player.empire.parts.squares
    # A bare name would double the full stop if it ends in one of its own.
    yield listing(_("Being abandoned"), (square_label(squares[tile]) for tile in player.abandoning))
    if building := player.building:
        yield _("Being completed: {tile}.", tile=square_label(squares[building.square]))
        if building.keeps and any(building.keepable):
            yield _(
                "Of {dice}, {number} may return to your cup.",
                dice=dice_text(building.keepable),
                number=building.keeps,
            )
    if any(player.left_over):
        yield _("Chosen to be left over: {dice}.", dice=dice_text(player.left_over))
