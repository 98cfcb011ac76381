"""The prompts for choosing a turn's action."""

from itertools import permutations

from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import capital, series
from engines.metazoo import actions, paying
from engines.metazoo.state import Frame
from engines.metazoo.words.asking import Asking, Focus, short
from engines.metazoo.words.cards import card_text
from engines.metazoo.words.wording import wording

EMOJI = {"air": "💨", "earth": "⛰️", "fire": "🔥", "lightning": "⚡", "water": "💧", "dark": "🌙"}


def prompt(ask: Asking, menu: list[str]) -> Prompt:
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
        return Prompt("Which ability?", (Group("Choose an ability", _abilities(ask), listed=True),), back="")
    if kind == "enhance" and ask.of(kind):
        at = ask.table.options.aura_destruction_at
        detail = f"Each aura there adds 1 to your total until the round ends. With {at} you have Destruction."
        return Prompt("Which lane do you enhance?", (Group("", ask.choices(ask.of(kind))),), detail, back="")
    if kind == "trade" and ask.of(kind):
        detail = (
            "The allied aura stays for the rest of the game. The one swapped goes back to your aura deck."
        )
        return Prompt("Trade for allied aura?", (Group("", ask.choices(ask.of(kind))),), detail, back="")
    if kind == "wrap" and len(ask.of(kind)) > 1:
        return _wrap_up(ask)
    return _actions(ask)


def _actions(ask: Asking) -> Prompt:
    side, menus, missing = ask.view.side, [], []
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
        elif why:
            missing.append(f"{label[:-1]}: {why}.")
    early = ask.table.options.declaration_timing == "before_scoring"
    groups = [
        Group(
            "Play a card", _cards(ask), listed=True, missing="You have none that you can pay for and place."
        ),
        Group(
            "Declare a Mission",
            ask.choices(ask.of("declare")),
            note="Abilities may change these totals first." * early,
        ),
        *[Group("", tuple(menus))] * bool(menus),
        *[Group("Other actions", missing=" ".join(missing))] * bool(missing),
    ]
    return Prompt("Your action?", tuple(groups), f"You have {ask.aura_text(side.ready)} untapped.")


def _cards(ask: Asking) -> tuple[Choice, ...]:
    choices = []
    for card in (ask.cards[str(name)] for name in dict.fromkeys(move.args[0] for move in ask.of("play"))):
        influence = f", Influence {card.influence}" * card.is_unit
        label = f"{card.name}: cost {ask.facts.cost(ask.seat, card)}{influence}"
        hint = f"{capital(card.type)}. {wording(ask.cards, card)}"
        choices.append(Choice(label, menu=f"card {card.id}", hint=short(hint, 100), emoji=EMOJI[card.aura]))
    return tuple(choices)


def _abilities(ask: Asking) -> tuple[Choice, ...]:
    choices = []
    for move in ask.distinct(ask.of("use")):
        split = len(paying.ways_to_use(ask.view.side, ask.abilities[move][1])) > 1
        choices.append(
            Choice(ask.label(move), menu=str(move), hint=short(ask.hint(move), 100))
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
        else ask.choice(move, *pay, label=capital(move.verb), hint=warning(frame.lane))
        for move in moves
    )
    groups = [Group("", buttons)]
    if pay:
        other = ways[(ways.index(paid) + 1) % len(ways)]
        groups.append(
            Group("", (Choice(f"Pay {ask.aura_text(other)} instead", menu=" ".join([*here, str(other[1])])),))
        )
    detail = f"{short(card_text(ask.table.parts, card), 600)}\nYou pay {ask.aura_text(paid)}."
    return Prompt(question, tuple(groups), detail, back="", focus=Focus((card.id,)))


def _wrap_up(ask: Asking) -> Prompt:
    lanes = [str(move.args[0]) for move in ask.of("wrap")]
    orders = tuple(
        Choice(f"Lanes {series(order, 'then')}", f"wrap {' '.join(order)}", final=True)
        for order in permutations(lanes)
    )
    detail = "The first is declared now, and the others on your next turns. It lapses if the "
    detail += "opponent does anything but declare.\n" + "\n".join(
        f"{ask.label(move)}." for move in ask.of("declare")
    )
    return Prompt(
        "In which order shall I declare the lanes for you?",
        (Group("Choose an order", orders, listed=True),),
        detail,
        back="",
    )
