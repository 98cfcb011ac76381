"""What a player sees with a question."""

from collections import Counter

from engines.core.i18n import _
from engines.core.words.phrases import all_of
from engines.metazoo.rules import actions, refusals
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.focus import MetaZooFocus, letters
from engines.metazoo.words.names import card_name, lane_note
from render.common import Scene, Sheet
from render.common.stacking import left_by, pages, stacked
from render.metazoo.sheets import cards, changes, lanes, plates, terras
from render.metazoo.sheets.cards import ShownCard
from render.metazoo.sheets.changes import LaneChanges

CARDS = 700  # the most height that they take below the lanes, so that the buttons stay on the screen
# The height that a phone has for the hand and the controls together, and that of a line of the controls.
SHARED, LINE = 1600, 88
NAMED = 250  # the hand always has this much, to name its cards


def draw(view: MetaZooView, scene: Scene, focus: MetaZooFocus) -> list[Sheet]:
    if focus.shows == "cards":
        return _choices(view, scene, focus)
    if focus.shows == "losses":
        return [_losses(view, focus)]
    table = view.table
    changed = LaneChanges() if focus.units or focus.lanes else changes.of_last_action(table)
    bands = [plates.draw(table, scene), *lanes.draw(table, changed, focus)]
    if focus.shows == "hand":
        return [stacked(_("The four lanes"), bands), *_hand(view, focus.controls)]
    if focus.shows == "terras":
        return [stacked(_("The four lanes"), bands), _with_terras(view, focus)]
    subject = _("The four lanes")
    if focus.cards:
        shown = _in_question(view, focus)
        bands.append(cards.row(table.parts, shown, worded=False))  # the message has its wording
        subject = _("The four lanes, and {card}", card=card_name(shown.card))
    if focus.shows == "lanes":
        return [stacked(subject, bands)]
    targets = _lettered(view, focus)
    listed = cards.listing(table.parts, targets, CARDS)
    return [
        stacked(subject, bands),
        stacked(_("The units to choose among: {units}", units=_names(targets)), listed),
    ]


def _with_terras(view: MetaZooView, focus: MetaZooFocus) -> Sheet:
    shown = _in_question(view, focus)
    bands = [cards.row(view.table.parts, shown)]
    bands += terras.draw(view.table, focus.lanes, left_by(bands))
    return stacked(_("{card}, and what the Terras do", card=card_name(shown.card)), bands)


def _in_question(view: MetaZooView, focus: MetaZooFocus) -> ShownCard:
    facts = TableFacts(view.table)
    card = facts.cards[focus.cards[0]]
    if unit := view.table.units.get(focus.source):
        return cards.in_play(facts, unit)._replace(note=lane_note(unit.lane))
    if focus.source:  # it is in play, so it has been paid for
        return cards.printed(card)._replace(cost=None)
    return cards.priced(facts, 1 - view.me if focus.theirs else view.me, card)


def _hand(view: MetaZooView, controls: int) -> list[Sheet]:
    """The seat's cards. What can be played comes first, worded as far as there is room. The rest is dim."""
    table, facts, hand = view.table, TableFacts(view.table), view.secrets.hand
    in_play = bool(table.round and table.open_lanes)
    first = [
        cards.printed(facts.cards[card])._replace(cost=None) for card in dict.fromkeys(view.side.starters)
    ]
    rest = []
    held = actions.playable(table, view.me, hand)
    for card in sorted(held, key=lambda card: (facts.cost(view.me, card), card.name)):
        shown = cards.priced(facts, view.me, card, max(1, hand.count(card.id)))
        if in_play and not refusals.unplayable(facts, view.me, card):
            first.append(shown)
        else:
            rest.append(shown._replace(dim=True))
    if not first and not rest:
        return []
    bands = cards.listing(table.parts, first, min(CARDS, max(NAMED, SHARED - LINE * controls)), rest)
    return [stacked(_hand_subject(first, is_set_up=not table.round), bands)]


def _hand_subject(usable: list[ShownCard], is_set_up: bool) -> str:
    if is_set_up and usable:
        return _("Your cards. You can place {cards}", cards=_names(usable))
    if is_set_up:
        return _("Your cards. You can place none")
    if usable:
        return _("Your cards. You can play {cards}", cards=_names(usable))
    return _("Your cards. You can play none")


def _choices(view: MetaZooView, scene: Scene, focus: MetaZooFocus) -> list[Sheet]:
    facts = TableFacts(view.table)
    shown = [cards.priced(facts, view.me, facts.cards[card], n) for card, n in Counter(focus.cards).items()]
    bands = [plates.draw(view.table, scene)]
    worded = pages([*bands, *(cards.row(view.table.parts, each) for each in shown[:30])])
    if len(worded) > 2:
        worded = [[*bands, *cards.listing(view.table.parts, shown, left_by(bands))]]
    return [stacked(_("The cards to choose among: {cards}", cards=_names(shown)), page) for page in worded]


def _losses(view: MetaZooView, focus: MetaZooFocus) -> Sheet:
    table, shown = view.table, _lettered(view, focus)
    lane = table.units[focus.units[0]].lane
    bands = lanes.draw(table, LaneChanges(), focus, only=[lane])
    bands += cards.listing(table.parts, shown, left_by(bands))
    return stacked(
        _("Lane {lane}, and the units that you may lose: {units}", lane=lane + 1, units=_names(shown)), bands
    )


def _lettered(view: MetaZooView, focus: MetaZooFocus) -> list[ShownCard]:
    facts, lettered = TableFacts(view.table), letters(view.table, focus.units)
    units = (view.table.units[uid] for uid in lettered)
    return cards.stacks([cards.in_play(facts, unit)._replace(letter=lettered[unit.uid]) for unit in units])


def _names(shown: list[ShownCard]) -> str:
    return all_of(card_name(each.card) for each in shown)
