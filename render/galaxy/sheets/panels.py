"""Which sheets each kind of question gets."""

from engines.galaxy.components.dice import NO_DICE
from engines.galaxy.rules.steps import manage, produce
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.focus import GalaxyFocus
from render.common import Scene, Sheet
from render.galaxy.sheets import empire, goods, reserves, roll, stacks, standings


def panel(view: GalaxyView, scene: Scene, focus: object) -> list[Sheet]:
    """The sheets for a question. The panel is also the notice, so a strip says how the table stands."""
    assert view.seat is not None
    player = view.player
    if focus == GalaxyFocus.START:
        return [stacks.start_sheet(player.empire)]
    if player.plan:
        dice = roll.sheet(player.empire, player.plan)
        return [dice] if focus == GalaxyFocus.PLAN else [standings.rivals(view, scene), dice]
    return [standings.round_strip(view, scene), _in_round(view, scene, view.seat, focus)]


def _in_round(view: GalaxyView, scene: Scene, seat: int, focus: object) -> Sheet:
    player = view.player
    match focus:
        case GalaxyFocus.STACKS:
            return stacks.explore_sheet(player)
        case GalaxyFocus.DRAWN:
            return stacks.drawn_sheet(player.empire)
        case GalaxyFocus.BUILDING:
            return reserves.build_sheet(player)
        case GalaxyFocus.PROPOSED_GOODS:
            return goods.produce_sheet(player, produce.proposal(player.empire))
        case GalaxyFocus.WORLDS:
            return goods.produce_sheet(player, ())
        case GalaxyFocus.GOODS:
            return goods.ship_sheet(player)
        case GalaxyFocus.RECRUITS:
            return reserves.manage_sheet(player.empire, manage.proposal(player.empire))
        case GalaxyFocus.RESERVES:
            return reserves.manage_sheet(player.empire, NO_DICE)
    return empire.area(view, scene, seat)
