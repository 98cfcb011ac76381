"""The prompts for planning a round."""

from dataclasses import replace

from engines.circadians import harvest, negotiation, perks, planet, planning
from engines.circadians.appraisal import Appraisal
from engines.circadians.farming import Farming, Layout
from engines.circadians.goods import ALGAE, DIE, NOTHING
from engines.circadians.words.asking import Asking
from engines.circadians.words.things import direction, going_back, goods, power
from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import Counts, plus, unbeaten
from engines.core.phrases import count, series

MOST_YIELDS, AT_ONE_TAP = 24, 2
# A view does not show who has chosen already, so this must be true for the last player too.
UNTIL_ALL = "If you choose last, this is final. If not, you can undo this until all have chosen."


def prompt(ask: Asking, menu: str) -> Prompt:
    screen, detail = ask.view.screen, summary(ask)
    note = _finality(ask)
    if not screen.roll:
        confirm = replace(ask.choice(planning.CONFIRM), suggested=True)
        return Prompt("Is this your plan?", (Group("", (confirm,), note=note),), detail, resets=True)
    if menu == "hand" and ask.of("farm"):
        group = Group("Put one die on a farm", ask.choices(ask.of("farm")), listed=True)
        by_hand = replace(group, choices=tuple(replace(choice, menu="hand") for choice in group.choices))
        return Prompt("Which die goes on which farm?", (by_hand,), detail, back="", resets=True)
    groups = []
    if garages := ask.of("garage"):
        at = len(screen.garages)
        fee = perks.fee(ask.board, ask.view.me, at)
        title = f"Tap a die for garage {at + 1} ({f'fee {fee} algae' if fee else 'no fee'})"
        dice_left = (
            ask.choice(move, label=move.subject, hint=_uses(ask, int(move.args[0])), emoji="🎲")
            for move in garages
        )
        groups.append(Group(title, tuple(dice_left)))
    if ask.of("farm"):
        dice = series([str(value) for value in screen.roll])
        choices = _layouts(ask)
        if choices:
            best = tuple(
                replace(each, play=f"{each.play};confirm", final=True) for each in choices[:AT_ONE_TAP]
            )
            groups.append(Group(f"Or farm the {dice}, and confirm", best, note=note))
        title = "All ways to farm" if choices else "Or farm a die"
        groups.append(Group(title, (*choices, Choice("Place by hand…", menu="hand")), listed=True))
    question = "Tap dice into garages, in the order that they will act, and farm the rest."
    return Prompt(question, tuple(groups), detail, resets=True)


def _finality(ask: Asking) -> str:
    if any(base.rolled for seat, base in enumerate(ask.board.bases) if seat != ask.view.me):
        return UNTIL_ALL
    if not ask.board.rival or harvest.at_headquarters(ask.board, ask.view.me):
        return "The actions then begin, so this is final."
    return "The Rival moves next, so this is final."


def summary(ask: Asking) -> str:
    board, seat, screen, event = ask.board, ask.view.me, ask.view.screen, ask.board.events[-1]
    fees = sum(perks.fee(board, seat, at) for at in range(len(screen.garages)))
    algae = ask.view.base.stock[ALGAE]
    lines = [f"{ask.parts.events[event].name}: {power(ask.parts, event) or 'No effect'}."]
    if early := [str(die.value) for die in board.placed["hq"] if die and die.owner == seat]:
        lines.append(f"From Headquarters, first and free: {series(early)}.")
    if screen.garages:
        order = ", then ".join(f"a {value}" for value in screen.garages)
        lines.append(
            f"In garages: {order}. " + (f"Fees: {fees} algae, and you hold {algae}." if fees else "No fee.")
        )
    if fees > algae:
        lines.append(f"❗ Unless you gain {fees - algae} more algae in time, later dice go to the cantina.")
    if farmed := [f"{value} on {ask.plot_name(at)}" for at, value in enumerate(screen.farm_dice) if value]:
        lines.append(f"Farms: {', '.join(farmed)}.")
    source = "" if farmed else ", from your harvester and income alone"
    crop = harvest.expected(board, seat, screen.farm_dice)
    lines.append(f"Forecast harvest: {goods(crop)}{source}.")
    if warning := going_back(board, seat, crop.die):
        lines[-1] += f" {warning}."
    if board.round == ask.parts.figures.rounds:
        lines.append(
            f"This is the last round: a gem left over scores {count(ask.parts.figures.gem_vp, 'point')}."
        )
    return "\n".join(lines)


def _uses(ask: Asking, value: int) -> str:
    """What depends on a garage die's value. It does only one of these."""
    board, screen = ask.board, ask.view.screen
    in_garage = perks.perks(board, ask.view.me, (len(screen.garages),))
    uses = [("market", f"makes {count(value, 'trade')}")]
    for option in ask.parts.sites["mining"].options:
        if value in option.values and option.effect.op == "gain":
            price = in_garage.price("mining", option.pay)
            uses.append(("mining", f"mines {goods(option.effect.get)} for {goods(price)}"))
    if planet.destination(board, ask.view.base.hex, value):
        uses.append(("control", f"drives {direction(ask.parts, value)}"))
    uses += [("negotiation", "earns an advancement")] * negotiation.is_first(board, value)
    paired = screen.roll.count(value) > 1 or screen.garages[-1:] == (value,)
    uses += [("laboratory", "pairs for the Laboratory")] * paired
    return series([use for place, use in uses if place not in in_garage.closed], "or")


def _layouts(ask: Asking) -> list[Choice]:
    """One for each yield that no other beats in everything, best first."""
    screen = ask.view.screen
    farming = Farming(ask.board, ask.view.me, Appraisal(ask.board, ask.view.me, screen.hand).bundle)
    yields: dict[Counts, Layout] = {}
    income = harvest.expected(ask.board, ask.view.me, ())
    for layout in farming.layouts(screen.roll, screen.farm_dice):
        total: Counts = NOTHING
        for crop in farming.crops(layout):
            total = plus(total, crop)
        yields.setdefault(ask.available(total, income) if any(total[DIE:]) else total, layout)
    best = sorted(unbeaten(yields), key=lambda total: (-farming.worth(yields[total]), -sum(total)))
    return [_layout(ask, total, yields[total]) for total in best[:MOST_YIELDS]]


def _layout(ask: Asking, total: Counts, layout: Layout) -> Choice:
    added = [(at, value) for at, value in enumerate(layout) if value and not ask.view.screen.farm_dice[at]]
    pairs = tuple(word for at, value in added for word in (value, ask.parts.plots[at].id))
    hint = ", ".join(f"{value} on {ask.plot_name(at)}" for at, value in added)
    board, seat = ask.board, ask.view.me
    if total[DIE] and (warning := going_back(board, seat, harvest.expected(board, seat, layout).die)):
        hint = f"{warning}. {hint}"  # first, since a list cuts a long hint short
    return Choice(goods(total, "+"), str(Move("farm", pairs)), hint=hint)
