"""A panel's Rules button: the lesson, cards and rules that bear on the present decision."""

from bot.cogs.learning.about import how_to_play_button
from bot.cogs.lookups import rules
from bot.search.index import topics_of
from bot.tables import GameSession
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, Row, button, option, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.words import rulebook


@handles(Action.DECISION_RULES)
async def show_decision_rules(reply: Reply, table_id: int, menu: str, wanted: str = "") -> None:
    """Show the `wanted` topic. Without one, show the lesson, and the cards in question or else its rule."""
    await reply.show_from(table_id, _post, reply.person.id, menu, wanted)


async def _post(session: GameSession, user_id: int, menu: str, wanted: str) -> Post:
    table_id = session.table.id
    viewpoint = await Viewpoint.of_seat(session, session.seat_of(user_id))
    game = viewpoint.game
    prompt = game.words.prompt(viewpoint.view, viewpoint.moves, menu)
    lesson, topics = rulebook.lessons(game).get(prompt.lesson), topics_of(game, session.box)
    cards = rulebook.cited(topics, prompt.about)
    cited = rulebook.cited(topics, lesson.rules if lesson else ())
    shown = rulebook.cited(topics, [wanted]) or cards or cited[:1]
    intro = f"### {lesson.title}\n{lesson.text}\n\n" if lesson and not wanted else ""
    text = intro + rules.topics([(game, topic) for topic in shown], 1900 - len(intro)).text
    choices = [
        option(topic.title, topic.key, rules.source(game, topic), chosen=topic.key == wanted)
        for topic in list(dict.fromkeys([*cited, *cards]))[:MOST_OPTIONS]
    ]
    rows: list[Row] = []
    if choices:
        rows.append([select(_("More rules and cards…"), choices, Action.DECISION_RULES, table_id, menu)])
    aid = button(_("Player aid"), Action.PLAYER_AID, game.id, "no", table_id)
    rows.append([aid, how_to_play_button(game)])
    return Post(text or _("Nothing is asked of you now. Look up any rule with `/rules`."), rows)
