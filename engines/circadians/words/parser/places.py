"""Typed places for the die that is up."""

from collections.abc import Collection
from itertools import takewhile

from engines.circadians.components.goods import KINDS
from engines.circadians.components.parts import PLACES
from engines.circadians.rules import launches
from engines.circadians.words.amounts import goods
from engines.circadians.words.names import direction, place_name
from engines.circadians.words.parser.tokens import names, plain, text_of, tied
from engines.circadians.words.prompter import CircadiansPrompter
from engines.core import IllegalMove, Move
from engines.core.i18n import ENGLISH, _, speaking
from engines.core.notation.matching import matching, only
from engines.core.words.phrases import any_of, clip, noted, quoted, sentences

BY_VALUE = ("control", "mining")  # where the value decides what happens, a die is adjusted only when asked


def launch(ask: CircadiansPrompter, text: str) -> Move:
    """The launch that a typed place and choice stand for, or the way to the cantina."""
    words, rolled = _after_the_dice(ask, tied(text)), launches.pad(ask.board).rolled[0]
    if words[:1] == ["cantina"]:
        if words[1:] not in ([], [str(rolled)]):
            raise IllegalMove(
                _(
                    "Type “skip” to send your {die} to the cantina, or “stop” to send all your dice.",
                    die=rolled,
                )
            )
        return _cantina(ask)
    place = next((place for place in PLACES if set(_place_names(ask, place)) & set(words[:1])), "?")
    there = [move for move in ask.launches if move.subject == place]
    if not there:
        return Move("send", (place, "?"))
    rest = [word for word in words if word not in _place_names(ask, place)]
    meant = _matching(ask, words, there)
    usual = [move for move in meant if "as" not in move.args]
    if usual or (place in BY_VALUE and set(rest) <= set(KINDS)):
        meant = usual
    # A number alone, where the notation has none, could be an amount or the die's value.
    number = int(rest[0]) if len(rest) == 1 and rest[0].isdecimal() else 0
    could_be_value = number == rolled or (number and meant and place in BY_VALUE)
    is_closed_choice = not meant and number in _amounts(ask, place)
    if could_be_value and not is_closed_choice and not any(number in _choice(move) for move in there):
        # The Market lists only the highest value, which allows all that the die's own does.
        as_value = there if place == "market" else _matching(ask, [f"as{number}"], there)
        meant = list(dict.fromkeys(meant + as_value))
    if meant:
        return only(meant, there[0], ask.label)
    if set(words[1:]) & set(PLACES):
        raise IllegalMove(_("A die goes to one place. Put “;” between the moves of two dice."))
    raise _misfit(ask, rest, there, rolled)


def _amounts(ask: CircadiansPrompter, place: str) -> Collection[str | int]:
    """The numbers that name a choice at the place, whether or not it is open to this die."""
    if place == "negotiation":
        return [space.vp for space in ask.parts.spaces[ask.board.size].values()]
    return ask.parts.option_words.get(place, ())


def _misfit(ask: CircadiansPrompter, words: list[str], there: list[Move], rolled: int) -> IllegalMove:
    """The refusal of words that fit no launch to a place: what is wrong, and what the die can do there."""
    known = {word for move in there for word in _names(ask, move)}
    strays = [word for word in words if word not in known]
    ways = _("It can do {moves}.", moves=any_of(noted(quoted(move), [ask.label(move)]) for move in there[:4]))
    effect = ask.effect_of(there[0])
    if strays and effect and effect.op in ("take_farm", "take_upgrade"):
        for tile in ask.parts.tiles.values():
            if set(plain(tile.name)) <= set(strays):
                reason = _(
                    "Send your die first, and then choose the tile, as in “{example}”.",
                    example=f"take {tile.name}",
                )
                return IllegalMove(sentences(reason, ways))
    known.update(_game_words(ask))
    if unknown := next((word for word in strays if word.isalpha() and word not in known), ""):
        reason = _("“{word}” is no choice for your die there.", word=clip(unknown, 40))
        return IllegalMove(sentences(reason, ways), word=unknown)
    return IllegalMove(sentences(_("Your {die} cannot do that there.", die=rolled), ways))


def _game_words(ask: CircadiansPrompter) -> list[str]:
    """The words for the game's things, which are not misspelt even where they do not fit."""
    with speaking(ENGLISH):
        directions = [direction(ask.parts, value) for value in range(1, 7)]
    cards = (card.name for card in ask.parts.cards.values())
    return plain(" ".join([*KINDS, *cards, *ask.board.clans, *directions]))


def skipped(ask: CircadiansPrompter, typed: Move) -> Move:
    """The move for `skip all`, or for `pass`, which with several dice waiting could mean one or all."""
    words = plain(text_of(typed))
    if words in (["all"], ["all", "die"], ["pass", "all"]):
        return launches.STOP
    if words != ["pass"]:
        return typed
    if launches.SKIP in ask.moves and not launches.has_pair(ask.board):
        return _cantina(ask)
    return only(ask.of("skip", "stop", "decline"), launches.SKIP, ask.label)


def _after_the_dice(ask: CircadiansPrompter, words: list[str]) -> list[str]:
    """The words without any dice that lead them: a number names the die, and two name a pair."""
    words = words[1:] if words[:1] == ["a"] else words
    dice = tuple(map(int, takewhile(str.isdecimal, words)))
    words, rolled = words[len(dice) :], launches.pad(ask.board).rolled
    if len(dice) > 1:
        is_pair = launches.has_pair(ask.board) and dice == launches.pad(ask.board, 2).rolled
        if not is_pair or words[:1] != ["laboratory"]:
            raise IllegalMove(
                _("Your {die} goes first, and alone unless it pairs for the Laboratory.", die=rolled[0])
            )
    elif dice and dice != rolled:
        raise IllegalMove(
            _("Your {die} goes first. To adjust it, put “as” and the value at the end.", die=rolled[0])
        )
    return words


def _cantina(ask: CircadiansPrompter) -> Move:
    """The move to the cantina. Like the button of that name, it spares the last die a needless fee."""
    is_last = not launches.has_pair(ask.board)
    return launches.STOP if is_last and launches.pad(ask.board).fee else launches.SKIP


def _matching(ask: CircadiansPrompter, words: list[str], moves: list[Move]) -> list[Move]:
    values = [word for word in words if word.startswith("as") and word[2:].isdecimal()]
    # Before a name, "a" could be row A or the article.
    unclear = "a" in [word for word in words if word not in values][:-1]
    return [] if len(values) > 1 or unclear else matching(words, moves, lambda move: _names(ask, move))


def _choice(move: Move) -> tuple[str | int, ...]:
    """A launch's arguments, without any adjusted value."""
    return move.args[:-2] if "as" in move.args else move.args


def _place_names(ask: CircadiansPrompter, place: str) -> list[str]:
    with speaking(ENGLISH):
        return [place, *plain(place_name(ask.parts, place))]


@speaking(ENGLISH)
def _names(ask: CircadiansPrompter, move: Move) -> list[str]:
    """The words that a launch goes by."""
    parts, launch = ask.parts, ask.launches[move]
    place, effect, values = launch.place, ask.effect_of(move), [launch.value]
    texts: list[object] = [*_choice(move), place_name(parts, place)]
    # These figures count only with their nouns, since a number alone is what the move gains.
    figures = [goods(launch.price)] if any(launch.price) else []
    if place == "negotiation":
        space = parts.spaces[ask.board.size][launch.spot]
        clan = parts.clans[ask.board.clans[space.track]]
        texts += [f"{space.track} track", f"{space.vp} points", clan.name, "board", "space"]
    elif place == "depository":
        texts += [parts.items[launch.item].name, f"row {launch.spot}"]
    elif place == "market":
        figures.append(f"up to {launch.value} trades")
    elif effect and effect.op == "move":
        texts.append(direction(parts, launch.value))
    elif place != "hq":
        # Only one of the values that come to the same is listed.
        values += [
            value
            for value in launch.pad.perks.values(place, launch.pad.rolled[0])
            if str(launches.free_space(ask.board, place, value)) == launch.spot
            and value in parts.sites[place].options[launch.option].values
        ]
    if effect and effect.op == "gain":
        texts.append(goods(ask.launch_deal(move).gain))
    return names(*texts, *tied(" ".join(figures)), *(f"as{value}" for value in values))
