"""Cooper Island's words behind the contract."""

from engines.cooper.view import View
from engines.cooper.words import in_play, labels, notation, prompts, recital, story, summary
from engines.cooper.words.topics import component_topics
from engines.core import Words


class CooperWords(Words[View]):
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
