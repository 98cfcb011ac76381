"""What every prompt needs: each legal move as a choice, with what it costs and gives."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from typing import cast

from engines.circadians.components.effects import Gain, Instant
from engines.circadians.components.records import Clan
from engines.circadians.rules import deal, draft, flow, launches, negotiation, planet, supply, tasks
from engines.circadians.rules.goods import NOTHING, Bundle
from engines.circadians.rules.launches import Launch
from engines.circadians.state import CircadiansState
from engines.circadians.view import CircadiansView
from engines.circadians.words import things
from engines.circadians.words.things import card_text, effect_text, goods
from engines.core import Choice, Move
from engines.core.counts import Counts, plus
from engines.core.words import prompts
from engines.core.words.phrases import capital, count

NAMING_CARDS = ("keep", "leader", "take", "scrap", "play", "discard")
GIVING_UP = ("skip", "stop", "decline", "discard", "scrap")
PLAIN = {
    "confirm": "Confirm",
    "skip": "Skip",
    "stop": "Stop",
    "done": "Done",
    "clan": "Use it",
    "decline": "Decline",
}
Reward = tuple[str, Bundle]  # for a visit, after the name of the card that gives it


def rewards_text(rewards: Iterable[Reward]) -> str:
    return "; ".join(f"also {goods(reward)} from {card}" for card, reward in rewards)


def total(rewards: Iterable[Reward]) -> Counts:
    return reduce(plus, (reward for _, reward in rewards), cast(Counts, NOTHING))


class CircadiansPrompter(prompts.Prompter[CircadiansView]):
    def __init__(self, view: CircadiansView, moves: Sequence[Move]) -> None:
        super().__init__(view, moves)
        self.board, self.parts = view.board, view.board.parts

    @cached_property
    def launches(self) -> dict[Move, Launch]:
        sending = any(move.verb == "send" for move in self.moves)
        return launches.launches(self.board, self.view.screen.hand) if sending else {}

    @property
    def is_last_round(self) -> bool:
        return self.board.round == self.parts.figures.rounds

    @property
    def dice_kept(self) -> int:
        """Once the die that is up has been given up for good."""
        return max(0, self.view.base.dice - 1)

    def steers(self, move: Move) -> bool:
        """Whether the launch moves the harvester in its die's direction."""
        effect = self.effect_of(self.launches[move])
        return bool(effect and effect.op == "move" and effect.dir == "die")

    def available(self, bundle: Counts, taken: Counts = NOTHING) -> Bundle:
        return supply.available(self.board, self.view.me, bundle, taken)

    def supplied(self, effect: Instant) -> Instant:
        """A gain promises only the dice and cards that are left."""
        return Gain(get=self.available(effect.get)) if effect.op == "gain" else effect

    def clan(self, name: str) -> Clan:
        clan = self.parts.clans[name]
        return clan.model_copy(update={"effect": self.supplied(clan.effect)})

    def rewards(self, launch: Launch) -> Iterator[Reward]:
        effect = self._reward_of_row(launch) if launch.place == "depository" else self.effect_of(launch)
        taken: Counts = self.available(effect.get) if effect and effect.op == "gain" else NOTHING
        for card, gain in launch.pad.perks.rewards.get(launch.place, ()):
            if any(reward := self.available(gain.get, taken)):
                taken = plus(taken, reward)
                yield self.parts.cards[card].name, reward

    def choice(
        self, *moves: Move, label: str = "", hint: str | None = None, emoji: str | None = None
    ) -> Choice:
        """Plays the moves in turn. The last gives the label and the hint, unless they are given."""
        play = ";".join(map(str, moves))
        hint = self.hint(moves[-1]) if hint is None else hint
        label, gives_up = label or self.label(moves[-1]), moves[-1].verb in GIVING_UP
        return Choice(label, play, hint=hint, emoji=emoji, final=self.is_final(moves), gives_up=gives_up)

    def choices(self, moves: Iterable[Move]) -> tuple[Choice, ...]:
        return tuple(map(self.choice, moves))

    def is_final(self, moves: Sequence[Move]) -> bool:
        if not self.board.tasks and self.board.phase == "draft":
            return self._ends_pick(moves[-1])
        if not self.board.tasks and self.board.phase != "action":
            # Whether the others have chosen yet is not in the view.
            return moves[-1].verb not in ("garage", "farm")
        state = self._imagined.copy()
        return not all(flow.apply(state, self.view.me, move).undoable for move in moves)

    def _ends_pick(self, move: Move) -> bool:
        """The packs cannot move on while this player has more to choose."""
        board, screen = self.board, self.view.screen
        if move.verb == "leader":
            return draft.is_last_pack(board) and not draft.picks_due(board, screen)
        return bool(screen.leader) or not draft.is_last_pack(board)

    @cached_property
    def _imagined(self) -> CircadiansState:
        return deal.imagine(self.view, 0)

    def label(self, move: Move) -> str:
        parts, name = self.parts, move.subject
        match move.verb:
            case "send":
                return self._launch_label(self.launches[move])
            case "garage":
                return f"{name} in garage {len(self.view.screen.garages) + 1}"
            case "farm":
                return f"{name} on {self.plot_name(parts.plot_at[move.args[1]])}"
            case "trade":
                trade = parts.trades[parts.trade_moves.index(move)]
                return f"{goods(trade.pay, '+')} → {goods(trade.get, '+')}"
            case "step":
                return capital(things.direction(parts, int(name)))
            case "advance" | "suffer":
                effect = parts.incidents[name].effect
                # One that gives nothing keeps its name, and its hint says so.
                possible = tasks.possible(self.board, self.view.me, effect)
                return capital(effect_text(parts, self.supplied(effect) if possible else effect))
            case "take" if move.args[1:]:
                return f"{parts.cards[name].name} in garage {move.args[1]}"
        return PLAIN.get(move.verb) or parts.cards[name].name

    def hint(self, move: Move) -> str:
        parts, name = self.parts, move.subject
        if move.verb == "send":
            return self.launch_hint(self.launches[move])
        if move.verb == "step":
            return self._step_text(int(name))
        if move.verb in ("advance", "suffer"):
            return self._shortfall(move.verb, parts.incidents[name].effect)
        return card_text(parts, name) if move.verb in NAMING_CARDS else ""

    def _shortfall(self, verb: str, effect: Instant) -> str:
        if tasks.possible(self.board, self.view.me, effect):
            return ""
        if verb == "advance":
            if effect.op == "gain" and any(gain := self.available(effect.get)):
                return f"you would gain only {goods(gain)}"
            return "this would give you nothing"
        base = self.view.base
        lost = (
            tuple(map(min, (*base.stock, base.dice, base.cards), effect.what)) if effect.op == "lose" else ()
        )
        return f"you would lose only {goods(lost)}" if any(lost) else "this would cost you nothing"

    def offered(self, tile: str) -> str:
        """A face-up tile's name, with its stack if another shows the same."""
        tiles = next(tiles for tiles in self.board.offer.values() if tile in tiles)
        names = [self.parts.tiles[each].name if each else "" for each in tiles]
        at = tiles.index(tile)
        return names[at] + f" (stack {at + 1})" * (names.count(names[at]) > 1)

    def plot_name(self, at: int) -> str:
        return things.plot_name(self.board, self.view.me, at)

    def effect_of(self, launch: Launch) -> Instant | None:
        site = self.parts.sites.get(launch.place)
        return site.options[launch.option].effect if site and site.options else None

    def _reward_of_row(self, launch: Launch) -> Instant:
        return self.parts.rows[self.board.size][launch.spot].reward

    def _launch_label(self, launch: Launch) -> str:
        parts, effect = self.parts, self.effect_of(launch)
        price = f" for {goods(launch.price, '+')}" * any(launch.price)
        if launch.place == "negotiation":
            space = parts.spaces[self.board.size][launch.spot]
            what = f"{capital(space.track)}: {count(space.vp, 'point')}"
        elif launch.place == "depository":
            what = f"{parts.items[launch.item].name} in row {launch.spot.upper()}"
        elif not effect:
            what = f"Up to {launch.value} trades" if launch.value > 1 else "1 trade"
        elif effect.op == "move" and effect.dir == "die":
            what = capital(things.direction(parts, launch.value))
        elif effect.op == "gain":
            what = goods(self.available(effect.get), "+")
        else:
            what = capital(effect_text(parts, effect))
        return what + price + f", as a {launch.value}" * (launch.value != launch.pad.rolled[0])

    def launch_hint(self, launch: Launch, with_rewards: bool = True) -> str:
        board, effect, facts = self.board, self.effect_of(launch), []
        if launch.place == "negotiation":
            track = self.parts.spaces[board.size][launch.spot].track
            facts += ["earns an advancement"] * negotiation.is_first(board, launch.value)
            facts += [
                f"brings a {marker.split()[1]} setback"
                for marker in negotiation.setbacks(board, track, launch.value)
            ]
        elif launch.place == "depository":
            reward = self.supplied(self._reward_of_row(launch))
            spent = reward.op == "gain" and not any(reward.get)
            facts.append("no reward, as the supply has run out" if spent else effect_text(self.parts, reward))
        elif effect and effect.op == "move" and effect.dir == "die":
            facts.append(self._step_text(launch.value))
        elif effect and effect.op == "gain" and effect.get.die:
            facts.append(self.dice_warning(effect.get.die))
        if with_rewards:
            facts.append(rewards_text(self.rewards(launch)))
        return "; ".join(filter(None, facts))

    def dice_warning(self, dice: int) -> str:
        figures = self.parts.figures
        if self.is_last_round:
            return "this is the last round, so they will not be rolled"
        over = self.view.base.dice + dice - figures.dice_limit
        return f"that is {over} over the {figures.dice_limit} that you may keep" if over > 0 else ""

    def harvest_now(self) -> str:
        """What a step is to be compared with."""
        return f"Now: {goods(planet.yield_of(self.board, self.view.base.hex), '+')} each harvest."

    def _step_text(self, direction: int) -> str:
        return things.hex_text(self.board, planet.destination(self.board, self.view.base.hex, direction))
