"""The menus behind the Anytime button. Each action leads back to the interrupted decision."""

from dataclasses import replace

from engines.cooper.components.effects import CooperGain
from engines.cooper.rules import holdings, payments, placements, upkeep
from engines.cooper.rules.payments import UNBEGUN, Bill
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import food, placement
from engines.cooper.words.spaces import action_text
from engines.cooper.words.things import cost_text, effects_text, items_text, payment_text
from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import capital, clip, count
from engines.core.words.prompts import LONGEST_LABEL, not_now

MENUS = ("store", "single")
SINGLES_WANTED = ("work", "statue", "feed", "steps", "end", "close")


def buttons(ask: CooperPrompter) -> Group:
    """To go under any decision. What is most often wanted needs no menu."""
    choices, room = [Choice("Anytime…", menu="any", emoji="🧰")], holdings.room(ask.parts, ask.player)
    if ask.player.tasks[0].op in SINGLES_WANTED and kinds(ask)["single"][1]:
        choices.append(Choice("Single tile…", menu="any single"))
    if ask.player.tasks[0].op == "end":  # the panel that has room for them
        cards = (move for move in ask.of("use") if move.subject in ask.parts.cards)
        choices += [replace(each, label=f"Use {each.label}") for each in ask.choices(cards)][:2]
    if 0 < len(market := ask.player.market) <= room:
        choices.append(Choice(clip(f"Store {items_text(market)}", LONGEST_LABEL), "store market"))
    return Group("", tuple(choices))


def kinds(ask: CooperPrompter) -> dict[str, tuple[str, bool, str]]:
    """By menu: its label, whether there is anything in it, and if not why."""
    parts, player = ask.parts, ask.player
    used = [move.args[0] for move in ask.of("use")]
    full = holdings.room(parts, player) == 0
    return {
        "store": (
            "Store",
            bool(ask.of("store")),
            "no room" if full else "nothing to store",
        ),
        "trade": ("Trade", bool(ask.of("trade")), "too few goods"),
        "single": (
            "Single tile",
            any(placements.singles(parts, player)),
            "too few steps, or no hex",
        ),
        "crate": ("Crate", any(each in parts.crates for each in used), "no ready lid"),
        "card": ("Card", any(each in parts.cards for each in used), "none usable"),
    }


def prompt(ask: CooperPrompter, menu: list[str]) -> Prompt:
    found, kind = kinds(ask), "".join(menu[:1])
    if kind == "trade" and (opening := Move(kind, tuple(menu[1:2]))) in ask.moves:
        return _trade(ask, opening)
    if kind not in MENUS or not found[kind][1]:
        choices = tuple(Choice(f"{found[each][0]}…", menu=f"any {each}") for each in MENUS if found[each][1])
        groups = [Group("", choices)] * bool(choices) + [_trades(ask)] * bool(ask.of("trade"))
        groups += _uses(ask)
        groups += not_now({label: why for label, possible, why in found.values() if not possible})
        return Prompt("Anytime actions cost no worker.", tuple(groups), back="")
    if kind == "single":
        return placement.single(ask, menu[1:])
    spaces = holdings.room(ask.parts, ask.player)
    options = tuple(
        replace(each, hint=food.after_storing(ask, [move.subject]) or each.hint)
        for move, each in zip(ask.of("store"), ask.choices(ask.of("store")), strict=True)
    )
    room, group = count(spaces, "free space"), Group("Store", options, listed=True, several=spaces > 1)
    focus = CooperFocus(lit=tuple(ask.player.cubes))
    return Prompt(
        f"What do you store? You have {room}.", (group,), "A stored cube is worth 1.", "any", focus=focus
    )


def _uses(ask: CooperPrompter) -> list[Group]:
    crates, cards = [], []
    for move in ask.of("use"):
        choice = ask.choice(move)
        if move.subject in ask.parts.crates:
            gift = action_text(ask.parts.crates[move.subject].effects).removeprefix("Gain ")
            crates.append(replace(choice, label=clip(gift, LONGEST_LABEL)))
        else:
            cards.append(choice)
    free = upkeep.has_fortress(ask.parts, ask.player)
    price = "free" if free else count(ask.parts.constants.reactivation_coins, "coin")
    title = "Open a crate, or use a card" if crates and cards else "Open a crate" if crates else "Use a card"
    note = f"Reactivate it in clean-up for {price}."
    return [Group(title, (*crates, *cards), note=note)] if crates or cards else []


def _trades(ask: CooperPrompter) -> Group:
    choices = (
        Choice(f"Trade {cost_text(ask.parts.trades[move.subject].cost)}…", menu=f"any {move}")
        for move in ask.of("trade")
    )
    return Group("", tuple(choices))


def _trade(ask: CooperPrompter, opening: Move) -> Prompt:
    trade = ask.parts.trades[opening.subject]
    bill = Bill(ask.player, trade.cost)
    whole, gain = bill.proposal(), trade.effects[0] if trade.effects else None
    moves = [opening, *payments.moves_for(whole, UNBEGUN)]
    gains = (
        [Move("gain", (kind,)) for kind in gain.of] if isinstance(gain, CooperGain) and gain.of[1:] else []
    )
    choices = tuple(
        replace(
            ask.run(capital(each.subject), f"{opening};accept;{each}", [*moves, each]), symbol=each.subject
        )
        for each in gains
    )
    groups = [
        Group("", choices or (ask.run("Trade", f"{opening};accept", moves, effects_text(trade.effects)),))
    ]
    if not bill.is_only_way(UNBEGUN):
        groups.append(
            Group("", (replace(ask.run("Change the payment…", str(opening), [opening]), menu="change"),))
        )
    wasted = f" ({bill.waste(whole)} wasted)" * bool(bill.waste(whole))
    warning = food.after_spending(ask, bill.items(whole))
    detail = f"You pay {payment_text(ask.player, bill.items(whole))}{wasted}. {warning}".strip()
    question = f"What do you take for {cost_text(trade.cost)}?"
    return Prompt(question, tuple(groups), detail, back="any", focus=CooperFocus("prices", whole.spent))
