"""Gizmos' words behind the contract."""

from engines.core import Words
from engines.gizmos.view import GizmosView
from engines.gizmos.words import in_play, labels, notation, prompts, story, summary, text_board
from engines.gizmos.words.cards import topics
from engines.gizmos.words.results import RESULTS


class GizmosWords(Words[GizmosView]):
    verbs = notation.VERBS
    results = RESULTS
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(labels.offers)
    read = staticmethod(notation.read)
    story = staticmethod(story.story)
    stage = staticmethod(summary.stage)
    describe = staticmethod(summary.describe)
    text_board = staticmethod(text_board.recite)
    cards_in_play = staticmethod(in_play.cards_in_play)
    component_topics = staticmethod(topics)
