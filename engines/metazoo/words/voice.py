"""MetaZoo's words behind the contract."""

from engines.core import Words
from engines.metazoo.view import View
from engines.metazoo.words import notation, prompts
from engines.metazoo.words.recital import recite
from engines.metazoo.words.story import describe, stage, story
from engines.metazoo.words.terms import terms


class MetaZooWords(Words[View]):
    synonyms = notation.SYNONYMS
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(notation.offers)
    read = staticmethod(notation.read)
    terms = staticmethod(terms)
    story = staticmethod(story)
    stage = staticmethod(stage)
    describe = staticmethod(describe)
    recite = staticmethod(recite)
