"""The prompts for choosing a turn's action."""

from dataclasses import replace
from itertools import permutations

from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import capital, clip, count, series
from engines.core.prompts import not_now
from engines.metazoo import actions, missions, paying, refusals, zones
from engines.metazoo.state import Frame
from engines.metazoo.words.asking import Asking, Focus
from engines.metazoo.words.cards import card_text
from engines.metazoo.words.wording import wording

EMOJI = {"air": "💨", "earth": "⛰️", "fire": "🔥", "lightning": "⚡", "water": "💧", "dark": "🌙"}


BUTTONS = 5
LESSONS = {"card": "play", "use": "ability", "soar": "ability", "abilities": "ability"}


def prompt(ask: Asking, menu: list[str]) -> Prompt:
    if opened := _menu(ask, menu):
        cards = opened.focus.cards if isinstance(opened.focus, Focus) else ()
        lesson = LESSONS.get(menu[0], menu[0])
        if lesson == "play" and ask.cards[cards[0]].type == "strategy":
            lesson = "strategy"
        return opened.teaching(lesson, *ask.names(cards))
    playable = (card.id for card in actions.playable(ask.table, ask.seat, ask.view.secrets.hand))
    return _actions(ask).teaching("action", *ask.names(playable))


def _menu(ask: Asking, menu: list[str]) -> Prompt | None:
    kind, *rest = menu or [""]
    if kind == "card" and (moves := [move for move in ask.of("play") if list(move.args[:1]) == rest[:1]]):
        card = ask.cards[rest[0]]
        frame = Frame(ask.seat, card.id, kind="play")
        return _with_payment(
            ask, moves, frame, menu[:2], rest[1:], f"Play {card.name}{' in which lane' * card.needs_lane}?"
        )
    if kind == "use" and (moves := [move for move in ask.of("use") if list(map(str, move.args)) == rest[:2]]):
        return _with_payment(
            ask, moves, ask.abilities[moves[0]][0], menu[:3], rest[2:], f"Use {ask.label(moves[0])}?"
        )
    if kind == "soar" and (moves := [move for move in ask.of("soar") if [str(move.args[0])] == rest]):
        lanes = tuple(
            ask.choice(m, label=f"Lane {m.args[1]}", hint=ask.lane_text(int(m.args[1]) - 1)) for m in moves
        )
        return Prompt(
            "Where does it Soar?", (Group("", lanes),), back="abilities", focus=Focus(units=(int(rest[0]),))
        )
    if kind == "abilities" and ask.of("use", "soar"):
        cards = (ask.abilities[move][0].card for move in ask.of("use"))
        group = Group.answering("Choose an ability", _abilities(ask), BUTTONS)
        return Prompt("Which ability?", (group,), back="", about=tuple(ask.names(cards)))
    if kind == "enhance" and ask.of(kind):
        at = ask.table.options.aura_destruction_at
        detail = "Each aura there adds 1 to your total until the round ends. "
        detail += f"With {at} you have Destruction: win there, and they lose a unit."
        return Prompt("Which lane do you enhance?", (Group("", ask.choices(ask.of(kind))),), detail, back="")
    if kind == "trade" and ask.of(kind):
        detail = (
            "The allied aura stays for the rest of the game. The one swapped goes back to your aura deck."
        )
        return Prompt("Trade for allied aura?", (Group("", ask.choices(ask.of(kind))),), detail, back="")
    if kind == "wrap" and len(ask.of(kind)) > 1:
        return _wrap_up(ask)
    return None


def _actions(ask: Asking) -> Prompt:
    side, menus, missing = ask.view.side, [], {}
    has_abilities = bool(ask.abilities)
    for label, menu, possible, why in (
        (
            "Ability…",
            "abilities",
            ask.of("use", "soar"),
            "none can be used now" if has_abilities else "you have none",
        ),
        ("Enhance…", "enhance", ask.of("enhance"), "it takes untapped aura, and a unit with an aura symbol"),
        (
            "Trade…",
            "trade",
            ask.of("trade"),
            f"it takes untapped {side.aura[0]} aura" if side.aura[1:] else "",
        ),
        ("Declare all…", "wrap", ask.of("wrap")[1:], ""),
    ):
        if possible:
            menus.append(Choice(label, menu=menu))
        else:
            missing[label[:-1]] = why
    unplayable = _unplayable(ask)
    early = ask.table.options.declaration_timing == "before_scoring"
    groups = [
        Group.of("Play a card", _cards(ask), BUTTONS, unplayable, unplayable or "You have none."),
        Group(
            "Declare a Mission",
            ask.choices(ask.of("declare")),
            note="Abilities may change these totals first." * early,
        ),
        *[Group("", tuple(menus))] * bool(menus),
        *not_now(missing if any(side.ready) else {}, "Other actions"),
    ]
    held = f"You have {ask.aura_text(side.ready)} untapped" + ", so you cannot enhance or trade" * (
        not any(side.ready)
    )
    return Prompt("Your action?", tuple(groups), f"{held}.")


def _unplayable(ask: Asking) -> str:
    """Those that only cost too much are counted, since the picture shows their prices."""
    dear, reasons = 0, []
    for card in actions.playable(ask.table, ask.seat, ask.view.secrets.hand):
        if ask.facts.cost(ask.seat, card) > sum(ask.view.side.ready):
            dear += 1
        elif reason := refusals.unplayable(ask.facts, ask.seat, card):
            reasons.append(f"{card.name}: {reason}.")
    costly = f"You have too little untapped aura for {count(dear, 'card')}." * bool(dear)
    return clip(" ".join([costly, *reasons]).strip(), 300)


def _cards(ask: Asking) -> tuple[Choice, ...]:
    choices = []
    for card in (ask.cards[str(name)] for name in dict.fromkeys(move.args[0] for move in ask.of("play"))):
        influence = f", Influence {card.influence}" * card.is_unit
        label = f"{card.name}: cost {ask.facts.cost(ask.seat, card)}{influence}"
        frame = Frame(ask.seat, card.id, kind="play")
        idle = (
            card.type == "strategy"
            and not card.needs_lane
            and ask.warning(frame._replace(ability=card.triggers[0][0]))
        )
        hint = f"{idle or ''}{capital(card.type)}. {wording(ask.cards, card)}"
        choices.append(Choice(label, menu=f"card {card.id}", hint=clip(hint, 200), emoji=EMOJI[card.aura]))
    return tuple(choices)


def _abilities(ask: Asking) -> tuple[Choice, ...]:
    choices = []
    for move in ask.distinct(ask.of("use")):
        split = len(paying.ways_to_use(ask.view.side, ask.abilities[move][1])) > 1
        choices.append(
            Choice(ask.label(move), menu=str(move), hint=clip(ask.hint(move), 200))
            if split
            else ask.choice(move)
        )
    fliers = {move.args[0]: unit for move in ask.distinct(ask.of("soar")) if (unit := ask.unit_of(move))}
    soars = (
        Choice(f"Soar: {ask.unit_text(unit)}", menu=f"soar {uid}", hint="Move it, free")
        for uid, unit in fliers.items()
    )
    return (*choices, *soars)


def _with_payment(
    ask: Asking, moves: list[Move], frame: Frame, here: list[str], chosen: list[str], question: str
) -> Prompt:
    """The split of aura is preset, and a button goes round the others."""
    ways, card = actions.ways_to_pay(ask.facts, frame), ask.cards[frame.card]
    preset = ask.preset(moves[0]) if ways[1:] else None
    wanted = [way for way in ways if [str(way[1])] == chosen] or [
        way for way in ways if not preset or way[1] == preset.args[0]
    ]
    paid = wanted[0]
    pay = [Move("pay", (paid[1],))] if ways[1:] else []

    def warning(lane: int) -> str:
        if card.type == "strategy":
            return ask.warning(frame._replace(lane=lane, ability=card.triggers[0][0]))
        return ask.warning(frame) if frame.kind == "use" else ""

    buttons = tuple(
        ask.choice(
            move,
            *pay,
            label=f"Lane {move.args[1]}",
            hint=warning(int(move.args[1]) - 1) + ask.lane_text(int(move.args[1]) - 1),
        )
        if move.verb == "play" and move.args[1:]
        else ask.choice(
            move,
            *pay,
            label=capital(move.verb) + " anyway" * bool(warning(frame.lane)),
            hint=warning(frame.lane),
        )
        for move in moves
    )
    lanes = {move.args[1] for move in moves if move.verb == "play" and move.args[1:]}
    barred = {
        f"Lane {lane + 1}": zones.obstacle(ask.table, ask.seat, card, lane)
        for lane in ask.table.open_lanes
        if lanes and lane + 1 not in lanes
    }
    groups = [Group("", buttons), *not_now(barred)]
    if pay:
        other = ways[(ways.index(paid) + 1) % len(ways)]
        groups.append(
            Group("", (Choice(f"Pay {ask.aura_text(other)} instead", menu=" ".join([*here, str(other[1])])),))
        )
    detail = f"{clip(card_text(ask.table.parts, card), 600)}\nYou pay {ask.aura_text(paid)}."
    return Prompt(question, tuple(groups), detail, back="", focus=Focus((card.id,)))


def _margin(ask: Asking, lane: int) -> int:
    return missions.total(ask.facts, ask.seat, lane) - missions.total(ask.facts, 1 - ask.seat, lane)


def _wrap_up(ask: Asking) -> Prompt:
    lanes = sorted((int(move.args[0]) for move in ask.of("wrap")), key=lambda lane: -_margin(ask, lane - 1))
    best, *others = (
        Choice(f"Lanes {series(order, 'then')}", f"wrap {' '.join(order)}", final=True)
        for order in permutations(map(str, lanes))
    )
    groups = (
        Group("", (replace(best, hint="your best first", suggested=True),)),
        Group.of("Another order", others, 1),
    )
    detail = "The first is declared now, and the others on your next turns. It lapses if the "
    detail += "opponent does anything but declare.\n" + "\n".join(
        f"{ask.label(move)}." for move in ask.of("declare")
    )
    return Prompt(
        "In which order shall I declare the lanes for you?",
        groups,
        detail,
        back="",
    )
