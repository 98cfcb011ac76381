"""Circadians' words behind the contract."""

from engines.circadians.view import View
from engines.circadians.words import in_play, labels, notation, prompts, recital, story, summary
from engines.circadians.words.topics import component_topics
from engines.core import Words


class CircadiansWords(Words[View]):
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
    topics = staticmethod(component_topics)
