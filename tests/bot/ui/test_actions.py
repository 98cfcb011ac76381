import json
from pathlib import Path

import pytest

from bot.cogs.install import register_handlers
from bot.ui.actions import ROUTES, Action, handles

# Messages that were sent long ago carry these. Add a line for a new action, and never change a value.
RELEASED = {
    "new": "OPEN_LOBBY",
    "join": "JOIN",
    "accept": "ACCEPT_TERMS",
    "leave": "LEAVE",
    "add_computer": "ADD_COMPUTER",
    "remove_computer": "REMOVE_COMPUTER",
    "start": "START",
    "rematch": "REMATCH",
    "options": "OPTIONS",
    "option": "SET_OPTION",
    "pace": "SET_PACE",
    "rated": "SET_RATED",
    "hints": "SET_HINTS",
    "language": "SET_TABLE_LANGUAGE",
    "level": "SET_LEVEL",
    "levels": "SET_ALL_LEVELS",
    "kits": "DECK_LIST",
    "bring": "CHOOSE_DECK",
    "play": "PLAY",
    "do": "MOVE_BUTTON",
    "list": "MOVE_SELECT",
    "undo": "UNDO",
    "more": "MORE",
    "form": "SET_TEXT_FORM",
    "hint": "HINT",
    "hinted": "FOLLOW_HINT",
    "plan": "PLAN",
    "queue": "PLAN_BUTTON",
    "queues": "PLAN_SELECT",
    "replan": "EDIT_PLAN",
    "board": "BOARD",
    "review": "REVIEW",
    "point": "TURNING_POINT",
    "play_on": "PLAY_ON",
    "replay": "REPLAY",
    "sandbox": "SANDBOX",
    "tries": "SANDBOX_SELECT",
    "retry": "EDIT_SANDBOX",
    "try": "SANDBOX_BUTTON",
    "zoom": "ZOOM",
    "players": "PLAYERS",
    "cards": "CARDS_PAGE",
    "words": "BOARD_IN_WORDS",
    "recital": "TEXT_BOARD_PAGE",
    "share": "SHARE_TEXT",
    "share_board": "SHARE_BOARD",
    "log": "LOG",
    "history": "HISTORY",
    "about": "ABOUT_GAME",
    "help": "HELP_TOPIC",
    "learn": "LEARN",
    "begin": "BEGIN_LESSON",
    "aid": "PLAYER_AID",
    "rule": "DECISION_RULES",
    "guided": "SET_GUIDED",
    "away": "AWAY",
    "vote": "VOTE",
    "agree": "AGREE",
    "decline": "DECLINE",
    "rewind": "PROPOSE_REWIND",
    "overrule": "OVERRULE",
    "replace": "REPLACE_SEAT",
    "take": "TAKE_SEAT",
    "volunteer": "TAKE_LISTED_SEAT",
    "resign": "RESIGN",
    "leaderboard": "LEADERBOARD",
    "export": "EXPORT",
    "games": "MY_GAMES",
    "next": "NEXT_TABLE",
    "notes": "NOTES",
    "note": "EDIT_NOTES",
    "noted": "SAVE_NOTES",
    "settings": "SETTINGS",
    "prefer": "SET_SETTING",
    "habits": "AUTO_CHOICES",
    "habit": "SET_AUTO_CHOICE",
    "privacy": "PRIVACY",
    "policy": "PRIVACY_POLICY",
    "erase": "ERASE",
    "tables": "SERVER_TABLES",
    "server": "SET_SERVER",
    "serverlanguage": "SET_SERVER_LANGUAGE",
    "move": "MOVE_TABLE",
    "deck": "IMPORT_DECK",
    "table": "CHOOSE_TABLE",
    "size": "SET_SIZE",
    "stats": "STATS",
    "archive": "ARCHIVE",
    "archived": "ARCHIVED_GAME",
    "follow": "FOLLOW_TABLE",
    "queue_status": "QUEUE_STATUS",
    "queue_join": "JOIN_QUEUE",
    "queue_leave": "LEAVE_QUEUE",
    "queue_decks": "QUEUE_DECKS",
    "queue_deck": "CHOOSE_QUEUE_DECK",
    "match_confirm": "CONFIRM_MATCH",
    "match_decline": "DECLINE_MATCH",
    "watch": "SET_WATCHED",
    "avoids": "AVOID_LIST",
    "avoid": "AVOID",
    "unavoid": "STOP_AVOIDING",
    "league": "CHOOSE_LEAGUE",
    "leagues": "LEAGUE_LIST",
    "league_form": "LEAGUE_FORM",
    "league_options": "LEAGUE_OPTIONS",
    "league_decline": "DECLINE_PLACE",
    "league_uninvite": "UNINVITE",
    "league_term": "SET_LEAGUE_TERM",
    "league_permits": "SET_LEAGUE_PERMITS",
    "league_option": "SET_LEAGUE_OPTION",
    "league_open": "PUBLISH_LEAGUE",
    "league_terms": "LEAGUE_TERMS",
    "league_join": "JOIN_LEAGUE",
    "league_deck": "LEAGUE_DECK",
    "league_leave": "LEAVE_LEAGUE",
    "league_start": "START_LEAGUE",
    "league_follow": "FOLLOW_LEAGUE",
    "standings": "STANDINGS",
    "its_league": "TABLE_LEAGUE",
    "league_games": "LEAGUE_GAMES",
    "league_csv": "LEAGUE_CSV",
    "manage": "MANAGE_LEAGUE",
    "manage_game": "MANAGE_GAME",
    "manage_player": "MANAGE_PLAYER",
    "league_rule": "RULE_ON_GAME",
    "league_extend": "EXTEND_GAMES",
    "league_invite": "INVITE_SUBSTITUTE",
    "league_substitute": "SUBSTITUTE",
    "league_remove": "REMOVE_ENTRANT",
    "league_cancel": "CANCEL_LEAGUE",
    "league_move": "MOVE_LEAGUE",
    "league_season": "NEXT_SEASON",
}
# A form must be an interaction's first response, and the decks' cog reads its own: neither goes by a route.
FORMS = {Action.EDIT_NOTES, Action.IMPORT_DECK}


def test_every_action_keeps_its_released_spelling():
    assert {action.value: name for name, action in Action.__members__.items()} == RELEASED
    assert len(Action.__members__) == len(RELEASED)  # no two share a value


def test_every_control_of_a_release_has_an_action():
    sent = json.loads((Path(__file__).parents[2] / "formats/5-controls.json").read_text(encoding="utf-8"))
    assert {custom_id.split(":")[1] for custom_id, _kind, _values in sent} <= set(Action)


def test_every_action_but_the_two_forms_has_a_handler():
    register_handlers()
    assert set(ROUTES) == set(Action) - FORMS


def test_an_action_cannot_have_a_second_handler():
    async def another(reply):
        raise NotImplementedError

    register_handlers()
    route = ROUTES[Action.PLAY]
    with pytest.raises(AssertionError, match="has a handler already"):
        handles(Action.PLAY)(another)
    assert ROUTES[Action.PLAY] is route
