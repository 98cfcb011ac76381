"""Operations on hands, decks, aura, points and lanes."""

from collections.abc import Callable

from engines.core import Event, Move
from engines.core.counts import without
from engines.metazoo.components.abilities import AddAura, Create, Fetch, OnCards
from engines.metazoo.rules import piles, triggers, zones
from engines.metazoo.rules.run import SKIP, Run, card_moves
from engines.metazoo.rules.triggers import TriggerEvent
from engines.metazoo.state import NOWHERE, Frame, MetaZooStep, Unit

Deed = Callable[[], bool]  # changes the table, and tells whether it affected anything


def gather(run: Run, op: OnCards, frame: Frame) -> Deed:
    """Ask for an operation's choices, and return what carries it out: to be called at once, never stored."""
    n = run.facts.amount(getattr(op, "n", 0), frame)
    seat = 1 - frame.seat if getattr(op, "who", "") == "opponent" else frame.seat
    if op.op == "mp":
        return lambda: score(run, seat, n, frame.card)
    n = max(0, n)
    if isinstance(op, Create):
        return _create(run, op, frame, n)
    if isinstance(op, Fetch):
        return _search(run, op, seat, n) if op.op == "search" else _from_discards(run, op, frame, n)
    if isinstance(op, AddAura):
        return lambda: add_aura(run, seat, n, op.tapped, op.loan, told=True)
    match op.op:
        case "discard":
            return _discard(run, seat, n, op.random)
        case "discover":
            return _discover(run, seat, n)
        case "ready_aura":
            return _ready(run, seat, n)
        case "draw":
            return lambda: _draw(run, seat, n)
        case "mill":
            return lambda: _mill(run, seat, n)
        case "raze":
            return lambda: _raze(run, frame.seat, run.facts.here(frame))
    return lambda: _declare(run, frame.seat, run.facts.here(frame))


def score(run: Run, seat: int, n: int, by: str = "") -> bool:
    """Change a player's points. The game ends the moment that the target is reached (MZ-86)."""
    side = run.table.sides[seat]
    change = max(n, -side.mp)
    side.mp += change
    run.table.over |= side.mp >= run.table.options.target_mp
    if change and by:
        run.tell("mp", seat, n=change, by=by)
    return bool(change)


def add_aura(
    run: Run, seat: int, n: int, tapped: bool = False, loan: bool = False, told: bool = False
) -> bool:
    """Give a player aura from their aura deck, and tell whether there was any."""
    side = run.table.sides[seat]
    n = min(n, side.aura_deck)
    side.aura_deck -= n
    if loan:
        side.loans += n
    if tapped:
        side.tapped = (side.tapped[0] + n, side.tapped[1])
    else:
        side.ready = (side.ready[0] + n, side.ready[1])
    if n and told:
        run.tell("add_aura", seat, n=n, loan=loan)
    return n > 0


def _draw(run: Run, seat: int, n: int) -> bool:
    if drawn := min(n, len(run.state.decks[seat])):
        run.tell("draw", seat, n=drawn)
    return bool(piles.draw(run, seat, n))


def _mill(run: Run, seat: int, n: int) -> bool:
    deck = run.state.decks[seat]
    piles.set_deck(run.state, seat, deck[n:])
    run.table.sides[seat].discard += deck[:n]
    if deck[:n]:
        run.tell("mill", seat, cards=list(deck[:n]))
    return bool(deck[:n])


def choose_discards(run: Run, seat: int, n: int) -> list[str]:
    hand = run.state.secrets[seat].hand
    return run.ask_hidden(seat, "discard", hand, n) if 0 < n < len(hand) else list(hand[:n])


def _discard(run: Run, seat: int, n: int, random: bool) -> Deed:
    chosen = [] if random else choose_discards(run, seat, n)

    def deed() -> bool:
        cards = (
            run.state.chance.shuffled(f"discard {seat}", run.state.secrets[seat].hand)[:n]
            if random
            else chosen
        )
        piles.discard(run, seat, cards)
        if cards:  # whether by chance or from a hand that the player in turn cannot see
            run.events.append(Event("revealed", None, {}))
        return bool(cards)

    return deed


def _discover(run: Run, seat: int, n: int) -> Deed:
    """Look at the deck's top cards, take one, and put the rest under it (MZ-70)."""
    state = run.state
    seen = state.decks[seat][:n]
    taken = run.ask_hidden(seat, "discover", seen, 1) if len(seen) > 1 else list(seen)

    def deed() -> bool:
        if taken:
            rest = state.chance.shuffled(f"deck {seat}", sorted(without(seen, taken[0])))
            piles.set_deck(state, seat, state.decks[seat][n:])
            piles.put_under(state, seat, rest)
            piles.to_hand(state, seat, taken)
            run.tell("discover", seat, n=len(seen))
            run.events.append(Event("drawn", seat, {"cards": taken}, (seat,), echo=len(seen) > 1))
        return bool(taken)

    return deed


def _search(run: Run, op: Fetch, seat: int, n: int) -> Deed:
    state = run.state
    found = tuple(
        sorted(card for card in state.decks[seat] if run.facts.card_fits(op.cards, run.cards[card]))
    )
    taken = run.ask_hidden(seat, "search", found, n, upto=True) if n else []

    def deed() -> bool:
        deck = state.decks[seat]
        for card in taken:
            deck = without(deck, card)
        piles.shuffle(state, seat, deck)
        piles.to_hand(state, seat, taken)
        run.tell("search", seat, cards=taken)
        return bool(taken)

    return deed


def _from_discards(run: Run, op: Fetch, frame: Frame, n: int) -> Deed:
    """Take cards from the discard pile, into the hand or into this lane."""
    table, seat, lane, taken = run.table, frame.seat, run.facts.here(frame), list[str]()
    pile = tuple(card for card in table.sides[seat].discard if run.facts.card_fits(op.cards, run.cards[card]))
    if op.op == "revive":  # two of one name cannot share a lane
        units = (
            run.cards[card] for card in dict.fromkeys(pile) if run.cards[card].is_unit and lane != NOWHERE
        )
        pile = tuple(card.id for card in units if not zones.obstacle(table, seat, card, lane))
    picked: list[Move] = []
    while len(taken) < n:
        move = run.ask(seat, op.op, [*card_moves("take", pile, picked), SKIP], n - len(taken))
        if move == SKIP:
            break
        picked.append(move)
        taken.append(move.subject)

    def deed() -> bool:
        moved, entered = [], []
        for card in taken:
            if op.op == "recover":
                piles.to_hand(run.state, seat, [card])
            elif zones.obstacle(table, seat, run.cards[card], lane):
                continue
            else:
                entered.append(zones.enter(run, seat, run.cards[card], lane))
            table.sides[seat].discard = without(table.sides[seat].discard, card)
            moved.append(card)
        if moved:
            run.tell(op.op, seat, cards=moved, lane=lane)
        _announce(run, entered)
        return bool(moved)

    return deed


def _announce(run: Run, entered: list[Unit]) -> None:
    """Set off the abilities that watch for units entering play."""
    if entered:
        run.changed()
        triggers.fire(run, [TriggerEvent("unit_entered", unit.lane, unit=unit) for unit in entered])


def _create(run: Run, op: Create, frame: Frame, n: int) -> Deed:
    table, seat, token, lanes = run.table, frame.seat, run.cards[op.token], run.table.open_lanes
    if op.dest == "here":
        lanes = [lane for lane in lanes if lane == run.facts.here(frame)]
    elif op.dest == "choose" and lanes and n:
        lanes = [run.ask_lane(seat, "create", lanes)]

    def deed() -> bool:
        entered = []
        for lane in lanes:
            made = 0
            while made < n and not zones.obstacle(table, seat, token, lane):
                entered.append(zones.enter(run, seat, token, lane))
                made += 1
            if made:
                run.tell("create", seat, token=token.id, n=made, lane=lane, by=frame.card)
        _announce(run, entered)
        return bool(entered)

    return deed


def _ready(run: Run, seat: int, n: int) -> Deed:
    """Untap aura."""
    side = run.table.sides[seat]
    n = min(n, sum(side.tapped))
    allied = run.ask_number(
        seat, "ready", "choose", range(max(0, n - side.tapped[0]), min(n, side.tapped[1]) + 1), n
    )

    def deed() -> bool:
        side.tapped = (side.tapped[0] - (n - allied), side.tapped[1] - allied)
        side.ready = (side.ready[0] + n - allied, side.ready[1] + allied)
        if n:
            run.tell("ready_aura", seat, n=n)
        return n > 0

    return deed


def _raze(run: Run, seat: int, lane: int) -> bool:
    terra = run.table.terras[lane] if lane != NOWHERE else None
    if terra:
        run.tell("raze", seat, card=terra.card, lane=lane)
        zones.raze(run, lane)
    return terra is not None


def _declare(run: Run, seat: int, lane: int) -> bool:
    """Line up a Mission for the end of this action, within the same turn. Between turns there is none."""
    steps, step = run.table.steps, MetaZooStep("declare", seat, lane)
    at = next((at for at, each in enumerate(steps) if each.name in ("end_turn", "next_turn")), None)
    if at is None or any(each.name == "turn" for each in steps[:at]) or lane not in run.table.open_lanes:
        return False
    if step not in steps:
        run.table.steps = (*steps[:at], step, *steps[at:])
    return True
