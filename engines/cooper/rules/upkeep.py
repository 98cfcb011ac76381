"""The income phase and clean-up, which each player goes through alone (CI-32 to CI-34, CI-54 to CI-58)."""

from engines.cooper.components.effects import CooperTrigger, Effect
from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import holdings
from engines.cooper.rules.payments import PAY
from engines.cooper.state import CooperPlayer, Duty, Names, Task
from engines.core import Event, Move

INCOME = tuple(Duty(op=op) for op in ("islet", "double", "income", "done"))
CLEAN_UP = tuple(Duty(op=op) for op in ("feed", "ready", "score", "close"))


def incomes(parts: CooperParts, player: CooperPlayer) -> Names:
    """The boats and cards that pay income. Those that lay tiles come last, when there is most to lay."""
    sources = (*player.boats, *holdings.triggers(parts, player, "income"))
    return tuple(
        sorted(sources, key=lambda source: any(e.op.startswith("place") for e in income_of(parts, source)))
    )


def income_of(parts: CooperParts, source: str) -> tuple[Effect, ...]:
    if source in parts.boats:
        return parts.boats[source].effects
    trigger = parts.cards[source].passive
    assert isinstance(trigger, CooperTrigger)
    return trigger.effects


def has_fortress(parts: CooperParts, player: CooperPlayer) -> bool:
    return any(parts.buildings[building].size == "fortress" for building in player.buildings)


def reactivations(parts: CooperParts, player: CooperPlayer, chosen: Names) -> list[Move]:
    """The moves that can come next, once these lids and cards are chosen for reactivating."""
    affordable = (len(chosen) + 1) * parts.constants.reactivation_coins <= player.stored.count("coin")
    more = [Move("ready", (piece,)) for piece in player.used if affordable and piece not in chosen]
    return [PAY, *more] if chosen else more


def reactivate(player: CooperPlayer, seat: int, pieces: Names, coins: int, events: list[Event]) -> None:
    for _ in range(coins):
        holdings.give_up(player, "coin")
    player.used = tuple(piece for piece in player.used if piece not in pieces)
    events.append(Event("readied", seat, {"pieces": list(pieces), "coins": coins}))


def award(parts: CooperParts, player: CooperPlayer) -> dict[str, int]:
    """The clean-up's helm points, by what earns them."""
    landmarks = parts.marked["landmark"]
    has_landmarks = bool(landmarks) and set(landmarks) <= player.levels.keys()
    feast = sum(parts.rewards[reward].helm_per_cleanup for reward in player.rewards)
    return {
        "statues": sum(statue.helm_per_cleanup for statue in parts.statues[: player.statues]),
        "landmarks": parts.constants.landmark_helm if has_landmarks else 0,
        "the feast": feast if player.fed else 0,
    }


def close(parts: CooperParts, player: CooperPlayer, seat: int, events: list[Event]) -> tuple[Task, ...]:
    """End the player's clean-up. They go straight on to their next income phase, if there is one."""
    if player.market:
        events.append(Event("spoiled", seat, {"items": list(player.market)}))
    player.market = ()
    if player.round == parts.constants.rounds:
        return ()
    player.round += 1
    return INCOME
