"""Gizmos' words behind the contract."""

from engines.core import Words
from engines.gizmos.view import GizmosView
from engines.gizmos.words import in_play, labels, notation, prompts, story, summary, text_board, topics
from engines.gizmos.words.measures import MEASURES
from engines.gizmos.words.results import RESULTS


class GizmosWords(Words[GizmosView]):
    """Puts Gizmos into words, and reads its typed moves."""

    verbs = notation.VERBS
    results = RESULTS
    measures = MEASURES
    stages = summary.STAGES
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(labels.offers)
    read = staticmethod(notation.read)
    story = staticmethod(story.story)
    stage_of = staticmethod(summary.stage_of)
    describe = staticmethod(summary.describe)
    text_board = staticmethod(text_board.text_board)
    cards_in_play = staticmethod(in_play.cards_in_play)
    component_topics = staticmethod(topics.component_topics)
