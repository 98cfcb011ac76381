"""MetaZoo's pictures, put together from their parts."""

from collections.abc import Sequence
from types import MappingProxyType

from engines.core import Switches
from engines.core.phrases import capital
from engines.metazoo import actions, refusals
from engines.metazoo.components import MetaZooParts
from engines.metazoo.facts import Facts
from engines.metazoo.state import Options, Table
from engines.metazoo.view import View
from engines.metazoo.words.asking import Focus
from engines.metazoo.words.summary import stage
from render.kit import Canvas, Painter, Scene, Sheet, frames
from render.kit.player_aid import Aid
from render.metazoo import art, cards, lanes, players, zooms
from render.metazoo.cards import Held
from render.metazoo.player_aid import player_aid

ORDINALS = (("first", "1st"), ("second", "2nd"), ("third", "3rd"), ("fourth", "4th"))
OTHER_NAMES = {
    **dict.fromkeys(["discards", "discarded cards", "graveyard", "graveyards", "trash"], "Discard piles"),
    "left lane": "Lane 1",
    "right lane": "Lane 4",
    **{
        name: f"Lane {lane}"
        for lane, spellings in enumerate(ORDINALS, 1)
        for nth in spellings
        for name in (nth, f"{nth} lane", f"lane{lane}", f"l{lane}", f"mission {lane}", f"terra {lane}")
    },
}


class MetaZooPainter(Painter[View]):
    own_names = ("hand", "aura", "caster")
    other_names = MappingProxyType(OTHER_NAMES)

    def board(self, view: View, scene: Scene) -> Canvas:
        scores = [frames.scoreboard(scene.result, scene.names)] if scene.result else []
        return Canvas.stack([_banner(view, scene), *scores, *_table(view.table, scene, below=1)])

    def post(
        self, view: View, scene: Scene, before: View | None = None, mover: int | None = None
    ) -> list[Sheet]:
        return _whole(self.board(view, scene))

    def players(self, view: View, scene: Scene) -> list[Sheet]:
        return _whole(self.board(view, scene))

    def panel(self, view: View, scene: Scene, focus: object = None) -> list[Sheet]:
        return _whole(self._panel(view, scene, focus))

    def zoom(self, view: View, scene: Scene, area: str | int) -> list[Sheet]:
        return _whole(self._zoom(view, scene, area))

    def _panel(self, view: View, scene: Scene, focus: object = None) -> Canvas:
        focus, parts = focus if isinstance(focus, Focus) else Focus(), view.table.parts
        shown = (
            [cards.spread(parts, "In question", _in_question(view, focus), large=True)] if focus.cards else []
        )
        hand = _hand(view)
        bands = [*shown, *_table(view.table, scene, view.me, focus.units)]
        bands += [cards.spread(parts, "Your cards", hand, large=True)] if hand else []
        return Canvas.stack([_banner(view, scene), *bands])

    def player_aid(self, parts: MetaZooParts, options: Switches) -> Aid:
        return player_aid(parts, Options.model_validate(options))

    def areas(self) -> Sequence[str]:
        return ("Lane 1", "Lane 2", "Lane 3", "Lane 4", "Discard piles")

    def _zoom(self, view: View, scene: Scene, area: str | int) -> Canvas:
        if isinstance(area, int):
            bands = zooms.player(view.table, scene, area)
        elif area == "Discard piles":
            bands = zooms.discards(view.table, scene)
        else:
            bands = zooms.lane(view.table, scene, self.areas().index(area))
        return Canvas.stack([_banner(view, scene), *bands])


def _banner(view: View, scene: Scene) -> Canvas:
    return frames.banner("MetaZoo", stage(view), scene.names, scene.waiting, art=art.heading())


def _table(table: Table, scene: Scene, below: int, ringed: tuple[int, ...] = ()) -> list[Canvas]:
    return [
        players.draw(table, scene, 1 - below),
        lanes.draw(table, below, ringed),
        players.draw(table, scene, below),
    ]


def _in_question(view: View, focus: Focus) -> list[Held]:
    facts = Facts(view.table)
    if unit := view.table.units.get(focus.source):
        return cards.in_play(facts, [unit])
    if focus.source:  # it is in play, so it has been paid for
        return [Held(card) for card in focus.cards]
    owner = 1 - view.me if focus.theirs else view.me
    return [Held(card, cost=facts.cost(owner, facts.cards[card])) for card in focus.cards]


def _hand(view: View) -> list[Held]:
    """The playable ones first."""
    table, facts, held = view.table, Facts(view.table), []
    in_play = bool(table.round and table.open_lanes)
    for card in actions.playable(table, view.me, view.secrets.hand):
        reason = refusals.unplayable(facts, view.me, card) if in_play else ""
        playable = in_play and not reason
        note = "Playable" if playable else capital(reason)
        held.append(
            Held(card.id, max(1, view.secrets.hand.count(card.id)), facts.cost(view.me, card), note, playable)
        )
    return sorted(held, key=lambda each: (not each.playable, each.cost))


def _whole(picture: Canvas) -> list[Sheet]:
    sheet = Sheet("The table", picture.bounds.height)
    sheet.place(picture, 0, 0)
    return [sheet]
