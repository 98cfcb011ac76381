"""The prompt for where a card is played or an ability used, and with which aura."""

from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import NP_, _
from engines.core.words.phrases import any_of, clip, labelled, sentences
from engines.core.words.prompts import not_now
from engines.metazoo.rules import actions, missions, zones
from engines.metazoo.rules.refusals import LANE_OBSTACLES
from engines.metazoo.state import Frame, Pair
from engines.metazoo.words import symbols
from engines.metazoo.words.card_text.abilities import wording
from engines.metazoo.words.cards import card_text
from engines.metazoo.words.focus import MetaZooFocus
from engines.metazoo.words.names import lane_name
from engines.metazoo.words.outcomes import played
from engines.metazoo.words.prompter import MetaZooPrompter
from engines.metazoo.words.questions.screen_space import length

ON_THE_SHEET = 200  # characters of a card's wording, beyond which the sheet may cut it short


CONFIRMATIONS = {"play": NP_("a button", "Play"), "use": NP_("a button", "Use")}
DESPITE_A_WARNING = {"play": NP_("a button", "Play anyway"), "use": NP_("a button", "Use anyway")}


def with_payment(
    prompter: MetaZooPrompter,
    moves: list[Move],
    frame: Frame,
    here: list[str],
    chosen: list[str],
    question: str,
) -> Prompt:
    """The prompt to confirm a card or ability, or to choose its lane.

    The split of aura is preset, and a button goes round the others. `here` is this menu, and `chosen` the
    allied aura that it asks for, if any.
    """
    ways, card = actions.ways_to_pay(prompter.facts, frame), prompter.cards[frame.card]
    paid = _split(prompter, moves[0], ways, chosen)
    pay = [Move("pay", (paid[1],))] if ways[1:] else []

    lanes = tuple(int(move.args[1]) - 1 for move in moves if move.verb == "play" and move.args[1:])
    if lanes:
        answers = _lanes(prompter, moves, frame, pay)
    else:
        warning = _warning(prompter, frame)
        label = DESPITE_A_WARNING[moves[0].verb] if warning else CONFIRMATIONS[moves[0].verb]
        button = prompter.choice(moves[0], *pay, label=label(), hint=warning)
        answers = Group("", (replace(button, suggested=not warning),))
    barred = {}
    for lane in prompter.table.open_lanes:
        if lanes and (obstacle := zones.obstacle(prompter.table, prompter.seat, card, lane)):
            barred[lane_name(lane)] = LANE_OBSTACLES[obstacle]()
    groups = [answers, *not_now(barred)]
    if pay:
        other = ways[(ways.index(paid) + 1) % len(ways)]
        switch = Choice(
            _("Pay {aura} instead", aura=prompter.aura_text(other)), menu=" ".join([*here, str(other[1])])
        )
        groups.append(Group("", (switch,)))
    unit = prompter.table.units.get(frame.uid)
    owner = prompter.seat if frame.kind == "play" else frame.holder
    cost = None if frame.uid else prompter.facts.cost(owner, card)  # what is in play has been paid for
    text = card_text(prompter.table.parts, card, cost, prompter.facts.influence(unit) if unit else None)
    detail = sentences(
        prompter.tapping_text(frame), _("You pay {aura}.", aura=symbols.aura(prompter.view.side, paid))
    )
    if not lanes or length(wording(prompter.cards, card)) > ON_THE_SHEET:
        detail = f"{clip(text, 600)}\n{detail}"
    focus = MetaZooFocus(
        "terras" if lanes else "lanes",
        (card.id,),
        lanes=lanes,
        source=frame.uid,
        theirs=owner != prompter.seat,
    )
    return Prompt(question, tuple(groups), detail, back="", focus=focus)


def _split(prompter: MetaZooPrompter, move: Move, ways: list[Pair], chosen: list[str]) -> Pair:
    """The way to pay that the menu asks for, or else the one that the table would choose."""
    for way in ways:
        if chosen == [str(way[1])]:
            return way
    preset = prompter.preset(move) if len(ways) > 1 else None
    return next(way for way in ways if not preset or way[1] == preset.args[0])


def _lanes(prompter: MetaZooPrompter, moves: list[Move], frame: Frame, pay: list[Move]) -> Group:
    """A button for each lane, with the totals that it would then have."""
    card, seat, buttons = prompter.cards[frame.card], prompter.seat, []
    idle, alone, sure = [], [], True
    for move in moves:
        lane, after = int(move.args[1]) - 1, played(prompter.imagined, seat, move, pay)
        label = labelled(lane_name(lane), f"{after.totals[seat]}–{after.totals[1 - seat]}")
        hint = (
            ""
            if after.influence in (None, card.influence)
            else _("Influence {number} there", number=after.influence)
        )
        buttons.append(prompter.choice(move, *pay, label=label if after.sure else f"{label}?", hint=hint))
        sure = sure and after.sure
        if _warning(prompter, frame._replace(lane=lane)):
            idle.append(str(lane + 1))
        if card.is_unit and not card.is_creature and not missions.has_creature(prompter.table, seat, lane):
            alone.append(lane)
    notes = [_("The totals afterwards, yours first.")]
    if not sure:
        notes.append(_("With a ?, effects are still to come."))
    if idle:
        notes.append(_("No target now in lane {lanes}.", lanes=any_of(idle)))
    if alone:
        notes.append(_("It counts only beside a creature of yours."))
    return Group("", tuple(buttons), note=sentences(*notes))


def _warning(prompter: MetaZooPrompter, frame: Frame) -> str:
    card = prompter.cards[frame.card]
    if card.type == "strategy":
        return prompter.warning(frame._replace(ability=card.triggers[0][0]))
    return prompter.warning(frame) if frame.kind == "use" else ""
