"""The cards as topics, to be looked up beside the rules."""

from engines.core import Topic
from engines.core.i18n import N_, _
from engines.core.words.phrases import full_stop, sentences
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.words.cards import card_facts
from engines.gizmos.words.powers import power_text

MEANINGS = {
    "draw": N_("To draw is to take a random marble from the hopper, if your ring has room (GZ-18)."),
    "pick": N_("You choose the marble from the row, and that can trigger more gizmos (GZ-16)."),
    "vp": N_("The points come as tokens, which count at the end (GZ-52)."),
    "file": N_("You may move a card from the display to your archive, if it has room (GZ-14)."),
    "research": N_("You may Research any deck, and must pay for a card that you build from it (GZ-23)."),
    "free_build": N_("The card may come from the display or your archive (GZ-46)."),
    "convert": N_("Once a turn, when you pay for a card, such a marble may count as another colour (GZ-33)."),
    "double": N_("Once a turn, when you pay for a card, such a marble may count as two (GZ-33)."),
    "limits": N_("Your limits rise by this much for the rest of the game (GZ-47)."),
    "discount": N_("It applies to every such Build, and discounts add up (GZ-36)."),
    "forbid": N_("It scores well, but you lose that action for the rest of the game (GZ-48)."),
    "end_score": N_("It is counted when the game ends (GZ-53)."),
}


def component_topics(parts: GizmosParts) -> list[Topic]:
    return list(dict.fromkeys(map(_card_topic, parts.cards.values())))


def topic_key(card: GizmosCard) -> str:
    """The key of a card's topic. The start cards are alike, and share the first one's."""
    return str(card.id if card.level else 1)


def _card_topic(card: GizmosCard) -> Topic:
    if card.level:
        told = [full_stop(card_facts(card))]
    else:
        told = [_("The start card, which every player begins with.")]
    if card.trigger:
        told.append(_("It works once a turn, after you take the action before the arrow."))
    return Topic(topic_key(card), power_text(card), sentences(*told, MEANINGS[card.effect.op]()))
