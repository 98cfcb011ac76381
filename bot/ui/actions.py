"""What each button and select does when it is pressed.

A control's id is `lt:<action>:<arguments>`. Ids are public: messages that were sent long ago still carry
them, so a value below is never changed or used for something else.
"""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import NamedTuple, TypeVar

from pydantic import ConfigDict, validate_call

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


class Action(StrEnum):
    """What a control does. They are grouped by the feature in `bot/cogs` that handles them."""

    # lobby
    OPEN_LOBBY = "new"
    JOIN = "join"
    ACCEPT_TERMS = "accept"
    LEAVE = "leave"
    ADD_COMPUTER = "add_computer"
    REMOVE_COMPUTER = "remove_computer"
    START = "start"
    REMATCH = "rematch"
    OPTIONS = "options"
    SET_OPTION = "option"
    SET_SIZE = "size"
    SET_PACE = "pace"
    SET_RATED = "rated"
    SET_HINTS = "hints"
    SET_TABLE_LANGUAGE = "language"
    SET_LEVEL = "level"
    SET_ALL_LEVELS = "levels"
    DECK_LIST = "kits"
    CHOOSE_DECK = "bring"

    # play
    PLAY = "play"
    MOVE_BUTTON = "do"
    MOVE_SELECT = "list"
    UNDO = "undo"
    MORE = "more"
    SET_TEXT_FORM = "form"
    HINT = "hint"
    FOLLOW_HINT = "hinted"

    # plans
    PLAN = "plan"
    PLAN_BUTTON = "queue"
    PLAN_SELECT = "queues"
    EDIT_PLAN = "replan"

    # lookups
    BOARD = "board"
    ZOOM = "zoom"
    PLAYERS = "players"
    CARDS_PAGE = "cards"
    BOARD_IN_WORDS = "words"
    TEXT_BOARD_PAGE = "recital"
    SHARE_TEXT = "share"
    SHARE_BOARD = "share_board"
    LOG = "log"
    HISTORY = "history"

    # learning
    ABOUT_GAME = "about"
    HELP_TOPIC = "help"
    LEARN = "learn"
    BEGIN_LESSON = "begin"
    PLAYER_AID = "aid"
    DECISION_RULES = "rule"
    SET_GUIDED = "guided"

    # clocks
    AWAY = "away"

    # votes
    VOTE = "vote"
    AGREE = "agree"
    DECLINE = "decline"
    PROPOSE_REWIND = "rewind"
    OVERRULE = "overrule"

    # seats
    REPLACE_SEAT = "replace"
    TAKE_SEAT = "take"
    TAKE_LISTED_SEAT = "volunteer"
    RESIGN = "resign"

    # records
    LEADERBOARD = "leaderboard"
    EXPORT = "export"
    STATS = "stats"
    ARCHIVE = "archive"
    ARCHIVED_GAME = "archived"
    FOLLOW_TABLE = "follow"

    # review
    REVIEW = "review"
    TURNING_POINT = "point"
    PLAY_ON = "play_on"
    REPLAY = "replay"
    SANDBOX = "sandbox"
    SANDBOX_BUTTON = "try"
    SANDBOX_SELECT = "tries"
    EDIT_SANDBOX = "retry"

    # users
    MY_GAMES = "games"
    NEXT_TABLE = "next"
    NOTES = "notes"
    EDIT_NOTES = "note"
    SAVE_NOTES = "noted"
    SETTINGS = "settings"
    SET_SETTING = "prefer"
    AUTO_CHOICES = "habits"
    SET_AUTO_CHOICE = "habit"
    PRIVACY = "privacy"
    PRIVACY_POLICY = "policy"
    ERASE = "erase"

    # servers
    SERVER_TABLES = "tables"
    SET_SERVER = "server"
    SET_SERVER_LANGUAGE = "serverlanguage"
    MOVE_TABLE = "move"

    # matchmaking
    QUEUE_STATUS = "queue_status"
    JOIN_QUEUE = "queue_join"
    LEAVE_QUEUE = "queue_leave"
    QUEUE_DECKS = "queue_decks"
    CHOOSE_QUEUE_DECK = "queue_deck"
    CONFIRM_MATCH = "match_confirm"
    DECLINE_MATCH = "match_decline"
    SET_WATCHED = "watch"
    AVOID_LIST = "avoids"
    AVOID = "avoid"
    STOP_AVOIDING = "unavoid"

    # leagues
    CHOOSE_LEAGUE = "league"
    LEAGUE_LIST = "leagues"
    LEAGUE_FORM = "league_form"
    LEAGUE_OPTIONS = "league_options"
    SET_LEAGUE_TERM = "league_term"
    SET_LEAGUE_PERMITS = "league_permits"
    SET_LEAGUE_OPTION = "league_option"
    PUBLISH_LEAGUE = "league_open"
    LEAGUE_TERMS = "league_terms"
    JOIN_LEAGUE = "league_join"
    LEAGUE_DECK = "league_deck"
    LEAVE_LEAGUE = "league_leave"
    START_LEAGUE = "league_start"
    FOLLOW_LEAGUE = "league_follow"
    STANDINGS = "standings"
    TABLE_LEAGUE = "its_league"
    LEAGUE_GAMES = "league_games"
    LEAGUE_CSV = "league_csv"
    MANAGE_LEAGUE = "manage"
    MANAGE_GAME = "manage_game"
    MANAGE_PLAYER = "manage_player"
    RULE_ON_GAME = "league_rule"
    EXTEND_GAMES = "league_extend"
    INVITE_SUBSTITUTE = "league_invite"
    SUBSTITUTE = "league_substitute"
    DECLINE_PLACE = "league_decline"
    UNINVITE = "league_uninvite"
    REMOVE_ENTRANT = "league_remove"
    CANCEL_LEAGUE = "league_cancel"
    MOVE_LEAGUE = "league_move"
    NEXT_SEASON = "league_season"

    # decks, whose cog answers this form by itself
    IMPORT_DECK = "deck"

    # any of them
    CHOOSE_TABLE = "table"


class Route(NamedTuple):
    """An action's handler, and where its answer goes. `Reply.to` explains the three flags."""

    handler: Handler
    answered_in_channel: bool
    leads_away: bool
    is_lookup: bool


ROUTES: dict[Action, Route] = {}


def handles(
    action: Action, answered_in_channel: bool = False, leads_away: bool = False, is_lookup: bool = False
) -> Callable[[H], H]:
    """Make a function an action's handler.

    It gets the reply, the id's arguments, and then what was selected or typed. Those arrive as text, and
    are turned into what its annotations ask for.
    """

    def register(handler: H) -> H:
        assert action not in ROUTES, f"{action} has a handler already"
        typed = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)
        ROUTES[action] = Route(typed, answered_in_channel, leads_away, is_lookup)
        return handler

    return register
