"""MetaZoo's words behind the contract."""

from engines.core import Words
from engines.metazoo.view import View
from engines.metazoo.words import in_play, labels, notation, prompts, recital, story, summary
from engines.metazoo.words.cards import card_topics


class MetaZooWords(Words[View]):
    synonyms = notation.SYNONYMS
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(labels.offers)
    read = staticmethod(notation.read)
    terms = staticmethod(labels.terms)
    story = staticmethod(story.story)
    stage = staticmethod(summary.stage)
    describe = staticmethod(summary.describe)
    recite = staticmethod(recital.recite)
    cards_in_play = staticmethod(in_play.cards_in_play)
    topics = staticmethod(card_topics)
