"""The prompts for planning a round."""

from dataclasses import replace

from engines.circadians.rules import harvest, perks, planning
from engines.circadians.rules.farming import Farming, Layout
from engines.circadians.rules.goods import ALGAE, DIE, NOTHING
from engines.circadians.strategy.appraisal import Appraisal
from engines.circadians.words import marking
from engines.circadians.words.prompter import CircadiansPrompter
from engines.circadians.words.things import going_back, goods
from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import Counts, plus, unbeaten
from engines.core.words.phrases import count, series

MOST_YIELDS, AT_ONE_TAP = 24, 2
# A view does not show who has chosen already, so this must be true for the last player too.
UNTIL_ALL = "The * holds only if you choose last."


def prompt(ask: CircadiansPrompter, menu: str) -> Prompt:
    screen, detail = ask.view.screen, "\n".join(_reminders(ask))
    note = _finality(ask)
    if not screen.roll:
        confirm = replace(ask.choice(planning.CONFIRM), suggested=True)
        return Prompt("Is this your plan?", (Group("", (confirm,), note=note),), summary(ask), resets=True)
    if menu == "hand" and ask.of("farm"):
        group = Group("Put one die on a farm", ask.choices(ask.of("farm")), listed=True)
        by_hand = replace(group, choices=tuple(replace(choice, menu="hand") for choice in group.choices))
        return Prompt("Which die goes on which farm?", (by_hand,), detail, back="", resets=True)
    groups, question = [], "Your garages are full."
    if garages := ask.of("garage"):
        at = len(screen.garages)
        fee = perks.fee(ask.board, ask.view.me, at)
        question = f"Tap a die for garage {at + 1}, {f'fee {fee} algae' if fee else 'no fee'}"
        dice_left = (
            replace(
                ask.choice(move, label=move.subject, emoji="🎲"), symbol=marking.face_key(int(move.args[0]))
            )
            for move in garages
        )
        groups.append(Group("", tuple(dice_left)))
    if ask.of("farm"):
        choices = _layouts(ask)
        if choices:
            best = tuple(_confirming(each) for each in choices[:AT_ONE_TAP])
            title = "Or farm the rest, and confirm" if garages else "Farm the rest, and confirm"
            groups.append(Group(title, best, note=note))
        title = "All ways to farm" if choices else "Or farm a die"
        groups.append(Group(title, (*choices, Choice("Place by hand…", menu="hand")), listed=True))
    return Prompt(question, tuple(groups), detail, resets=True)


def _confirming(way: Choice) -> Choice:
    """Its hint keeps only a warning. The yield is what matters, and the list says which die lies where."""
    warning, _, _ = way.hint.rpartition(". ")
    return replace(way, play=f"{way.play};confirm", hint=warning, final=True)


def _finality(ask: CircadiansPrompter) -> str:
    if any(base.rolled for seat, base in enumerate(ask.board.bases) if seat != ask.view.me):
        return UNTIL_ALL
    if not ask.board.rival or harvest.at_headquarters(ask.board, ask.view.me):
        return "The actions then begin, so this is final."
    return "The Rival moves next, so this is final."


def summary(ask: CircadiansPrompter) -> str:
    """Of a plan that is complete."""
    board, seat, screen = ask.board, ask.view.me, ask.view.screen
    lines = _reminders(ask)
    crop = harvest.expected(board, seat, screen.farm_dice)
    lines.append(f"Forecast harvest: {goods(crop)}.")
    if warning := going_back(board, seat, crop.die):
        lines[-1] += f" {warning}."
    return "\n".join(lines)


def _reminders(ask: CircadiansPrompter) -> list[str]:
    """What the picture does not show."""
    board, seat, lines = ask.board, ask.view.me, []
    if early := [marking.face(die.value) for die in board.placed["hq"] if die and die.owner == seat]:
        lines.append(f"First, from Headquarters: {series(early)}.")
    fees = sum(perks.fee(board, seat, at) for at in range(len(ask.view.screen.garages)))
    if (short := fees - ask.view.base.stock[ALGAE]) > 0:
        lines.append(f"❗ You are {short} algae short of the fees: later dice may go to the cantina.")
    if ask.is_last_round:
        lines.append(f"Last round: {count(ask.parts.figures.gem_vp, 'point')} per gem left.")
    return lines


def _layouts(ask: CircadiansPrompter) -> list[Choice]:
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


def _layout(ask: CircadiansPrompter, total: Counts, layout: Layout) -> Choice:
    added = [(at, value) for at, value in enumerate(layout) if value and not ask.view.screen.farm_dice[at]]
    pairs = tuple(word for at, value in added for word in (value, ask.parts.plots[at].id))
    hint = ", ".join(f"{value} on {ask.plot_name(at)}" for at, value in added)
    board, seat = ask.board, ask.view.me
    if total[DIE] and (warning := going_back(board, seat, harvest.expected(board, seat, layout).die)):
        hint = f"{warning}. {hint}"  # first, since a list cuts a long hint short
    return Choice(goods(total, "+"), str(Move("farm", pairs)), hint=hint)
