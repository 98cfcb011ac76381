"""Roll for the Galaxy's words behind the contract."""

from engines.core import Words
from engines.galaxy.view import View
from engines.galaxy.words import cards, labels, notation, prompts, recital, story, summary
from engines.galaxy.words.squares import component_topics


class GalaxyWords(Words[View]):
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(labels.offers)
    read = staticmethod(notation.read)
    story = staticmethod(story.story)
    stage = staticmethod(summary.stage)
    describe = staticmethod(summary.describe)
    recite = staticmethod(recital.recite)
    cards_in_play = staticmethod(cards.cards_in_play)
    topics = staticmethod(component_topics)
