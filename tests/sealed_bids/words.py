from types import MappingProxyType

from engines.core import Choice, Group, Offer, Passage, Prompt, ResultWords, ScorePart, Stage, Verb, Words
from engines.core.i18n import N_, _, ngettext
from engines.core.words import text_board
from engines.core.words.phrases import all_of, labelled, sentences
from tests.sealed_bids.state import View


class BidWords(Words[View]):
    verbs = (Verb("bid", N_("Make your bid"), "amount", N_("How much")),)
    results = ResultWords({"bids_won": ScorePart(N_("Bids won"), N_("bids won"))})
    stages = MappingProxyType({"round": N_("Round {round}")})

    def prompt(self, view, moves, menu=""):
        if not moves:
            return Prompt("")
        choices = tuple(Choice(label(move), str(move), final=True) for move in moves)
        return Prompt(_("How much do you bid?"), (Group(_("Bid"), choices, listed=True),), lesson="bid")

    def offers(self, view, moves):
        return [Offer(str(move), label(move)) for move in moves]

    def story(self, view, events, names):
        return [
            limit_sentence(event.data["limit"])
            if event.kind == "dealt"
            else _("The bids were {bids}.", bids=all_of(event.data["bids"]))
            for event in events
        ]

    def stage_of(self, view):
        return Stage("round", (view.round,))

    def describe(self, view, names):
        scores = zip(names, view.scores, strict=True)
        return sentences(*(_("{name} has {score}.", name=name, score=score) for name, score in scores))

    def text_board(self, view, names):
        scores = [ngettext("{count} point.", "{count} points.", score) for score in view.scores]
        own = [] if view.limit is None else [Passage(_("Your things"), [limit_sentence(view.limit)])]
        table = [labelled(text_board.who(names, seat), score) for seat, score in enumerate(scores)]
        seats = [Passage(text_board.title(names, seat), [score], seat) for seat, score in enumerate(scores)]
        return [*own, Passage(_("The table"), table), *seats]


def label(move):
    return _("Bid {amount}", amount=move.args[0])


def limit_sentence(limit):
    return _("Your limit is {limit}.", limit=limit)
