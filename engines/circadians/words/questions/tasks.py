"""The prompts for the choice that an effect, an advancement, a setback or a clan leaves to a player."""

from dataclasses import replace

from engines.circadians.components.goods import CARD
from engines.circadians.components.parts import UPGRADE
from engines.circadians.rules import negotiation, tasks
from engines.circadians.state import NegotiationOutcome
from engines.circadians.words import symbols
from engines.circadians.words.amounts import amount_of
from engines.circadians.words.descriptions import card_text
from engines.circadians.words.labels import PLAIN
from engines.circadians.words.names import TRACK_NAMES, clan_title
from engines.circadians.words.prompter import CircadiansPrompter
from engines.circadians.words.questions import visit
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.symbols import beside

QUESTIONS = {
    "take_farm": N_("Which farm tile do you take?"),
    "lose_farm": N_("Which farm tile do you lose?"),
    "lose_upgrade": N_("Which upgrade do you lose?"),
    "move": N_("Where does your harvester go? This step is free."),
    "play_item": N_("Which item card do you play?"),
}
SETBACKS = {
    "pair": N_("The {track} has its first pair. Choose a setback."),
    "sum": N_("The {track} is over its limit. Choose a setback."),
}
ARROWS = {(0, -1): "⬆️", (1, -1): "↗️", (1, 0): "↘️", (0, 1): "⬇️", (-1, 1): "↙️", (-1, 0): "↖️"}
BUTTONS = 7


def prompt(ask: CircadiansPrompter, menu: str) -> Prompt:
    effect = ask.board.tasks[0].effect
    if effect.op == "take_upgrade":
        return _upgrades(ask, menu)
    choices = tuple(_answer(ask, move) for move in ask.moves)
    if isinstance(effect, NegotiationOutcome):
        return _after_negotiation(ask, effect, choices)
    if effect.op == "lose":
        return _lost_cards(effect.what.card, choices)
    group = Group.answering(pgettext("the title of a list", "Choose"), choices, BUTTONS)
    return Prompt(QUESTIONS[effect.op](), (group,), ask.harvest_now() if effect.op == "move" else "")


def _answer(ask: CircadiansPrompter, move: Move) -> Choice:
    if move.verb == "step":
        return ask.choice(move, emoji=ARROWS[ask.parts.figures.directions[int(move.subject) - 1]])
    if move.verb in ("advance", "suffer"):
        return replace(ask.choice(move), symbol=symbols.key_of(ask.parts.incidents[move.subject].effect))
    return ask.choice(move)


def _upgrades(ask: CircadiansPrompter, menu: str) -> Prompt:
    """Asks for the tile, and then, with that as the menu, for its garage."""
    if menu and menu in ask.board.offer[UPGRADE]:
        return visit.garages(ask, menu, (), "")
    choices = tuple(
        Choice(f"{ask.offered(tile)}…", menu=tile, hint=card_text(ask.parts, tile))
        for tile in ask.board.offer[UPGRADE]
        if tile
    )
    return Prompt(_("Which upgrade do you take?"), (Group("", choices),))


def _lost_cards(number: int, choices: tuple[Choice, ...]) -> Prompt:
    final = tuple(replace(choice, final=True) for choice in choices)
    group = Group(_("Discard {number}", number=number), final, listed=True, exactly=number)
    cards = amount_of(CARD, number, in_full=True)
    return Prompt(
        ngettext("Which {cards} do you lose?", "Which {cards} do you lose?", number, cards=cards), (group,)
    )


def _after_negotiation(
    ask: CircadiansPrompter, outcome: NegotiationOutcome, choices: tuple[Choice, ...]
) -> Prompt:
    groups = [Group("", choices)]
    if outcome.op == "advancement":
        die = symbols.face(int(outcome.about))
        return Prompt(
            _("Yours is the first {die} on the board. Choose an advancement.", die=die), tuple(groups)
        )
    if outcome.op == "setback":
        track, cause = negotiation.cause(outcome.about)
        question = SETBACKS[cause](track=beside(track, TRACK_NAMES[track]()))
        detail = _("You must choose one that you can pay in full, if there is any.")
        return Prompt(question, tuple(groups), detail)
    clan = ask.parts.clans[outcome.about]
    if tasks.USE not in ask.moves:
        groups.append(Group(PLAIN["clan"](), missing=_("You could not then pay for an item in your hand.")))
    name = beside(clan.track, clan_title(clan))
    return Prompt(_("The {clan} let you {ability}.", clan=name, ability=ask.ability(clan)), tuple(groups))
