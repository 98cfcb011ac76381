"""The menus behind the Anytime button. Each action leads back to the interrupted decision."""

from collections import Counter
from dataclasses import replace

from engines.cooper.components.effects import CooperGain
from engines.cooper.rules import holdings, payments, placements, upkeep
from engines.cooper.rules.payments import UNBEGUN, Bill
from engines.cooper.words import symbols
from engines.cooper.words.amounts import cost_text, items_text, payment_text, waste_text
from engines.cooper.words.effects import effects_text
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import food, placement
from engines.cooper.words.spaces import brief_text
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import N_, NP_, Translatable, _, ngettext
from engines.core.words.phrases import capital, clip, noted, sentences
from engines.core.words.prompts import LONGEST_LABEL, not_now

KINDS = {
    "store": NP_("an anytime action", "Store"),
    "trade": NP_("an anytime action", "Trade"),
    "single": NP_("an anytime action", "Single tile"),
    "crate": NP_("an anytime action", "Crate"),
    "card": NP_("an anytime action", "Card"),
}
MENUS = {"store": N_("Store…"), "single": N_("Single tile…")}
SINGLES_WANTED = ("work", "statue", "feed", "steps", "end", "close")


def buttons(ask: CooperPrompter) -> Group:
    """The buttons that go under any decision. What is most often wanted needs no menu."""
    player, choices = ask.player, [Choice(_("Anytime…"), menu="any", emoji="🧰")]
    if player.tasks[0].op in SINGLES_WANTED and not obstacles(ask)["single"]:
        choices.append(Choice(MENUS["single"](), menu="any single"))
    if player.tasks[0].op == "end":  # the panel that has room for them
        cards = ask.choices(move for move in ask.of("use") if move.subject in ask.parts.cards)
        choices += [replace(each, label=_("Use {card}", card=each.label)) for each in cards[:2]]
    if kinds := _worth_storing(ask):
        label = _("Store {items}", items=symbols.plain(items_text(kinds)))
        counted = " ".join(f"{count} {kind}" for kind, count in Counter(kinds).items())
        play = "store market" if len(kinds) == len(player.market) else f"store {counted}"
        choices.append(Choice(clip(label, LONGEST_LABEL), play))
    return Group("", tuple(choices))


def _worth_storing(ask: CooperPrompter) -> list[str]:
    """As much of the market as storage has room for, the most useful first."""
    left, room = list(ask.player.market), holdings.room(ask.parts, ask.player)
    if len(left) <= room:
        return left
    kinds: list[str] = []
    while len(kinds) < room:
        kinds.append(max(left, key=lambda kind: ask.appraisal.change((each, 1) for each in [*kinds, kind])))
        left.remove(kinds[-1])
    return kinds


def obstacles(ask: CooperPrompter) -> dict[str, Translatable | None]:
    """Why each kind of anytime action cannot be taken now, or None where it can."""
    parts, player = ask.parts, ask.player
    usable = [move.subject for move in ask.of("use")]
    found: dict[str, Translatable | None] = dict.fromkeys(KINDS)
    if not ask.of("store"):
        found["store"] = N_("nothing to store") if holdings.room(parts, player) else N_("no room")
    if not ask.of("trade"):
        found["trade"] = N_("too few goods")
    if not any(placements.singles(parts, player)):
        found["single"] = N_("too few steps, or no hex")
    if not any(each in parts.crates for each in usable):
        found["crate"] = N_("no ready lid")
    if not any(each in parts.cards for each in usable):
        found["card"] = N_("none usable")
    return found


def prompt(ask: CooperPrompter, menu: list[str]) -> Prompt:
    why_not = obstacles(ask)
    kind = menu[0] if menu else ""
    if kind == "trade" and (opening := Move(kind, tuple(menu[1:2]))) in ask.moves:
        return _trade(ask, opening)
    if kind == "single" and not why_not[kind]:
        return placement.single(ask, menu[1:])
    if kind == "store" and not why_not[kind]:
        return _store(ask)
    menus = tuple(Choice(label(), menu=f"any {each}") for each, label in MENUS.items() if not why_not[each])
    groups = [group for group in (Group("", menus), _trades(ask), _uses(ask)) if group.choices]
    groups += not_now({KINDS[each](): why() for each, why in why_not.items() if why})
    return Prompt(_("Anytime actions cost no worker."), tuple(groups), back="")


def _store(ask: CooperPrompter) -> Prompt:
    room, options = holdings.room(ask.parts, ask.player), []
    for move in ask.of("store"):
        choice = ask.choice(move)
        options.append(replace(choice, hint=food.after_storing(ask, [move.subject]) or choice.hint))
    return Prompt(
        ngettext(
            "What do you store? You have {count} free space.",
            "What do you store? You have {count} free spaces.",
            room,
        ),
        (Group(KINDS["store"](), tuple(options), listed=True, several=room > 1),),
        _("A stored cube is worth 1."),
        back="any",
        focus=CooperFocus(lit=tuple(ask.player.cubes)),
    )


def _uses(ask: CooperPrompter) -> Group:
    crates, cards = [], []
    for move in ask.of("use"):
        choice = ask.choice(move)
        if crate := ask.parts.crates.get(move.subject):
            crates.append(replace(choice, label=clip(brief_text(crate.effects), LONGEST_LABEL)))
        else:
            cards.append(choice)
    if crates and cards:
        title = _("Open a crate, or use a card")
    elif crates:
        title = _("Open a crate")
    else:
        title = _("Use a card")
    if upkeep.has_fortress(ask.parts, ask.player):
        note = _("Reactivate it in clean-up for free.")
    else:
        coins = symbols.items(ask.parts.constants.reactivation_coins, "coin")
        note = _("Reactivate it in clean-up for {coins}.", coins=coins)
    return Group(title, (*crates, *cards), note=note)


def _trades(ask: CooperPrompter) -> Group:
    choices = []
    for move in ask.of("trade"):
        cost = symbols.plain(cost_text(ask.parts.trades[move.subject].cost))
        choices.append(Choice(_("Trade {cost}…", cost=cost), menu=f"any {move}"))
    return Group("", tuple(choices))


def _trade(ask: CooperPrompter, opening: Move) -> Prompt:
    trade = ask.parts.trades[opening.subject]
    bill = Bill(ask.player, trade.cost)
    whole = bill.proposal()
    moves, play = [opening, *payments.moves_for(whole, UNBEGUN)], f"{opening};accept"
    gain = trade.effects[0] if trade.effects else None
    if isinstance(gain, CooperGain) and len(gain.of) > 1:
        choices = tuple(_taking(ask, kind, play, moves) for kind in gain.of)
    else:
        choices = (ask.run(KINDS["trade"](), play, moves, effects_text(trade.effects)),)
    groups = [Group("", choices)]
    if not bill.is_only_way(UNBEGUN):
        change = ask.run(_("Change the payment…"), str(opening), [opening])
        groups.append(Group("", (replace(change, menu="change"),)))
    paid = noted(payment_text(ask.player, bill.items(whole)), [waste_text(bill.waste(whole))])
    return Prompt(
        _("What do you take for {cost}?", cost=cost_text(trade.cost)),
        tuple(groups),
        sentences(_("You pay {payment}.", payment=paid), food.after_spending(ask, bill.items(whole))),
        back="any",
        focus=CooperFocus("prices", whole.spent),
    )


def _taking(ask: CooperPrompter, kind: str, play: str, paying: list[Move]) -> Choice:
    gain = Move("gain", (kind,))
    choice = ask.run(capital(symbols.ITEM_NAMES[kind]()), f"{play};{gain}", [*paying, gain])
    return replace(choice, symbol=kind)
