"""Questions about single dice: which to recruit, recall, leave on a pile, keep or give up."""

from engines.core.counts import plus
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import full_stop, labelled, sentences
from engines.galaxy.components.dice import DEVELOP, Dice
from engines.galaxy.components.squares import Square
from engines.galaxy.rules.empire import Empire
from engines.galaxy.state import GalaxyPlayer
from engines.galaxy.words.dice import dice_text
from engines.galaxy.words.names import square_name
from engines.galaxy.words.squares import effects_text
from render.common import Canvas, Sheet, stacking
from render.galaxy.sheets import bands, dice, figures, goods, tiles
from render.galaxy.sheets.bands import GAP, HALF

TRAY = 92


def manage_sheet(empire: Empire, recruits: Dice) -> Sheet:
    """The Citizenry, with the proposed recruits ringed, the cup, and the dice that could be recalled."""
    purse = figures.purse(empire, TRAY)
    citizens = dice.citizenry(empire)._replace(ringed=recruits)
    found = [
        Canvas.row([dice.tray(citizens, bands.WIDTH - purse.bounds.width - GAP, TRAY), purse], GAP),
        dice.tray(dice.cup(empire), bands.WIDTH, TRAY),
        tiles.sites(empire, bands.WIDTH),
        *_piles(empire),
    ]
    subject = _(
        "Your Citizenry: {citizens}. Your cup: {cup}.",
        citizens=dice_text(empire.citizens),
        cup=dice_text(empire.cup),
    )
    return bands.sheet_of(subject, [*found, *goods.stocked_worlds(empire, stacking.left_by(found))])


def _piles(empire: Empire) -> list[Canvas]:
    if not any(plus(*empire.piles)):
        return []
    return [Canvas.row([dice.tray(dice.pile(empire, stack), HALF, 72) for stack in (0, 1)], GAP)]


def build_sheet(player: GalaxyPlayer) -> Sheet:
    """The tile being completed, and the dice to choose from."""
    empire, built, stack = player.empire, player.building, player.step - DEVELOP
    square = empire.parts.squares[built.square] if built else empire.top(stack)
    assert square
    if built and built.effects_done is not None:
        return _remove_sheet(empire, square)
    if built:
        place = dice.citizenry(empire)._replace(
            title=pgettext("the dice that paid for a tile", "Paid"), dice=built.keepable
        )
    else:
        place = dice.pile(empire, stack)._replace(ringed=player.left_over)
    card = tiles.card(square, effects_text(square), bands.WIDTH, 240)
    subject = sentences(full_stop(square_name(square)), labelled(place.title, dice_text(place.dice)))
    return bands.sheet_of(subject, [card, dice.tray(place, bands.WIDTH, TRAY + 12)])


def _remove_sheet(empire: Empire, square: Square) -> Sheet:
    text = effects_text(square)
    found = [
        tiles.card(square, text, bands.WIDTH, min(200, 30 + tiles.least_height(square, text, bands.WIDTH))),
        dice.tray(dice.citizenry(empire), bands.WIDTH, 76),
        dice.tray(dice.cup(empire), bands.WIDTH, 76),
        *_piles(empire),
    ]
    if working := dice.workers(empire):
        found.append(dice.trays(working, bands.WIDTH, 72))
    found += goods.stocked_worlds(empire, stacking.left_by(found))
    subject = _("{tile}, and every die that you could give up", tile=square_name(square))
    return bands.sheet_of(subject, found)
