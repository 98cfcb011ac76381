"""Roll for the Galaxy's words behind the contract."""

from engines.core import Words
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import in_play, labels, notation, prompts, story, summary, text_board
from engines.galaxy.words.measures import MEASURES
from engines.galaxy.words.results import RESULTS
from engines.galaxy.words.topics import component_topics
from engines.galaxy.words.verbs import VERBS


class GalaxyWords(Words[GalaxyView]):
    """Puts the game into words, and reads typed moves."""

    verbs = VERBS
    confirming_verbs = ("lock",)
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
    component_topics = staticmethod(component_topics)
