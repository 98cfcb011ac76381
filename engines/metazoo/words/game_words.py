"""MetaZoo's words behind the contract."""

from engines.core import Words
from engines.metazoo.view import MetaZooView
from engines.metazoo.words import in_play, labels, notation, prompts, story, summary, text_board
from engines.metazoo.words.cards import card_topics
from engines.metazoo.words.results import RESULTS


class MetaZooWords(Words[MetaZooView]):
    verbs = notation.VERBS
    results = RESULTS
    synonyms = notation.SYNONYMS
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(labels.offers)
    read = staticmethod(notation.read)
    story = staticmethod(story.story)
    stage = staticmethod(summary.stage)
    describe = staticmethod(summary.describe)
    text_board = staticmethod(text_board.recite)
    cards_in_play = staticmethod(in_play.cards_in_play)
    component_topics = staticmethod(card_topics)
