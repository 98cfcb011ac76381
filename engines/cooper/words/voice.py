"""Cooper Island's words behind the contract."""

from engines.cooper.view import View
from engines.cooper.words import notation, prompts
from engines.cooper.words.recital import recite
from engines.cooper.words.story import describe, stage, story
from engines.cooper.words.terms import terms
from engines.core import Words


class CooperWords(Words[View]):
    synonyms = notation.SYNONYMS
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(notation.offers)
    read = staticmethod(notation.read)
    terms = staticmethod(terms)
    story = staticmethod(story)
    stage = staticmethod(stage)
    describe = staticmethod(describe)
    recite = staticmethod(recite)
