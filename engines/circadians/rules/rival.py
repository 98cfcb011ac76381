"""The solo game's opponent (CF-67 to CF-79)."""

from math import ceil
from typing import Any

from engines.circadians.components.parts import UPGRADE
from engines.circadians.components.records import Scheme, Space
from engines.circadians.rules import launches, negotiation, planet, supply
from engines.circadians.state import Board, CircadiansState, OwnedDie, Rival
from engines.core import Event
from engines.core.counts import replaced

RIVAL = 1  # as the owner of dice


def cards_a_turn(board: Board, rival: Rival) -> int:
    figures = board.parts.rival
    return figures.cards + sum(tile.cards for tile in figures.progress[: rival.progress])


def income(board: Board, rival: Rival) -> tuple[int, int]:
    """The gems and the dice that the Rival gains in each harvest."""
    gone = board.parts.rival.progress[: rival.progress]
    return board.rival_board.harvest_gems + sum(tile.gems for tile in gone), sum(tile.dice for tile in gone)


def cost(board: Board, space: Space) -> int:
    """What a Negotiation space costs the Rival, in gems."""
    return ceil(space.vp / board.rival_board.rate)


def take_turn(state: CircadiansState, rival: Rival, events: list[Event]) -> None:
    board, parts = state.board, state.board.parts
    cards, dice = cards_a_turn(board, rival), rival.active
    rival.schemes, rival.round, board.fresh = (), board.round, ()
    while len(rival.schemes) < min(cards, len(parts.schemes)):
        if len(rival.used) == len(parts.schemes):
            rival.used = rival.schemes
        unused = [card for card in parts.schemes if card not in rival.used]
        scheme = parts.schemes[state.chance.pick("schemes", unused)]
        rival.used, rival.schemes = (*rival.used, scheme.id), (*rival.schemes, scheme.id)
        if len(rival.schemes) == 1:
            _slide(board, rival, scheme.value, events)
        if not dice:
            events.append(Event("rival", None, {"place": "", "dice": _recruit(board, rival, 1)}))
            continue
        dice -= 1
        place = next((place for place in scheme.targets if _possible(board, rival, scheme, place)), "cantina")
        told: dict[str, Any] = {"place": place, "value": scheme.value}
        events.append(Event("rival", None, told))
        told |= _visit(state, rival, scheme, place, events)
        if place == "foundry":
            cards += parts.rival.foundry_cards


def harvest(board: Board, rival: Rival, events: list[Event]) -> None:
    gems, dice = income(board, rival)
    rival.gems += gems
    events.append(Event("rival_harvest", None, {"gems": gems, "dice": _recruit(board, rival, dice)}))


def _room(board: Board, rival: Rival) -> int:
    return min(rival.reserve, board.parts.rival.dice_limit - rival.active)


def _recruit(board: Board, rival: Rival, dice: int) -> int:
    """Give the Rival up to so many dice. Returns how many it got."""
    dice = min(dice, _room(board, rival))
    rival.active, rival.reserve = rival.active + dice, rival.reserve - dice
    return dice


def _slide(board: Board, rival: Rival, direction: int, events: list[Event]) -> None:
    """Move its harvester in a line, until it finds a gem or cannot go on."""
    steps = gems = 0
    while not gems and (target := planet.destination(board, rival.hex, direction)):
        rival.hex, steps, gems = target, steps + 1, planet.take_bonus(board, target).gem
    rival.gems += gems
    if steps:
        board.fresh += (f"harvester {RIVAL}",)
        events.append(
            Event("slide", None, {"direction": direction, "steps": steps, "gems": gems, "hex": rival.hex})
        )


def _best_space(board: Board, rival: Rival, track: str) -> Space | None:
    spaces = [
        space
        for space in board.parts.spaces[board.size].values()
        if space.track == track and space.id not in board.negotiated and cost(board, space) <= rival.gems
    ]
    return max(spaces, key=lambda space: space.vp, default=None)


def _possible(board: Board, rival: Rival, scheme: Scheme, place: str) -> bool:
    parts = board.parts
    if any(effect.op == "closed" and effect.at == place for effect in parts.events[board.events[-1]].effects):
        return False
    if place == "negotiation":
        return _best_space(board, rival, scheme.track) is not None
    if place == "depository":
        paid = rival.gems >= parts.rival.depository_gems
        return paid and board.undealt > 0 and bool(launches.free_rows(board, scheme.value))
    if place == "academy" and not _room(board, rival):
        return False
    if place == "laboratory" and rival.progress == len(parts.rival.progress):
        return False
    return launches.free_space(board, place, scheme.value) is not None


def _visit(
    state: CircadiansState, rival: Rival, scheme: Scheme, place: str, events: list[Event]
) -> dict[str, Any]:
    """Send the Rival's die to a place. Returns the facts for its event."""
    board, figures, die = state.board, state.board.parts.rival, OwnedDie(RIVAL, scheme.value)
    if place == "negotiation":
        return _negotiate(board, rival, scheme)
    if place == "depository":
        row, item = launches.free_rows(board, die.value)[0], supply.draw_item(state)
        board.deposited = {**board.deposited, row: (*board.deposited[row], die)}
        board.fresh += (f"depository {row} {die.value}",)
        rival.active, rival.items = rival.active - 1, (*rival.items, item)
        rival.gems -= figures.depository_gems
        return {"paid": figures.depository_gems, "item": item}
    if place != "cantina":
        space = launches.free_space(board, place, die.value)
        assert space is not None
        board.placed = {**board.placed, place: replaced(board.placed[place], space, die)}
        board.fresh += (f"{place} {space}",)
    if place == "academy":
        return {"dice": _recruit(board, rival, figures.academy_dice)}
    if place == "laboratory":
        rival.progress += 1
        return {"progress": rival.progress}
    if place == "foundry":
        if tile := board.offer[UPGRADE][scheme.stack - 1]:
            rival.upgrades += (tile,)
            supply.take_top(state, UPGRADE, scheme.stack - 1, events)
        return {"tile": tile}
    gems = figures.cantina_gems if place == "cantina" else scheme.gems
    rival.gems += gems
    return {"gems": gems}


def _negotiate(board: Board, rival: Rival, scheme: Scheme) -> dict[str, Any]:
    space, figures = _best_space(board, rival, scheme.track), board.parts.rival
    assert space
    advancements = [str(scheme.value)] if negotiation.is_first(board, scheme.value) else []
    setbacks = negotiation.setbacks(board, space.track, scheme.value)
    for kind, markers in ("advancement", advancements), ("setback", setbacks):
        board.markers = {
            **board.markers,
            **dict(zip(negotiation.free_slots(board, kind), markers, strict=False)),
        }
    board.negotiated = {**board.negotiated, space.id: OwnedDie(RIVAL, scheme.value)}
    board.fresh += (f"negotiation {space.id}",)
    gained = figures.advancement_gems * len(advancements)
    held = rival.gems - cost(board, space) + gained
    lost = min(held, figures.setback_gems * len(setbacks))
    rival.active, rival.gems = rival.active - 1, held - lost
    return {
        "paid": cost(board, space),
        "spot": space.id,
        "gems": gained,
        "lost": lost,
        "setbacks": len(setbacks),
    }
