from engines.core import Choice, Group, Offer, Passage, Prompt, Words, reciting
from engines.core.phrases import count, series
from tests.sealed_bids.state import View


class BidWords(Words[View]):
    def prompt(self, view, moves, menu=""):
        if not moves:
            return Prompt("")
        choices = tuple(Choice(f"Bid {move.args[0]}", str(move), final=True) for move in moves)
        return Prompt("How much do you bid?", (Group("Bid", choices, listed=True),), lesson="bid")

    def offers(self, view, moves):
        return [Offer(str(move), f"Bid {move.args[0]}") for move in moves]

    def story(self, view, events, names):
        return [
            f"Your limit is {event.data['limit']}."
            if event.kind == "dealt"
            else f"The bids were {series(list(map(str, event.data['bids'])))}."
            for event in events
        ]

    def stage(self, view):
        return f"Round {view.round}"

    def describe(self, view, names):
        return " ".join(f"{name} has {score}." for name, score in zip(names, view.scores, strict=True))

    def recite(self, view, names):
        scores = [f"{count(score, 'point')}." for score in view.scores]
        own = [] if view.limit is None else [Passage("Your things", [f"Your limit is {view.limit}."])]
        table = Passage(
            "The table", [f"{reciting.who(names, seat)}: {each}" for seat, each in enumerate(scores)]
        )
        return [
            *own,
            table,
            *(Passage(reciting.title(names, seat), [each]) for seat, each in enumerate(scores)),
        ]
