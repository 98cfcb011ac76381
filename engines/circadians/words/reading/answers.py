"""Typed cards, tiles, slots and directions."""

from engines.circadians.components.parts import UPGRADE
from engines.circadians.rules import draft, harvest
from engines.circadians.words.prompter import CircadiansPrompter
from engines.circadians.words.reading.tokens import names, text_of, tied
from engines.circadians.words.things import direction, effect_text
from engines.core import IllegalMove, Move
from engines.core.notation.matching import matching, only
from engines.core.words.phrases import count


def answers(ask: CircadiansPrompter, typed: Move) -> list[Move]:
    words, moves = tied(text_of(typed)), ask.of(typed.verb)
    if typed.verb in ("keep", "discard") and (several := _items(ask, moves, words)):
        # Found out later, the first of them might already stand.
        if len(several) > (due := _due(ask)):
            raise IllegalMove(f"You named {len(several)} items, but only {count(due, 'item')} can be chosen.")
        return several
    # A number alone could be a slot's or an amount.
    unclear = typed.verb in ("advance", "suffer") and "".join(words).isdecimal() and len(moves) > 1
    meant = moves if unclear else matching(words, moves, lambda move: _names(ask, move))
    return [only(meant, typed, ask.label)]


def _items(ask: CircadiansPrompter, moves: list[Move], words: list[str]) -> list[Move]:
    """Several whole names or ids in a row."""
    known = [(name, move) for move in moves for name in (tied(move.subject), tied(ask.label(move))) if name]
    known.sort(key=lambda each: -len(each[0]))  # one name may start another
    found: list[Move] = []
    while words:
        fits = [(name, move) for name, move in known if words[: len(name)] == name]
        if not fits:
            return []
        name, move = next((each for each in fits if each[1] not in found), fits[0])
        if move in found:
            raise IllegalMove(f"You named {ask.label(move)} twice.")
        found.append(move)
        words = words[len(name) :]
    return found


def _due(ask: CircadiansPrompter) -> int:
    board, screen = ask.board, ask.view.screen
    if board.tasks and (effect := board.tasks[0].effect).op == "lose":
        return effect.what.card
    return draft.picks_due(board, screen) if board.phase == "draft" else harvest.excess(board, screen)


def _names(ask: CircadiansPrompter, move: Move) -> list[str]:
    parts, name = ask.parts, move.subject
    if move.verb == "step":
        way = direction(parts, int(name))
        return names(name, way, "".join(word[0] for word in way.split("-")))
    if move.verb in ("advance", "suffer"):
        effect = parts.incidents[name].effect
        return names(name, effect_text(parts, effect), "tile" if effect.op.endswith(UPGRADE) else "")
    if name in parts.tiles:
        return names(*move.args, parts.tiles[name].name, "tile", *tied(_whereabouts(ask, move)))
    return names(name, parts.cards[name].name if name in parts.cards else "")


def _whereabouts(ask: CircadiansPrompter, move: Move) -> str:
    """A tile's stack and garage, which tell it from another of its name."""
    tile, fitted = move.subject, ask.view.base.upgrades
    places = [f"stack {tiles.index(tile) + 1}" for tiles in ask.board.offer.values() if tile in tiles]
    garages = [fitted.index(tile) + 1] if tile in fitted else move.args[1:]
    return " ".join([*places, *(f"garage {garage}" for garage in garages)])
