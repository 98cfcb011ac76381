"""Typed trades at the Market."""

import re

from engines.circadians.words.parser.tokens import plain, text_of, tied
from engines.circadians.words.prompter import CircadiansPrompter
from engines.core import IllegalMove, Move
from engines.core.i18n import _

AMOUNT = re.compile(r"(\d{1,3})([a-z]+)")


def trades(ask: CircadiansPrompter, typed: Move) -> list[Move]:
    """The trades that were typed. A multiple of the rate repeats one: `trade 6 water for 4 algae`."""
    text = text_of(typed)
    words = plain(text)
    kinds = tuple(word for word in words if not word.isdecimal())
    backwards = typed.subject in ("for", "to", "into")  # "for algae with water"
    move = Move("trade", kinds[::-1] if backwards else kinds)
    if len(kinds) == 2 and not backwards and "with" in typed.args[1:]:
        raise IllegalMove(_("Say what you give, then “for”, then what you get: “trade water for algae”."))
    if move not in ask.parts.trade_moves:
        return [typed]
    trade = ask.parts.trades[ask.parts.trade_moves.index(move)]
    rate = dict(zip(trade.words, filter(None, (*trade.pay, *trade.get)), strict=True))
    amounts = [found.groups() for word in tied(text) if (found := AMOUNT.fullmatch(word))]
    if len(amounts) != sum(map(str.isdecimal, words)):
        raise IllegalMove(_("Put each amount just before its resource: “trade 6 water for 4 algae”."))
    times = {int(amount) / rate[kind] for amount, kind in amounts} or {1.0}
    if len(times) > 1 or min(times) % 1 or not min(times):
        raise IllegalMove(_("The rate is {rate}, so name a multiple of that.", rate=ask.label(move)))
    return [move] * int(min(times))
