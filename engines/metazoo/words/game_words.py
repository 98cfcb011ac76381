"""MetaZoo's words behind the contract."""

from engines.core import Words
from engines.metazoo.view import MetaZooView
from engines.metazoo.words import in_play, notation, prompts, story, summary, text_board, topics
from engines.metazoo.words.measures import MEASURES
from engines.metazoo.words.results import RESULTS
from engines.metazoo.words.verbs import SYNONYMS, VERBS


class MetaZooWords(Words[MetaZooView]):
    """Puts MetaZoo into words, and reads its typed moves."""

    verbs = VERBS
    confirming_verbs = ("keep",)
    results = RESULTS
    measures = MEASURES
    stages = summary.STAGES
    synonyms = SYNONYMS
    prompt = staticmethod(prompts.prompt)
    standing_order = staticmethod(prompts.standing_order)
    offers = staticmethod(prompts.offers)
    read = staticmethod(notation.read)
    story = staticmethod(story.story)
    stage_of = staticmethod(summary.stage_of)
    describe = staticmethod(summary.describe)
    text_board = staticmethod(text_board.passages)
    cards_in_play = staticmethod(in_play.cards_in_play)
    component_topics = staticmethod(topics.component_topics)
