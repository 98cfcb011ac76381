import csv
from io import StringIO

import discord
import pytest

from bot.competitions.leagues import entries, standings, terms
from bot.tables.clocks.pace import DAY
from engines import GAMES


async def test_only_an_organiser_sets_one_up_and_starts_it(club, server):
    assert "Only an organiser" in (await server.north.slash("league new", game="gizmos", name="Mine")).text
    await club.open()
    await server.north.press(club.board, "Join")
    assert "Only an organiser" in (await server.north.slash("league start")).text
    assert "Only an organiser" in (await server.north.slash("league manage")).text
    assert "needs at least 3 players, and this one has 1" in (await club.organiser.slash("league start")).text


async def test_a_manager_of_another_channel_is_no_organiser_of_this_league(club, server):
    await club.open()
    other = server.guild.create_text_channel("other")
    await server.allow(other, server.north, manage_channels=True)
    assert "Only an organiser" in (await server.north.slash("league manage", other)).text


async def test_a_draft_is_seen_by_nobody_and_is_gone_after_a_day(club, server):
    form = await club.organiser.slash("league new", game="gizmos", name="Spring")
    assert form.private
    assert not server.history()
    assert "no league" in (await server.north.slash("league list")).text
    await server.skip(DAY)
    assert "no longer exists" in (await club.organiser.press(form, "Open for joining")).text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("choices", [("Round robin", "8 divisions", "20 rounds"), ("Swiss",), ("Knockout",)])
async def test_the_terms_are_shown_before_anyone_joins(club, server, game, choices):
    await club.open(game, "_" * 50, *choices)
    page = await server.north.slash("league join")
    for shown in page, club.board:
        assert choices[0] in shown.text
        assert "Three misses forfeit" in shown.text
        assert ("**Points** by place are 12" in shown.text) == (choices[0] != "Knockout")
        assert "seed" in shown.text
    assert not (await club.league()).entrants
    await server.north.press(page, "Join")
    assert "**1 player:** North" in club.board.text


async def test_the_form_leads_to_the_terms_and_the_games_options(club, server):
    form = await club.organiser.slash("league new", game="gizmos", name="Spring")
    options = await club.organiser.press(await club.organiser.press(form, "Game options"), "Hopper", "Off")
    shown = await club.organiser.press(await club.organiser.press(options, "Back"), "Read the terms")
    assert "Hopper colours off" in shown.text
    await club.organiser.press(await club.organiser.press(shown, "Back"), "Open for joining")
    for player in await club.members(4):
        await player.press(club.board, "Join")
    await club.organiser.slash("league start")
    assert (await server.service.load(1)).options.model_dump() == dict.fromkeys(
        GAMES["gizmos"].options.model_fields, False
    )


async def test_an_open_league_says_what_it_would_be_and_is_in_the_servers_list(club, server):
    listing = server.guild.create_text_channel("lobbies")
    await server.env.settle()
    await club.organiser.pick(await club.organiser.slash("server"), "No list", listing)
    await club.open("gizmos", "Spring", "Tables of 3", "3 divisions")
    for player in await club.members(13):
        await player.press(club.board, "Join")
    assert "rounds, at tables of 2, 3 and 4. Its divisions would have 5, 4 and 4 players." in club.board.text
    (listed,) = server.history(listing)
    assert "13 players so far" in listed.text
    await club.organiser.slash("league start")
    assert "Spring" not in listed.text
    assert sum(each.division == 2 for each in (await club.league()).fixtures) == 4
    own = await club.players[-1].slash("league standings")
    assert [each["label"] for each in own.control("Jump to")["options"] if each["default"]] == [
        "Division 3 · Places 1 to 4"
    ]


async def test_the_terms_cannot_change_once_it_is_open(club):
    form = await club.organiser.slash("league new", game="gizmos", name="Spring")
    rows = form.frozen()
    await club.organiser.press(form, "Open for joining")
    form.stored.components = rows
    assert "can no longer change" in (await club.organiser.press(form, "Round robin", "Swiss")).text
    assert len(club.posts("Round robin")) == 1


async def test_joining_twice_and_leaving_and_erasure_before_the_start(club, server):
    await club.open()
    for user in server.north, server.north, server.south, server.east:
        await user.press(club.board, "Join")
    await server.south.slash("league leave")
    assert "1 place in a league" in (await server.east.slash("privacy")).text
    await server.east.erase()
    assert "**1 player:** North" in club.board.text
    assert len(server.history()) == 1


async def test_the_limits_are_stated(club, server, monkeypatch):
    monkeypatch.setattr(terms, "MOST_ENTRANTS", 2)
    monkeypatch.setattr(entries, "MOST_OPEN", 2)
    await club.open()
    answers = [await user.press(club.board, "Join") for user in (server.north, server.south, server.east)]
    assert "has 2 players, which is the most" in answers[-1].text
    assert (
        "already has a league called"
        in (await club.organiser.slash("league new", game="cooper", name="spring")).text
    )
    assert (
        "Give the league a name" in (await club.organiser.slash("league new", game="cooper", name=" ")).text
    )
    await club.open("cooper", "Summer")
    assert "2 open leagues" in (await club.organiser.slash("league new", game="cooper", name="Fall")).text
    which = await server.east.slash("league join")
    assert "Cooper Island" in (await server.east.press(which, "Choose a league", "Summer")).text


async def test_a_league_in_a_hidden_channel_is_not_listed(club, server):
    await club.open()
    other = server.guild.create_text_channel("other")
    listed = await server.north.slash("league list", other)
    await server.allow(server.channel, server.north, view_channel=False)
    assert "no league" in (await server.north.slash("league list", other)).text
    assert "cannot see" in (await server.north.press(listed, "Look at", "Spring")).text


async def test_nobody_starts_it_and_it_lapses(club, server):
    await club.open()
    await server.north.press(club.board, "Join")
    await server.skip(61 * DAY)
    assert server.heard(server.north) == ["**Spring** has been cancelled."]
    assert not club.board.controls


async def test_a_follower_hears_who_wins_and_the_standings_export_as_text(club, server):
    await club.open("gizmos", "Spring", "1 round")
    names = ["=1+1", "007", 'Märta, "the" 2nd', "May 4"]
    club.players = [server.member(name) for name in names]
    await server.env.settle()
    for player in club.players:
        await player.press(club.board, "Join")
    await server.spectator.press(club.board, "Follow")
    await club.organiser.slash("league start")
    await club.settle_round()
    assert server.heard(server.spectator) == ["🏆 **=1+1** wins **Spring**!"]
    file = (await server.spectator.press(club.board, "CSV")).picture
    rows = list(csv.DictReader(StringIO(file.decode("utf-8-sig"))))
    assert file.startswith(b"\xef\xbb\xbf")
    assert [row["name"] for row in rows] == ["'=1+1", "'007", names[2], "'May 4"]
    assert [(row["place"], row["points"]) for row in rows[:2]] == [("1", "12"), ("2", "0")]


async def test_the_standings_are_there_in_words_too(club, server):
    first, *_others = await club.begin(4)
    page = await first.slash("league standings")
    assert page.picture
    assert "Your game: [Round 1, table 1]" in page.text
    await first.use(await first.slash("settings"), "lt:prefer:text_form", "1")
    page = await first.slash("league standings")
    assert not page.picture
    assert "Player 4" in page.text.split("\n")[-1]


async def test_tables_go_to_the_servers_forum_with_tags(club, server):
    forum = server.guild.create_forum_channel("games")
    await server.env.settle()
    await club.organiser.pick(await club.organiser.slash("server"), "Tables stay", forum)
    await club.begin(4, "1 round")
    (post,) = club.threads
    thread = server.bot.get_channel(post.id)
    assert isinstance(thread.parent, discord.ForumChannel)
    assert {tag.name for tag in thread.applied_tags} == {"Gizmos", "Playing"}
    await club.settle_round()
    assert {tag.name for tag in server.bot.get_channel(post.id).applied_tags} == {"Gizmos", "Finished"}


async def test_divisions_promote_and_relegate_into_the_next_season(club, server):
    players = await club.begin(6, "Tables of 3", "2 divisions", "1 round")
    for _table, thread in await club.tables():
        table = (await server.look(thread)).table
        seated = sorted((club.user(seat.user_id) for seat in table.seats), key=players.index)
        await club.resign(seated[2], thread)
        await server.play_on(*seated, where=thread)
    league = await club.league()
    top, second = ([row.entrant.user_id for row in standings.of(league, division)] for division in (0, 1))
    assert top[-1] == players[2].id
    assert "next season is open" in server.heard(players[0])[-1]
    (newcomer,) = await club.members(1)
    for player in reversed(club.players):
        await player.press(await player.slash("league join"), "Join")
    await club.organiser.slash("league start")
    club.id += 1
    league = await club.league()
    assert league.season == 2
    assert [each.user_id for each in league.entrants] == [
        *top[:2],
        second[0],
        top[2],
        *second[1:],
        newcomer.id,
    ]
    assert [each.division for each in league.entrants] == [0, 0, 0, 0, 1, 1, 1]
