"""What format 7 and earlier stored as English reads the same once it has been migrated to facts."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.delivery import writer
from bot.tables import TableService
from bot.tables.outbox.contents import FinalPost, PollPost, content_of
from bot.tables.records.endings import Ending
from bot.tables.records.results import result_of
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.tables.votes.kinds import RewindProposal
from bot.tables.votes.outcomes import PollOutcome
from bot.ui.table_text import parked_note
from db import Database
from engines import GAMES
from tests.formats.test_formats import kept
from tests.sessions import with_state

TABLE = 1  # a game of Gizmos for two, under way


@pytest.fixture
def migrated(tmp_path):
    """Runs statements on a database of format 7, and returns what `read` finds once that is migrated."""

    async def migrate(read, *statements):
        path = kept(7, tmp_path)
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("DELETE FROM outbox")
            for sql, *parameters in statements:
                assert connection.execute(sql, parameters).rowcount
        async with Database.open(path) as database:
            return await read(TableService(database))

    return migrate


async def the_table(service):
    async with with_state(service, TABLE) as session:
        return session


def unsent(kind, slot, details):
    sql = """INSERT INTO outbox (table_id, destination, kind, slot, details, due, attempts)
    SELECT id, channel_id, ?, ?, ?, 0, 0 FROM tables WHERE id = ?"""
    return sql, kind, slot, json.dumps(details), TABLE


async def outbox(service):
    async with with_state(service, TABLE) as session:
        return await session.store.outbox.unsent(TABLE, session.table.channel_id)


async def texts(service):
    return [(await writer.write(service, each, content_of(each)))[1].text for each in await outbox(service)]


async def test_unsent_news_reads_as_it_did(migrated):
    news = [
        "Ann has paused has paused the clocks. Moves still count. Any player can `/game resume`.",
        "Former player has started the clocks again.",
        "Ann is back.",
        "Ann has moved this game of Gizmos here.",
        "Ann must choose again, because their deck is gone or can no longer be played here. "
        "Press “Choose deck” in the lobby.",
        "The bot was restored from a backup, so any later moves are lost.",
        "The computer could not make its move. Nothing changed, and it will try again. "
        "Whoever runs this bot can find it in the log as table 1.",
    ]
    rows = [
        unsent("news", f"news {at}", {"text": text.replace("`", ""), "until": None})
        for at, text in enumerate(news)
    ]
    away = unsent("news", "away 0 0", {"text": "Ann is away, with their clock stopped, until", "until": 99})
    mended = unsent("news", "news", {"text": "I can post here again.", "until": None})
    assert await migrated(texts, *rows, mended, away) == [
        *news,
        "Ann is away, with their clock stopped, until <t:99:f>.",
    ]


OUTCOMES = [
    ("end", "Ann wants to keep playing, so the game goes on."),
    ("end", "Ann has played on, so the game goes on."),
    ("end", "A seat has changed hands, so this proposal has lapsed."),
    ("end", "The game is over."),
    ("rewind", "Everyone agreed."),
    ("export", "Everyone agreed, so it can be downloaded."),
    ("export", "Ann would rather not."),
    ("export", "A player has left, so it has lapsed."),
    ("late", "It is no longer needed."),
    ("late", "There was no majority, so the table waits."),
    ("late", "Nobody answered, so the table waits."),
    ("late", "The others will wait."),
    ("late", "A computer plays this turn."),
    ("late", "The seat is open to a volunteer."),
    ("late", "The game ends."),
]


async def test_the_outcomes_of_polls_read_as_they_did(migrated):
    rows = [unsent(kind, f"ballot {at}", {"outcome": text}) for at, (kind, text) in enumerate(OUTCOMES)]
    assert [text.partition(". ")[2] for text in await migrated(texts, *rows)] == [
        text for _, text in OUTCOMES
    ]


async def test_an_open_poll_and_each_ending_keep_their_facts(migrated):
    endings = {
        "": (Ending.PLAYED_OUT, ""),
        "Ann has resigned, and no other player is left.": (Ending.LAST_RESIGNED, "Ann"),
        "Ann is the last player left, and has ended the game.": (Ending.CLAIMED, "Ann"),
        "Ann has ended the game, which is scored as it stands.": (Ending.SCORED, "Ann"),
        "Ann has ended the deserted game, which is scored as it stands.": (Ending.SCORED, "Ann"),
        "Ann has ended the game, with no winner.": (Ending.STOPPED, "Ann"),
        "The players have ended the game, with no winner.": (Ending.AGREED, ""),
        "The players have voted to end the game, with no winner.": (Ending.VOTED, ""),
        "Everyone has left the game, so there is no winner.": (Ending.ALL_LEFT, ""),
        "No player is left.": (Ending.ALL_ERASED, ""),
    }
    rows = [
        unsent("final", f"final {why}", {"why": why, "too_short": False, "seats": [1]}) for why in endings
    ]
    polls = [
        unsent("end", "ballot 3", {"outcome": ""}),
        unsent("rewind", "ballot 4", {"outcome": "Another point has been proposed."}),
    ]
    assert list(map(content_of, await migrated(outbox, *rows, *polls))) == [
        *(FinalPost(why, [1], name) for why, name in endings.values()),
        PollPost("end", 3),
        PollPost("rewind", 4, PollOutcome.REPLACED),
    ]


async def test_a_message_that_may_have_arrived_keeps_its_receipt(migrated):
    async def doubt(service):
        async with service.database.transaction() as store:
            return (await store.outbox.unconfirmed(5))[0]

    receipt = [1, TABLE, 5, "final", "final", [], [], "abc", {"why": "No player is left.", "seats": [0]}]
    found = await migrated(doubt, ("INSERT INTO destinations VALUES (5, 0, ?)", json.dumps(receipt)))
    assert (found.kind, found.digest, found.live["why"], found.live["seats"]) == (
        "final",
        "abc",
        "all_erased",
        [0],
    )


@pytest.mark.parametrize(
    "why",
    [
        "its channel has been deleted",
        "I may no longer post in its channel",
        "I am not in its private thread",
        "its thread is locked",
        "I am no longer in its server",
        "Discord keeps refusing my messages to its channel",
    ],
)
async def test_a_parked_table_keeps_its_reason(migrated, why):
    session = await migrated(the_table, ("UPDATE tables SET parked = ? WHERE id = ?", why, TABLE))
    assert f"because {why}." in parked_note(session.table)


@pytest.mark.parametrize("name", ["Computer", "Computer 3", "Former player"])
async def test_a_seat_that_is_no_persons_keeps_its_name_without_storing_it(migrated, name):
    sql = "UPDATE seats SET name = ?, user_id = ?, computer = ? WHERE table_id = ? AND position = ?"
    session = await migrated(the_table, (sql, name, None, "easy", TABLE, 0), (sql, name, 7, None, TABLE, 1))
    assert seat_titles(session.table) == [name, name]
    assert [seat.name for seat in session.table.seats] == ["", name], "a person may have that name too"


@pytest.mark.parametrize(
    ("warning", "more"),
    [
        ("Your plan was not played.", " “Pick red” is not possible now."),
        ("The rest of your plan was not played.", " You planned “a”, which is now “b”."),
        ("You did not confirm the plan that you began, so it was not played.", ""),
        ("You did not confirm the changes to your plan, so I followed it as it was.", ""),
        ("The rewind has dropped your plan.", ""),
    ],
)
async def test_a_warning_keeps_its_first_sentence(migrated, warning, more):
    async def shown(service):
        async with with_state(service, TABLE) as session:
            return (await Viewpoint.of_seat(session, 0)).warning

    assert (
        await migrated(shown, ("UPDATE seats SET warning = ? WHERE table_id = ?", warning + more, TABLE))
        == warning
    )


STAGES = {
    "gizmos": ["Round 4", "Round 12, the last"],
    "galaxy": ["Set-up", "Round 3", "Round 11, the last"],
    "circadians": [
        "Draft",
        "Round 7/7",
        *(f"Round 2/7, {each}" for each in ("event", "planning", "actions", "rest")),
    ],
    "cooper": ["Round 5/5", *(f"Round 2/5, {each}" for each in ("income", "workers", "clean-up"))],
    "metazoo": ["Set-up", "Round 10"],
}


@pytest.mark.parametrize(("game", "stage"), [(game, stage) for game in STAGES for stage in STAGES[game]])
async def test_a_rewind_in_the_log_and_a_proposed_one_name_their_point(migrated, game, stage):
    async def told(service):
        async with with_state(service, TABLE) as session:
            viewpoint = replace(Viewpoint.of_spectator(session), game=GAMES[game])
            proposal = RewindProposal.at(session.table).point.label(GAMES[game], ["A", "B"])
            return (
                viewpoint.story(await session.store.log.between(TABLE, 1, 1)),
                proposal,
                seat_titles(session.table),
            )

    label = f"{stage}, {{0}} and {{1}} to play"
    events, polls = (
        [["rewind", None, {"to": label}, None, False]],
        {"rewind": {"number": 1, "about": [0], "label": label}},
    )
    (line,), proposal, names = await migrated(
        told,
        (
            "UPDATE log SET kind = 'rewind', move = '', seat = NULL, events = ? WHERE table_id = ? AND "
            "number = 1",
            json.dumps(events),
            TABLE,
        ),
        ("UPDATE tables SET polls = ? WHERE id = ?", json.dumps(polls), TABLE),
    )
    assert line.startswith(f"The game was rewound to {label.format(*names)}.")
    assert proposal == label.format("A", "B")


@pytest.mark.parametrize(
    ("game", "parts", "note"),
    [
        (
            "gizmos",
            ["Cards", "Tokens", "End bonus"],
            "A tie on 30 points goes to the player with more gizmos. "
            "A tie on 20 points and on gizmos goes to the player with more marbles. "
            "A tie on 0 points, gizmos and marbles goes to the later seat.",
        ),
        (
            "galaxy",
            ["Tiles", "Chips", "Bonuses"],
            "A tie on 31 goes by dice in the cup plus credits: 7 to 5 to 5.",
        ),
        ("circadians", ["Clans", "Items", "Tiles", "Cache", "Gems"], "A tie goes to the Rival."),
        (
            "circadians",
            ["Gems"],
            "Ties go to the most active dice, and then the most water, algae and energy. Whoever resigned "
            "ranks last.",
        ),
        ("cooper", ["Voyage", "Cards", "Orders", "Goods", "Anchors"], "Ties go to the most charted hexes."),
        ("metazoo", ["Missions"], "The last player left wins. Whoever was voted out or resigned ranks last."),
    ],
)
async def test_a_result_keeps_its_parts_its_notes_and_its_automata(migrated, game, parts, note):
    breakdown, words = dict.fromkeys(parts, -1), GAMES[game].words.results
    automata = [["The Rival", 5, 2, breakdown]] if "Rival" in note else []
    old = {"scores": [5], "ranks": [1], "breakdown": [breakdown], "note": note, "automata": automata}
    session = await migrated(the_table, ("UPDATE tables SET result = ? WHERE id = ?", json.dumps(old), TABLE))
    result = result_of(session.table)
    assert words.note(result, ["Ann"]) == note
    placings = [placing for _, placing in words.placings(result, ["Ann"])]
    assert [each.name for each in placings] == ["Ann", *(each[0] for each in automata)]
    for placing in placings:
        assert {words.part(key).heading(): points for key, points in placing.breakdown.items()} == breakdown
