"""What every prompt needs: each legal move as a choice, with what it costs and gives."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from engines.circadians.components.effects import Instant
from engines.circadians.components.goods import NOTHING
from engines.circadians.components.records import Clan
from engines.circadians.planning.terms import Deal, LaunchDeal, VisitReward, deal_of, launch_deal
from engines.circadians.rules import deal, draft, flow, launches, planet, preview
from engines.circadians.rules.launches import Launch
from engines.circadians.state import CircadiansState
from engines.circadians.view import CircadiansView
from engines.circadians.words import labels
from engines.circadians.words.amounts import summed
from engines.circadians.words.descriptions import purchase_text
from engines.circadians.words.names import card_name, plot_name
from engines.core import Choice, Move
from engines.core.counts import Counts, plus
from engines.core.i18n import N_, _
from engines.core.words.prompts import Prompter

GIVING_UP = ("skip", "stop", "decline", "discard", "scrap")
# A view does not show who has chosen already, so this must be true for the last player too.
UNTIL_ALL = N_("The * holds only if you choose last.")


def total(rewards: Iterable[VisitReward]) -> Counts:
    """All that these rewards give together."""
    found: Counts = NOTHING
    for reward in rewards:
        found = plus(found, reward.goods)
    return found


class CircadiansPrompter(Prompter[CircadiansView]):
    """A seat's view and legal moves, with the facts and the choices that prompts are made of."""

    def __init__(self, view: CircadiansView, moves: Sequence[Move]) -> None:
        super().__init__(view, moves)
        self.board, self.parts = view.board, view.board.parts
        self._launch_deals: dict[Move, LaunchDeal] = {}

    @cached_property
    def launches(self) -> dict[Move, Launch]:
        is_sending = any(move.verb == "send" for move in self.moves)
        return launches.launches(self.board, self.view.screen.hand) if is_sending else {}

    @property
    def is_last_round(self) -> bool:
        return self.board.round == self.parts.figures.rounds

    @property
    def dice_kept(self) -> int:
        """How many dice the player has once the one that is up is given up for good."""
        return max(0, self.view.base.dice - 1)

    def effect_of(self, move: Move) -> Instant | None:
        """What a launch buys at a location."""
        return preview.option_effect(self.board, self.launches[move])

    def steers(self, move: Move) -> bool:
        """Whether the launch moves the harvester in its die's direction."""
        return preview.steers(self.effect_of(move))

    def launch_deal(self, move: Move) -> LaunchDeal:
        if move not in self._launch_deals:
            self._launch_deals[move] = launch_deal(self.view, self.launches[move])
        return self._launch_deals[move]

    def label(self, move: Move) -> str:
        return labels.label(self.parts, move, self._deal(move))

    def hint(self, move: Move) -> str:
        return labels.hint(self.parts, move, self._deal(move))

    def _deal(self, move: Move) -> Deal:
        return self.launch_deal(move) if move.verb == "send" else deal_of(self.view, move, None)

    def choice(
        self, *moves: Move, label: str = "", hint: str | None = None, emoji: str | None = None
    ) -> Choice:
        """A choice that plays the moves in turn. The last gives the label and hint, unless they are given."""
        play = ";".join(map(str, moves))
        hint = self.hint(moves[-1]) if hint is None else hint
        label, gives_up = label or self.label(moves[-1]), moves[-1].verb in GIVING_UP
        return Choice(label, play, hint=hint, emoji=emoji, final=self.is_final(moves), gives_up=gives_up)

    def choices(self, moves: Iterable[Move]) -> tuple[Choice, ...]:
        return tuple(map(self.choice, moves))

    def is_final(self, moves: Sequence[Move]) -> bool:
        """Whether these moves, made in turn, might not be undone."""
        if not self.board.tasks and self.board.phase == "draft":
            return self._ends_pick(moves[-1])
        if not self.board.tasks and self.board.phase != "action":
            # Whether the others have chosen yet is not in the view.
            return moves[-1].verb not in ("garage", "farm")
        state = self._imagined.copy()
        return not all(flow.apply_legal(state, self.view.me, move).undoable for move in moves)

    def _ends_pick(self, move: Move) -> bool:
        """Whether the player then has nothing more to choose, so that the packs can move on."""
        board, screen = self.board, self.view.screen
        if move.verb == "leader":
            return draft.is_last_pack(board) and not draft.picks_due(board, screen)
        return bool(screen.leader) or not draft.is_last_pack(board)

    @cached_property
    def _imagined(self) -> CircadiansState:
        return deal.imagine(self.view, 0)

    def ability(self, clan: Clan) -> str:
        """A clan's ability as a clause, promising only what the supply has."""
        return purchase_text(self.parts, clan.pay, preview.supplied(self.board, self.view.me, clan.effect))

    def offered(self, tile: str) -> str:
        """A face-up tile's name, with its stack if another shows the same."""
        tiles = next(tiles for tiles in self.board.offer.values() if tile in tiles)
        name, first_copy = card_name(self.parts, tile), self.parts.first_copy
        if sum(first_copy[each] == first_copy[tile] for each in tiles if each) == 1:
            return name
        return _("{tile} (stack {stack})", tile=name, stack=tiles.index(tile) + 1)

    def plot_name(self, at: int) -> str:
        return plot_name(self.board, self.view.me, at)

    def harvest_now(self) -> str:
        """What the harvester's hex yields, for a step to be compared with."""
        return _("Now: {goods} each harvest.", goods=summed(planet.yield_of(self.board, self.view.base.hex)))
