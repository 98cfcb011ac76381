"""Why a move is not legal, from what its player can see."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core import Move
from engines.core.i18n import N_, NP_, Translatable, _, ngettext
from engines.core.moves import verbs_of
from engines.core.words.phrases import any_of, capital, clip, full_stop, quoted, sentences
from engines.metazoo.components import limits
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules import actions, costs, legal_moves, zones
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooTable, Secrets
from engines.metazoo.words.names import aura_name, card_name

WRONG = {
    "declare": N_("Name an open lane, from 1 to 4."),
    "wrap": N_("Name open lanes, each once, or say “wrap rest”."),
    "soar": N_(
        "Name a unit of yours with Soar that has not used it this round, and another open lane for it."
    ),
    "enhance": N_(
        "It takes untapped aura, and an open lane where a unit of yours has an aura symbol (MZ-58)."
    ),
    "trade": N_("It takes an allied type, and an untapped primary aura; or two, to get it untapped (MZ-60)."),
    "place": N_("Name one of your unplaced Starter Terras, and an empty lane."),
}
LANE_OBSTACLES: dict[zones.LaneObstacle, Translatable] = {
    "closed": NP_("why a card cannot be played", "that lane is closed"),
    "same_terra": NP_("why a card cannot be played", "a Terra cannot replace one of the same name"),
    "unique": NP_("why a card cannot be played", "it is Unique, and already in play"),
    "twin": NP_("why a card cannot be played", "you already have one in that lane"),
    "crowded": NP_("why a card cannot be played", "you have as many units as a player may"),
}
ABILITY_OBSTACLES: dict[costs.AbilityObstacle, Translatable] = {
    "closed": N_("Its lane is closed."),
    "used": N_("It has been used this round."),
    "tapped": N_("It is tapped."),
    "aura": N_("You lack the untapped aura."),
    "discard": N_("You have too few cards to discard."),
    "sacrifice": N_("You have nothing to sacrifice."),
    "condition": N_("Its condition is not met."),
}


class Unplayable(NamedTuple):
    """Why a card cannot be played anywhere: too little aura, none of its type, or what bars the lanes."""

    amount: int = 0
    aura: str = ""
    untapped: bool = False  # the aura of its type must be
    obstacle: zones.LaneObstacle | None = None

    def text(self) -> str:
        if self.obstacle == "twin":
            return _("you already have one in each open lane")
        if self.obstacle:
            return LANE_OBSTACLES[self.obstacle]()
        if self.amount:
            return ngettext("needs {count} untapped aura", "needs {count} untapped aura", self.amount)
        if self.untapped:
            return _("needs untapped {type} aura", type=aura_name(self.aura))
        return _("needs {type} aura", type=aura_name(self.aura))


def unplayable(facts: TableFacts, seat: int, card: MetaZooCard) -> Unplayable | None:
    """Why a card in hand cannot be played anywhere, if it cannot."""
    table, side, cost = facts.table, facts.table.sides[seat], facts.cost(seat, card)
    if not costs.ways_to_play(side, card, cost):
        if cost > sum(side.ready):
            return Unplayable(amount=cost)
        return Unplayable(aura=card.aura, untapped=cost > 0)
    obstacles = [zones.obstacle(table, seat, card, lane) for lane in table.open_lanes if card.needs_lane]
    return Unplayable(obstacle=obstacles[0]) if obstacles and all(obstacles) else None


def why(table: MetaZooTable, seat: int, secrets: Secrets, move: Move) -> str:
    """The reason for refusing an illegal move of a player who is awaited."""
    assert table.ask
    legal = legal_moves.open_to(table, seat, secrets)
    possible, in_turn = verbs_of(legal), table.ask.kind == "turn"
    verbs = any_of(map(quoted, possible))
    if not in_turn and move.verb not in possible:
        return _(
            "You cannot do that now. First answer the question on your panel, with {verbs}.", verbs=verbs
        )
    if in_turn and move.verb not in (*actions.VERBS, "wrap"):
        reason = _("You cannot do that now. You can {verbs}.", verbs=verbs)
        if move.verb == "skip":
            return sentences(reason, _("Passing is not allowed, but you can always declare (MZ-29)."))
        return reason
    if in_turn and table.actions >= limits.ACTIONS and move.verb not in ("declare", "wrap"):
        return ngettext(
            "After {count} action in a round, only Missions may be declared (MZ-80).",
            "After {count} actions in a round, only Missions may be declared (MZ-80).",
            limits.ACTIONS,
        )
    if move.verb == "play":
        return _play(TableFacts(table), seat, secrets, move)
    if move.verb == "enhance" and "enhance" in possible:
        return _enhance(legal, move)
    if move.verb == "use":
        return _use(TableFacts(table), seat, move)
    if move.verb == "place" and move.args[1:] in [(n,) for n, terra in enumerate(table.terras, 1) if terra]:
        return _("Lane {lane} already has a Terra.", lane=move.args[1])
    if move.verb in ("declare", "wrap"):
        for lane in move.args:
            if lane in (1, 2, 3, 4) and int(lane) - 1 not in table.open_lanes:
                return _("Lane {lane} is closed.", lane=lane)
    return WRONG[move.verb]() if move.verb in WRONG else _("That is not one of the choices.")


def _use(facts: TableFacts, seat: int, move: Move) -> str:
    for frame, ability in costs.abilities(facts, seat):
        if actions.use_move(frame) == move and (obstacle := costs.obstacle(facts, frame, ability)):
            return ABILITY_OBSTACLES[obstacle]()
    return _("You have no such ability to use.")


def _enhance(legal: Sequence[Move], move: Move) -> str:
    """The player has the aura and a lane for it, so the fault is in what they named."""
    ways = [each.args for each in legal if each.verb == "enhance"]
    lanes = list(dict.fromkeys(str(lane) for lane, _aura in ways))
    types = list(dict.fromkeys(str(aura) for _lane, aura in ways))
    can = _(
        "You can put one {types} aura in lane {lanes}.",
        types=any_of(map(aura_name, types)),
        lanes=any_of(lanes),
    )
    stray = next((word for word in map(str, move.args) if word not in (*lanes, *types)), "")
    if not stray:
        return can
    if stray in ("1", "2", "3", "4"):
        return sentences(_("It takes an open lane where a unit of yours has an aura symbol (MZ-58)."), can)
    word = quoted(clip(stray, 40))
    return sentences(_("{word} is neither a lane nor a type of your untapped aura.", word=word), can)


def _play(facts: TableFacts, seat: int, secrets: Secrets, move: Move) -> str:
    held = actions.playable(facts.table, seat, secrets.hand)
    card = next((card for card in held if (card.id,) == move.args[:1]), None)
    if card is None:
        return _("That is neither in your hand, nor your untapped Caster.")
    if reason := unplayable(facts, seat, card):
        return _("{card} cannot be played: {reason}.", card=card_name(card), reason=reason.text())
    if not card.needs_lane:
        return _("{card} takes no lane.", card=card_name(card))
    if move.args[1:] not in [(1,), (2,), (3,), (4,)]:
        return _("Name a lane, from 1 to 4.")
    obstacle = zones.obstacle(facts.table, seat, card, int(move.args[1]) - 1)
    assert obstacle
    return full_stop(capital(LANE_OBSTACLES[obstacle]()))
