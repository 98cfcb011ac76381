"""Gizmos' words behind the contract."""

from engines.core import Words
from engines.gizmos.view import View
from engines.gizmos.words import notation, prompts
from engines.gizmos.words.recital import recite
from engines.gizmos.words.story import describe, stage, story


class GizmosWords(Words[View]):
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(notation.offers)
    read = staticmethod(notation.read)
    terms = staticmethod(notation.terms)
    story = staticmethod(story)
    stage = staticmethod(stage)
    describe = staticmethod(describe)
    recite = staticmethod(recite)
