"""Typed cards, tiles, slots and directions."""

from engines.circadians.components.parts import UPGRADE
from engines.circadians.rules import draft, harvest
from engines.circadians.words.descriptions import effect_text
from engines.circadians.words.names import direction
from engines.circadians.words.parser.tokens import names, text_of, tied
from engines.circadians.words.prompter import CircadiansPrompter
from engines.core import IllegalMove, Move
from engines.core.i18n import ENGLISH, _, ngettext, speaking
from engines.core.notation.matching import matching, only


def answers(ask: CircadiansPrompter, typed: Move) -> list[Move]:
    """The cards, tile, slot or direction that were typed."""
    words, moves = tied(text_of(typed)), ask.of(typed.verb)
    if typed.verb in ("keep", "discard") and (several := _items(ask, moves, words)):
        # Found out later, the first of them might already stand.
        if len(several) > (due := _due(ask)):
            raise IllegalMove(
                ngettext(
                    "You named {named} items, but only {count} item can be chosen.",
                    "You named {named} items, but only {count} items can be chosen.",
                    due,
                    named=len(several),
                )
            )
        return several
    # A number alone could be a slot's or an amount.
    unclear = typed.verb in ("advance", "suffer") and "".join(words).isdecimal() and len(moves) > 1
    with speaking(ENGLISH):
        meant = moves if unclear else matching(words, moves, lambda move: _names(ask, move))
    return [only(meant, typed, ask.label)]


def _items(ask: CircadiansPrompter, moves: list[Move], words: list[str]) -> list[Move]:
    """The items that several whole names or ids in a row stand for."""
    texts = ((text, move) for move in moves for text in (move.subject, ask.parts.items[move.subject].name))
    known = [(name, move) for text, move in texts if (name := tied(text))]
    known.sort(key=lambda each: -len(each[0]))  # one name may start another
    found: list[Move] = []
    while words:
        fits = [(name, move) for name, move in known if words[: len(name)] == name]
        if not fits:
            return []
        name, move = next((each for each in fits if each[1] not in found), fits[0])
        if move in found:
            raise IllegalMove(_("You named {item} twice.", item=ask.label(move)))
        found.append(move)
        words = words[len(name) :]
    return found


def _due(ask: CircadiansPrompter) -> int:
    """How many items the player must choose."""
    board, screen = ask.board, ask.view.screen
    if board.tasks and (effect := board.tasks[0].effect).op == "lose":
        return effect.what.card
    return draft.picks_due(board, screen) if board.phase == "draft" else harvest.excess(board, screen)


def _names(ask: CircadiansPrompter, move: Move) -> list[str]:
    """The words that a move goes by."""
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
