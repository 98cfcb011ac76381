"""Gizmos' words behind the contract."""

from engines.core import Words
from engines.gizmos.view import View
from engines.gizmos.words import labels, notation, prompts, recital, story, summary
from engines.gizmos.words.cards import topics


class GizmosWords(Words[View]):
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(labels.offers)
    read = staticmethod(notation.read)
    terms = staticmethod(labels.terms)
    story = staticmethod(story.story)
    stage = staticmethod(summary.stage)
    describe = staticmethod(summary.describe)
    recite = staticmethod(recital.recite)
    topics = staticmethod(topics)
