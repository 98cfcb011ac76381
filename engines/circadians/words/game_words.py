"""Circadians' words behind the contract."""

from engines.circadians.view import CircadiansView
from engines.circadians.words import in_play, labels, notation, prompts, story, summary, text_board
from engines.circadians.words.measures import MEASURES
from engines.circadians.words.results import RESULTS
from engines.circadians.words.topics import component_topics
from engines.core import Words


class CircadiansWords(Words[CircadiansView]):
    """Puts the game into words, and reads its typed moves."""

    verbs = notation.VERBS
    confirming_verbs = ("confirm",)
    results = RESULTS
    measures = MEASURES
    stages = summary.STAGES
    synonyms = notation.SYNONYMS
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(labels.offers)
    read = staticmethod(notation.read)
    story = staticmethod(story.story)
    stage_of = staticmethod(summary.stage_of)
    describe = staticmethod(summary.describe)
    text_board = staticmethod(text_board.text_board)
    cards_in_play = staticmethod(in_play.cards_in_play)
    component_topics = staticmethod(component_topics)
