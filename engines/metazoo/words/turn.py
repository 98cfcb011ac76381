"""The prompts for choosing a turn's action."""

from engines.core import Choice, Group, Prompt
from engines.core.phrases import capital, clip, count
from engines.core.prompts import not_now
from engines.metazoo import actions, paying, refusals
from engines.metazoo.state import Frame
from engines.metazoo.words import playing, wrapping
from engines.metazoo.words.asking import Asking, Focus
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
        return playing.with_payment(
            ask, moves, frame, menu[:2], rest[1:], f"Play {card.name}{' in which lane' * card.needs_lane}?"
        )
    if kind == "use" and (moves := [move for move in ask.of("use") if list(map(str, move.args)) == rest[:2]]):
        return playing.with_payment(
            ask, moves, ask.abilities[moves[0]][0], menu[:3], rest[2:], f"Use {ask.label(moves[0])}?"
        )
    if kind == "soar" and (moves := [move for move in ask.of("soar") if [move.subject] == rest]):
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
        return wrapping.wrap_up(ask)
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
    groups = [
        Group.of("Play a card", _cards(ask), BUTTONS, unplayable, unplayable or "You have none."),
        Group("Declare a Mission", ask.choices(ask.of("declare"))),
        *[Group("", tuple(menus))] * bool(menus),
        *not_now(missing if any(side.ready) else {}, "Other actions"),
    ]
    held = f"You have {ask.aura_text(side.ready)} untapped" + (
        ", so you cannot enhance or trade" if not any(side.ready) else ""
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
