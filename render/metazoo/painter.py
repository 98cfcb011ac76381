"""MetaZoo's pictures, put together from their parts."""

from collections import Counter
from collections.abc import Sequence

from engines.core import Switches
from engines.core.phrases import capital
from engines.metazoo import actions, refusals
from engines.metazoo.components import MetaZooParts
from engines.metazoo.facts import Facts
from engines.metazoo.state import Options, Table
from engines.metazoo.view import View
from engines.metazoo.words.asking import Focus
from engines.metazoo.words.summary import stage
from render.kit import Canvas, Painter, Scene, frames
from render.kit.player_aid import Aid
from render.metazoo import art, cards, lanes, players
from render.metazoo.cards import Held
from render.metazoo.player_aid import player_aid


class MetaZooPainter(Painter[View]):
    def board(self, view: View, scene: Scene) -> Canvas:
        scores = [frames.scoreboard(scene.result, scene.names)] if scene.result else []
        return Canvas.stack([_banner(view, scene), *scores, *_table(view.table, scene, below=1)])

    def panel(self, view: View, scene: Scene, focus: object = None) -> Canvas:
        focus, parts = focus if isinstance(focus, Focus) else Focus(), view.table.parts
        shown = (
            [cards.spread(parts, "In question", [Held(card) for card in focus.cards], large=True)]
            if focus.cards
            else []
        )
        hand = _hand(view)
        bands = [*shown, *_table(view.table, scene, view.me, focus.units)]
        bands += [cards.spread(parts, "Your cards", hand, large=True)] if hand else []
        return Canvas.stack([_banner(view, scene), *bands])

    def player_aid(self, parts: MetaZooParts, options: Switches) -> Aid:
        return player_aid(parts, Options.model_validate(options))

    def areas(self) -> Sequence[str]:
        return ("Lane 1", "Lane 2", "Lane 3", "Lane 4", "Discard piles")

    def zoom(self, view: View, scene: Scene, area: str | int) -> Canvas:
        table, bands = view.table, [_banner(view, scene)]

        def spread(title: str, names: Sequence[str]) -> None:
            held = [Held(name, copies) for name, copies in Counter(names).items()]
            bands.append(cards.spread(table.parts, title + ": none" * (not held), held, large=True))

        if isinstance(area, int):
            bands.append(players.draw(table, scene, area))
            spread("Caster", [table.sides[area].caster])
            spread("Units", [unit.card for unit in table.units.values() if unit.owner == area])
        elif area == "Discard piles":
            for seat, side in enumerate(table.sides):
                spread(f"Player {seat + 1}'s discards", side.discard)
        else:
            lane = self.areas().index(area)
            terra = table.terras[lane]
            spread("Terra", [terra.card] if terra else [])
            for seat in 0, 1:
                spread(
                    f"Player {seat + 1}'s side",
                    [u.card for u in table.units.values() if (u.owner, u.lane) == (seat, lane)],
                )
        return Canvas.stack(bands)


def _banner(view: View, scene: Scene) -> Canvas:
    return frames.banner("MetaZoo", stage(view), scene.names, scene.waiting, art=art.heading())


def _table(table: Table, scene: Scene, below: int, ringed: tuple[int, ...] = ()) -> list[Canvas]:
    return [
        players.draw(table, scene, 1 - below),
        lanes.draw(table, below, ringed),
        players.draw(table, scene, below),
    ]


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
