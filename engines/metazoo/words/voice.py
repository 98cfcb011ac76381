"""MetaZoo's words behind the contract."""

from engines.core import Words
from engines.metazoo.view import View
from engines.metazoo.words import notation, prompts
from engines.metazoo.words.recital import recite
from engines.metazoo.words.story import describe, stage, story


class MetaZooWords(Words[View]):
    synonyms = notation.SYNONYMS
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(notation.offers)
    read = staticmethod(notation.read)
    story = staticmethod(story)
    stage = staticmethod(stage)
    describe = staticmethod(describe)
    recite = staticmethod(recite)
