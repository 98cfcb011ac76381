"""Reading a typed move: what people may type in place of its notation."""

import re
from collections import Counter
from collections.abc import Sequence

from engines.core import IllegalMove, Move
from engines.core.i18n import ENGLISH, N_, _, ngettext, speaking
from engines.core.notation.matching import matching, only
from engines.core.words.phrases import clip, quoted, sentences
from engines.metazoo.components.abilities import AddAura, CountedOperation
from engines.metazoo.components.cards import MetaZooCard, key, walk
from engines.metazoo.planning.terms import ModeDeal, SourceDeal
from engines.metazoo.rules import actions
from engines.metazoo.rules.legal_moves import WRAP_REST
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.names import card_name
from engines.metazoo.words.prompter import MetaZooPrompter
from engines.metazoo.words.typed_amounts import TypedAmount, payment, without_amounts
from engines.metazoo.words.typed_words import (
    MINE,
    OF_CARDS,
    OF_UNITS,
    THEIRS,
    name_words,
    named_in_full,
    telling_words,
    tidy,
)

LOSSES = ("destruction", "sacrifice", "destroy", "shatter")
# A number that the word before it says is something else than usual.
LABELLED = {
    "soar": r"\b(?:from|in(?=.* to ))(?: lane)? (\d{1,4})\b",
    "use": r"\bability (\d{1,4})\b",
    "choose": r"\blane (\d{1,4})\b",
}
# What would read as another move once its signs and small words were left out.
MISLEADING = (
    (r"\w+ (?:.* )?-\d.*", N_("No number in a move is negative.")),
    (
        r"wrap \D*(?:1 ?- ?[34]|2 ?- ?4|[34] ?- ?1|4 ?- ?2)",
        N_("Name each lane, in order, such as “wrap 1 2 3”."),
    ),
)
SPAN = re.compile(r"\b([1-4]) (?:to|through) (?:lane )?([1-4])\b")


def read(view: MetaZooView, moves: Sequence[Move], typed: Move) -> list[Move]:
    """The legal moves that a typed one stands for, or else a move for the rules to refuse."""
    if typed in moves or not moves:
        return [typed]
    prompter = MetaZooPrompter(view, moves)
    if typed.verb == "target" and typed.args[:1] == ("lose",):
        return [_loss(prompter, Move("target", typed.args[1:]))]
    if typed.verb == "mulligan" and prompter.ask.kind == "mulligan" and not prompter.of("mulligan"):
        raise IllegalMove(
            ngettext(
                "You may swap no more than {count} card. Choose fewer, or keep the rest.",
                "You may swap no more than {count} cards. Choose fewer, or keep the rest.",
                view.table.parts.figures.mulligan,
            )
        )
    for pattern, reason in MISLEADING:
        if re.fullmatch(pattern, str(typed)):
            raise IllegalMove(reason())
    if typed.verb == "choose" and (amount := re.fullmatch(r"choose (\d+) aura", str(typed))):
        meant = [move for move in prompter.of("choose") if _gives_aura(prompter, move, int(amount[1]))]
        return [only(meant, typed, prompter.label)]
    amounts: list[TypedAmount] = []
    if typed.verb not in ("pay", "choose") and (prompter.of(typed.verb) or prompter.ask.kind == "turn"):
        typed, amounts = without_amounts(prompter, typed)
    if typed.verb == "enhance" and prompter.of("enhance"):
        return [_enhance(prompter, typed, amounts)]
    if amounts and typed.verb not in ("play", "use") and prompter.of(typed.verb):
        raise IllegalMove(
            _("{verb} takes no amount. For a lane, say “lane” and its number.", verb=quoted(typed.verb))
        )
    if re.fullmatch(r"wrap (?:up )?(?:the )?(?:rest|round|all)(?: for me)?", str(typed)):
        return [WRAP_REST]
    if typed.verb == "wrap" and (lanes := _lanes(prompter, typed)).isdecimal():
        return [Move("wrap", (int(lane),)) for lane in lanes]
    move = (
        _play(prompter, typed)
        if typed.verb == "play" and prompter.ask.kind == "turn"
        else _answer(prompter, typed)
    )
    return [move, *payment(prompter, move, amounts)] if amounts and move in moves else [move]


def _gives_aura(prompter: MetaZooPrompter, move: Move, amount: int) -> bool:
    """Whether the option of a `choose` gains or untaps that much aura."""
    if not isinstance(deal := prompter.deal(move), ModeDeal):
        return False
    return any(
        isinstance(part, AddAura | CountedOperation) and part.op != "discover" and part.n == amount
        for part in walk(prompter.cards[deal.card].modes[deal.mode])
    )


def _lanes(prompter: MetaZooPrompter, typed: Move) -> str:
    """The digits of the lanes that a wrap names. A span such as “1 to 4” takes in the open lanes between."""

    def spanned(found: re.Match[str]) -> str:
        first, last = int(found[1]), int(found[2])
        between = range(first, last, 1 if first < last else -1)[1:]
        return " ".join(map(str, [first, *(n for n in between if n - 1 in prompter.table.open_lanes), last]))

    return "".join(telling_words(prompter, "wrap", SPAN.sub(spanned, " ".join(map(str, typed.args)))))


def _enhance(prompter: MetaZooPrompter, typed: Move, amounts: list[TypedAmount]) -> Move:
    if amounts and [amount.n for amount in amounts] != [1]:
        raise IllegalMove(_("An action puts one aura in a lane. Name the lane, such as “enhance lane 2”."))
    words = telling_words(prompter, "enhance", *typed.args, *(amount.aura for amount in amounts))
    # The rules are given the tidy words, so that they refuse the lane or the type that was meant.
    return _answer(prompter, Move.parse(" ".join(["enhance", *sorted(words, key=str.isalpha)])))


def _answer(prompter: MetaZooPrompter, typed: Move) -> Move:
    """The one move that goes by the typed words."""
    verb, text, number = typed.verb, " ".join(map(str, typed.args)), None
    if verb == "choose" and not prompter.of(verb):
        verb = _chosen_by(prompter, telling_words(prompter, verb, text)) or verb
    if verb in LABELLED and (found := re.search(LABELLED[verb], text)):
        text, number = text.replace(found[0], "", 1), int(found[1])
    words = telling_words(prompter, verb, text)

    def fitting(moves: Sequence[Move]) -> list[Move]:
        moves = [
            move
            for move in prompter.distinct(moves)
            if number is None or _is_numbered(prompter, move, number)
        ]
        return matching(words, moves, lambda move: _names(prompter, move, words))

    meant = fitting(prompter.of(verb))
    if verb == "use" and not meant and prompter.ask.kind == "turn":
        meant = fitting(list(prompter.abilities))[:1]  # for the rules to say what stands in its way
    if not meant and verb in (*OF_UNITS, *OF_CARDS) and prompter.of(verb):
        _check_words(prompter, words)
    if verb == "enhance" and len(words) == 1:  # primary aura, since no type is named
        meant = [move for move in meant if move.args[1] == prompter.view.side.aura[0]] or meant
    return only(_by_whole_name(prompter, words, meant), typed, prompter.label)


def _check_words(prompter: MetaZooPrompter, words: list[str]) -> None:
    """Refuse a word that means nothing, or the rules would blame the card beside it."""
    known = {word for card in prompter.cards.values() for word in name_words(card.name)}
    strays = [
        word
        for word in words
        if not (word.isdecimal() or word in known or word in (*MINE, *THEIRS, "caster"))
    ]
    if strays and known.intersection(words):
        reason = _(
            "I cannot read {word}. Name one card, and a lane by its number.",
            word=quoted(clip(strays[0], 40)),
        )
        raise IllegalMove(reason, word=strays[0])


def _chosen_by(prompter: MetaZooPrompter, words: list[str]) -> str:
    """The verb that "choose" stands for. A number alone could be a lane, or a place in the list."""
    verb = prompter.moves[0].verb
    named = verb in ("target", *OF_CARDS) and not all(map(str.isdecimal, words))
    return verb if prompter.ask.kind != "turn" and (named or verb == "lane") else ""


def _loss(prompter: MetaZooPrompter, typed: Move) -> Move:
    """The move for “lose” or “sacrifice”, which must give up a unit of the player's own."""
    move = typed if typed in prompter.moves else _answer(prompter, typed)
    unit = prompter.unit_of(move) if move in prompter.moves else None
    if unit and (unit.owner != prompter.seat or prompter.ask.kind not in LOSSES):
        raise IllegalMove(
            _("This choice does not give up a unit of yours. To make it, say “target” instead.")
        )
    return move


def _by_whole_name(prompter: MetaZooPrompter, words: list[str], meant: list[Move]) -> list[Move]:
    """The moves whose card was named in full. One card's whole name never stands for a longer one."""
    cards = {move: card for move in meant if (card := _card_of(prompter, move))}
    name = Counter(word for word in words if not word.isdecimal() and word not in (*MINE, *THEIRS))
    named = (
        [card for card in named_in_full(prompter, words) if name <= Counter(tidy(card.name))] if cards else []
    )
    if not named:
        return meant
    if exact := [move for move, card in cards.items() if card in named]:
        return exact
    other = next(iter(cards.values()))
    raise IllegalMove(
        _(
            "{card} is not one of the choices. For {other}, give its whole name.",
            card=card_name(named[0]),
            other=card_name(other),
        )
    )


def _card_of(prompter: MetaZooPrompter, move: Move) -> MetaZooCard | None:
    if move.verb == "use":
        return prompter.cards[prompter.abilities[move][0].card]
    if unit := prompter.unit_of(move):
        return prompter.cards[unit.card]
    return prompter.cards.get(move.subject) if move.verb in OF_CARDS else None


def _is_numbered(prompter: MetaZooPrompter, move: Move, number: int) -> bool:
    """Whether the move has the number that `LABELLED` finds."""
    if move.verb == "use":
        return move.args[1] == number
    if unit := prompter.unit_of(move):
        return unit.lane + 1 == number
    deal = prompter.deal(move)
    return isinstance(deal, SourceDeal) and deal.lane == number - 1


def _names(prompter: MetaZooPrompter, move: Move, words: list[str]) -> list[str]:
    """The words that a move goes by. A number is a lane, and never a unit's own number or Influence."""
    card, unit = _card_of(prompter, move), prompter.unit_of(move)
    if card and move.verb == "use":
        frame = prompter.abilities[move][0]
        whose = MINE if frame.holder == prompter.seat else THEIRS
        lane = frame.lane + 1 if frame.lane >= 0 else ""
        return tidy(card.name, *whose, lane, "caster" if card.type == "caster" else "")
    if card and unit:
        whose = MINE if unit.owner == prompter.seat else THEIRS
        return tidy(card.name, *whose, move.args[1] if move.verb == "soar" else unit.lane + 1)
    if card:
        return tidy(card.name, *move.args[1:])
    if move.verb != "choose" or all(map(str.isdecimal, words)):
        return tidy(*move.args)
    with speaking(ENGLISH):  # as all that is typed
        label = prompter.label(move)
    # Among words, a number is one of the option's own figures; only at their head may it be its place.
    return tidy(label, move.args[0]) if words[0].isdecimal() else tidy(label)


def _play(prompter: MetaZooPrompter, typed: Move) -> Move:
    """The move that plays the named card. It is sought among all held, so that a refusal can say why."""
    words = telling_words(prompter, "play", *typed.args)
    held = {
        Move("play", (card.id,)): card
        for card in actions.playable(prompter.table, prompter.seat, prompter.view.secrets.hand)
    }
    for cut in 0, 1:
        name, lane = words[: len(words) - cut], words[len(words) - cut :]
        whole = [
            move
            for move, card in held.items()
            if "".join(name) in (key(card.name), key(card.id), "".join(tidy(card.name)))
        ]
        meant = whole or matching(name, held, lambda move: [*tidy(held[move].name), held[move].type])
        if name and meant and all(map(str.isdecimal, lane)):
            move = only(
                whole or _by_whole_name(prompter, name, meant), typed, lambda move: card_name(held[move])
            )
            legal = [each for each in prompter.of("play") if each.args[0] == move.args[0]]
            return legal[0] if len(legal) == 1 and not lane else Move("play", (*move.args, *map(int, lane)))
    known = {word for card in held.values() for word in (*name_words(card.name), card.type)}
    if not known.intersection(words) or any(
        card not in held.values() for card in named_in_full(prompter, words)
    ):
        return typed
    stray = next((word for word in words if word not in known and not word.isdecimal()), "")
    advice = _("Name one card, and then its lane if it needs one. Any other choice comes afterwards.")
    if not stray:
        raise IllegalMove(advice)
    reason = _("I cannot match {word} to a card that you hold, or to a lane.", word=quoted(clip(stray, 40)))
    raise IllegalMove(sentences(reason, advice), word=stray)
