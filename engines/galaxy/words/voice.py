"""Roll for the Galaxy's words behind the contract."""

from engines.core import Words
from engines.galaxy.view import View
from engines.galaxy.words import notation, prompts
from engines.galaxy.words.recital import recite
from engines.galaxy.words.story import describe, stage, story


class GalaxyWords(Words[View]):
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(notation.offers)
    read = staticmethod(notation.read)
    story = staticmethod(story)
    stage = staticmethod(stage)
    describe = staticmethod(describe)
    recite = staticmethod(recite)
