"""Who plays whom in a league, and in which seat. The same arguments always give the same schedule.

rustworkx is imported by the functions that use it, so that the bot starts without it.
"""

from bot.competitions.leagues.schedules.knockout import advancing, bracket, knockout_length, knockout_round
from bot.competitions.leagues.schedules.round_robins import round_robin, round_robin_length
from bot.competitions.leagues.schedules.rounds import MOST_ROUNDS, Round, TableSize, table_sizes
from bot.competitions.leagues.schedules.swiss import swiss_length, swiss_round

__all__ = [
    "MOST_ROUNDS",
    "Round",
    "TableSize",
    "advancing",
    "bracket",
    "knockout_length",
    "knockout_round",
    "round_robin",
    "round_robin_length",
    "swiss_length",
    "swiss_round",
    "table_sizes",
]
