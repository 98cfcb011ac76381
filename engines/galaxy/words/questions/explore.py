"""The prompts of Explore: to stock, scout or abandon."""

from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import commas, labelled
from engines.galaxy.components.dice import EXPLORE
from engines.galaxy.rules.outlook import most_draws
from engines.galaxy.rules.steps import explore
from engines.galaxy.rules.steps.workers import DONE, workers
from engines.galaxy.words import labels, symbols
from engines.galaxy.words.names import die_name
from engines.galaxy.words.prompter import GalaxyPrompter, with_phase
from engines.galaxy.words.questions import place

STOCK, SCOUT = Move("stock"), Move("scout")
DEBT = 1000
MOST_STOCKS = 4


def prompt(ask: GalaxyPrompter) -> Prompt:
    if ask.opened("arrange"):
        return place.arrange(ask)
    if ask.player.abandoning or ask.opened("abandon"):
        return _abandon(ask)
    menus = []
    if ask.of("abandon"):
        menus.append(Choice(_("Abandon and scout"), menu="abandon"))
    if ask.of("arrange"):
        menus.append(Choice(pgettext("a button, for the stacks", "Rearrange"), menu="arrange"))
    if DONE in ask.moves:
        done = ask.choice(DONE, pgettext("a button that ends a step", "Done"), suggested=True)
        return Prompt(_("Explore: rearrange your stacks?"), (Group("", (done, *menus)),))
    explorers = sum(workers(ask.player))
    stocks = _single_tasks(ask, "stock")
    if explorers > 1:
        stocks.append(_tasks(ask, [STOCK] * explorers, "stock all", _("Stock all")))
    scouts = (*_single_tasks(ask, "scout"), *_stock_and_scout(ask, explorers), *menus)
    question = ngettext(
        "{phase}: you have {count} explorer to use.",
        "{phase}: you have {count} explorers to use.",
        explorers,
        phase=symbols.phase(EXPLORE),
    )
    groups = Group("", tuple(stocks)), Group("", scouts, note=_bag_warning(ask))
    return Prompt(question, groups, _("Stock for money, or Scout for a tile."))


def _single_tasks(ask: GalaxyPrompter, verb: str) -> list[Choice]:
    return [_tasks(ask, [move], str(move), labels.full_label(ask.view, move)) for move in ask.of(verb)]


def _stock_and_scout(ask: GalaxyPrompter, explorers: int) -> list[Choice]:
    """Some Stocks and then a Scout at one tap, while the money fits and no explorer must be named."""
    if len(ask.of("stock", "scout")) != 2:
        return []
    figures, choices = ask.view.parts.figures, []
    that_fit = (figures.most_credits - ask.empire.credits) // figures.stock
    for times in range(1, min(explorers - 1, MOST_STOCKS, that_fit) + 1):
        moves = [*[STOCK] * times, SCOUT]
        choices.append(
            _tasks(ask, moves, ";".join(map(str, moves)), _("Stock ×{times} and scout", times=times))
        )
    return choices


def _tasks(ask: GalaxyPrompter, moves: list[Move], play: str, label: str) -> Choice:
    """A choice that does these tasks, with what they pay. Only the last can be a Scout."""
    most = ask.view.parts.figures.most_credits
    due = _uncapped_pay(ask, moves)
    gained = min(due, most - ask.empire.credits)
    if due:
        label = labelled(label, f"+${gained}")
    hint = ""
    if due > gained:
        hint = _("${lost} would be lost at the ${limit} limit", lost=due - gained, limit=most)
    choice = Choice(label, play, hint=hint, final=ask.view.preview(moves)[1])
    if moves[-1].verb == "scout":
        return with_phase(choice, EXPLORE)
    return replace(choice, emoji="💵", symbol=symbols.CREDIT)


def _uncapped_pay(ask: GalaxyPrompter, moves: list[Move]) -> int:
    """What the tasks would pay without the limit of credits, found by making them from a deep debt."""
    debtor = ask.player.copy()
    debtor.empire.credits = -DEBT
    stocked = replace(ask.view, me=debtor).preview([move for move in moves if move.verb == "stock"])[0]
    due = stocked.empire.credits + DEBT
    if moves[-1].verb == "scout":
        due += explore.scout_pay(stocked, moves[-1])
    return due


def _bag_may_run_out(ask: GalaxyPrompter) -> bool:
    """Whether the others' draws could empty the bag. They are seen as they began to explore."""
    view = ask.view
    draws = sum(most_draws(empire) for seat, empire in enumerate(view.empires) if seat != view.seat)
    return len(view.parts.tiles) - sum(len(empire.tiles) for empire in view.empires) <= draws


def _bag_warning(ask: GalaxyPrompter) -> str:
    if not _bag_may_run_out(ask):
        return ""
    return _("The bag may run out. You draw what there is, and a Scout that finds nothing counts as a Stock.")


def _abandon(ask: GalaxyPrompter) -> Prompt:
    marked, groups = ask.player.abandoning, []
    if moves := ask.of("abandon"):
        groups.append(Group(_("Tiles to abandon"), ask.choices(moves), listed=True, several=True))
    if not marked:
        question = _("Which tiles do you abandon? You draw one more for each.")
        return Prompt(question, tuple(groups), _("Dice on a pile stay with their stack."), back="")
    scouts = tuple(
        replace(_tasks(ask, [move], str(move), _abandon_label(ask, move)), gives_up=True)
        for move in ask.of("scout")
    )
    question = _("Abandon {tiles}?", tiles=commas(symbols.tile(ask.squares[tile]) for tile in marked))
    return Prompt(question, (Group("", scouts, note=_bag_warning(ask)), *groups))


def _abandon_label(ask: GalaxyPrompter, scout: Move) -> str:
    draws, is_short = len(ask.player.abandoning) + 1, _bag_may_run_out(ask)
    if not scout.args:
        if is_short:
            return _("Abandon and draw up to {number}", number=draws)
        return _("Abandon and draw {number}", number=draws)
    colour = die_name(scout.subject)
    if is_short:
        return _("Abandon and draw up to {number} with {colour}", number=draws, colour=colour)
    return _("Abandon and draw {number} with {colour}", number=draws, colour=colour)
