"""The places that dice are sent to, in words."""

from collections.abc import Iterator, Sequence

from engines.circadians.components.parts import FARM, TRACKS, UPGRADE
from engines.circadians.components.records import Site
from engines.circadians.rules import negotiation, perks
from engines.circadians.state import Board, Die
from engines.circadians.words import things
from engines.circadians.words.things import card_aloud, effect_text, goods
from engines.core.words.phrases import capital, count
from engines.core.words.text_board import labelled, sentences, spoken

TILES = {"foundry": UPGRADE, "laboratory": FARM}
INCIDENTS = {"advancement": "Advancements to choose from", "setback": "Setbacks to choose from"}


def _die(die: Die, owners: Sequence[str]) -> str:
    return f"a {die.value} from {owners[die.owner]}"


def _values(values: Sequence[int]) -> str:
    return spoken(things.span(values))


def location(board: Board, site: Site, owners: Sequence[str]) -> Iterator[str]:
    event, dice = perks.of_event(board), board.placed[site.id]
    free = [values for values, die in zip(site.spaces[board.size], dice, strict=True) if not die]
    takes = (f"a {_values(values)}" if len(values) < 6 else "any value" for values in free)
    yield sentences(
        f"{site.name}: {len(free)} of {count(len(dice), 'space')} free",
        "It is closed this round" * (site.id in event.closed),
        labelled("Free for", takes, joint="; ") * any(len(values) < 6 for values in free),
        "A space takes two equal dice" * (site.id == "laboratory"),
        labelled("Taken by", (_die(die, owners) for die in dice if die)),
        labelled("Still to act first", (_die(die, owners) for die in board.early)) * (site.id == "hq"),
    )
    deals = []
    for option in site.options:
        price = event.price(site.id, option.pay)
        values = f"with a {_values(option.values)}, " * (len(option.values) < 6)
        deals.append(
            values + f"pay {goods(price)} to " * any(price) + effect_text(board.parts, option.effect)
        )
    yield capital("; or ".join(deals))
    trades = (f"{goods(trade.pay)} for {goods(trade.get)}" for trade in site.trades)
    yield labelled("Trades, as many as the die's value", trades, joint="; ")
    if kind := TILES.get(site.id):
        for number, (tile, height) in enumerate(zip(board.offer[kind], board.heights[kind], strict=True), 1):
            top = f", {height} high: {card_aloud(board.parts, tile)}" if tile else ": empty"
            yield f"{capital(kind)} stack {number}{top}"


def depository(board: Board, owners: Sequence[str]) -> Iterator[str]:
    event = perks.of_event(board)
    yield "It is closed this round" * ("depository" in event.closed)
    yield "Give up a die for good on a free space of its value, and pay for an item from your hand"
    for row in board.parts.rows[board.size].values():
        dice = board.deposited[row.id]
        free = (str(value) for value in row.values if all(die.value != value for die in dice))
        yield sentences(
            f"Row {row.id.upper()}: {effect_text(board.parts, row.reward)}",
            labelled("Free values", free, "none"),
            labelled("Taken by", (_die(die, owners) for die in dice)),
        )


def clans(board: Board, owners: Sequence[str]) -> Iterator[str]:
    parts, event, limit = board.parts, perks.of_event(board), negotiation.sum_limit(board)
    yield "It is closed this round" * ("negotiation" in event.closed)
    for track in TRACKS:
        clan, values = parts.clans[board.clans[track]], negotiation.track_values(board, track)
        yield sentences(
            f"{capital(track)} track, the {clan.name}: you may then {things.clan_text(parts, clan)}",
            "Its sum setback is paid"
            if sum(values) > limit
            else f"Sum: {sum(values)}, with a limit of {limit}",
            "Its pair setback is paid" if len(set(values)) < len(values) else "No pair yet",
        )
        free, taken = [], []
        for space in (space for space in parts.spaces[board.size].values() if space.track == track):
            if die := board.negotiated.get(space.id):
                taken.append(f"{count(space.vp, 'point')}, by {_die(die, owners)}")
            else:
                free.append(f"{count(space.vp, 'point')} for {goods(event.price('negotiation', space.pay))}")
        yield labelled(f"Free on {track}", free, "none", "; ")
        yield labelled(f"Taken on {track}", taken, joint="; ")
    firsts = (str(value) for value in range(1, 7) if negotiation.is_first(board, value))
    yield labelled("Values that still earn an advancement", firsts, "none")
    for kind, label in INCIDENTS.items():
        slots = (parts.incidents[slot].effect for slot in negotiation.free_slots(board, kind))
        yield labelled(label, (effect_text(parts, effect) for effect in slots), "none", "; ")
