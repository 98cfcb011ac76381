"""Which sheets each kind of question gets."""

from engines.galaxy.rules.dice import NO_DICE
from engines.galaxy.rules.steps import manage, produce
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.focus import Focus
from render.common import Scene, Sheet
from render.galaxy.sheets import empire, goods, reserves, roll, stacks, standings


def panel(view: GalaxyView, scene: Scene, focus: object) -> list[Sheet]:
    """The panel is also the notice, so a strip above the question's own sheet says how the table stands."""
    assert view.seat is not None
    player = view.player
    if focus == Focus.START:
        return [stacks.starting(player.empire)]
    if player.plan:
        dice = roll.sheet(player.empire, player.plan)
        return [dice] if focus == Focus.PLAN else [standings.rivals(view, scene), dice]
    return [standings.round_strip(view, scene), _in_round(view, scene, view.seat, focus)]


def _in_round(view: GalaxyView, scene: Scene, seat: int, focus: object) -> Sheet:
    player = view.player
    match focus:
        case Focus.STACKS:
            return stacks.exploring(player)
        case Focus.DRAWN:
            return stacks.drawn(player.empire)
        case Focus.BUILDING:
            return reserves.building(player)
        case Focus.PROPOSED_GOODS:
            return goods.producing(player, produce.proposal(player.empire))
        case Focus.WORLDS:
            return goods.producing(player, ())
        case Focus.GOODS:
            return goods.shipping(player)
        case Focus.RECRUITS:
            return reserves.managing(player.empire, manage.proposal(player.empire))
        case Focus.RESERVES:
            return reserves.managing(player.empire, NO_DICE)
    return empire.area(view, scene, seat)
