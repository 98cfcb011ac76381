"""Cooper Island's words behind the contract."""

from engines.cooper.view import CooperView
from engines.cooper.words import in_play, notation, offers, prompts, story, summary, text_board, topics, verbs
from engines.cooper.words.measures import MEASURES
from engines.cooper.words.results import RESULTS
from engines.core import Words


class CooperWords(Words[CooperView]):
    """Puts Cooper Island into words, and reads its typed moves."""

    verbs, synonyms = verbs.VERBS, verbs.SYNONYMS
    results = RESULTS
    measures = MEASURES
    minor_verbs = ("collect", "fee", "spend", "pay", "gain", "sail", "store", "trade", "feed", "skip", "done")
    stages = summary.STAGES
    prompt = staticmethod(prompts.prompt)
    offers = staticmethod(offers.offers)
    read = staticmethod(notation.read)
    seating_note = staticmethod(summary.seating_note)
    story = staticmethod(story.story)
    stage_of = staticmethod(summary.stage_of)
    describe = staticmethod(summary.describe)
    text_board = staticmethod(text_board.text_board)
    cards_in_play = staticmethod(in_play.cards_in_play)
    component_topics = staticmethod(topics.component_topics)
