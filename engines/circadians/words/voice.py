"""Circadians' words behind the contract."""

from engines.circadians.view import View
from engines.circadians.words import notation, prompts
from engines.circadians.words.recital import recite
from engines.circadians.words.story import describe, stage, story
from engines.core import Words


class CircadiansWords(Words[View]):
    synonyms = notation.SYNONYMS
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(notation.offers)
    read = staticmethod(notation.read)
    terms = staticmethod(notation.terms)
    story = staticmethod(story)
    stage = staticmethod(stage)
    describe = staticmethod(describe)
    recite = staticmethod(recite)
