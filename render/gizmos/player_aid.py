"""Gizmos on one page."""

from engines.core.phrases import capital, count
from engines.gizmos.cards import Card
from engines.gizmos.components import GizmosParts
from engines.gizmos.marbles import COLOURS
from render.gizmos import art, cards, palette
from render.gizmos.palette import ICONS, marble
from render.gizmos.powers import effect_symbols, power, trigger_symbols
from render.kit import Canvas, theme
from render.kit.callouts import Callout
from render.kit.pieces import ringed, sign
from render.kit.player_aid import Aid, Entry, Sheet, Step

SYMBOL = 40
TRIGGERS = {
    "build_from_archive": ("From the archive", "when you build a card that you filed."),
    "build_level": ("By level", "when you build a card of the level shown."),
}
EFFECTS = {
    "draw": ("Draw", "take a random marble. It triggers nothing."),
    "pick": ("Pick", "take a marble of your choice from the row."),
    "vp": ("Tokens", "gain the points shown."),
    "free_build": ("Free Build", "a card of the level shown, without paying."),
    "convert": ("Convert", "when paying, count a marble as any colour."),
    "double": ("Double", "when paying, count one marble as two."),
    "limits": ("Limits", "a larger ring, archive or Research."),
    "discount": ("Discount", "pay 1 less for cards of the kind shown."),
    "forbid": ("Forbid", "you can never take that action again."),
    "end_score": ("End bonus", "1 point a marble, or 1 a token. “Now” is its worth so far."),
}
LOOKS = {
    "red": "a flame",
    "yellow": "a bolt",
    "blue": "an atom",
    "black": "a battery",
    "multi": "an asterisk",
}
STATES: dict[cards.Status, tuple[str, str]] = {
    "ready": ("Ready to use", "an arrowhead"),
    "stuck": ("Not possible now", "an hourglass"),
    "used": ("Used", "a tick"),
}


def player_aid(parts: GizmosParts) -> Aid:
    goal = (
        "Build gizmos and score the most points. The game ends with the round in which someone has "
        f"{count(parts.end.gizmos, 'gizmo')}, or {parts.end.level_3} of level III."
    )
    sheet = Sheet("Gizmos", "#0f6a70", theme.GOLD, art.heading(), goal)
    sheet.steps(
        "On your turn, take one action",
        _actions(parts),
        numbered=False,
        note="Then use the gizmos that it triggered, in any order. Each works once a turn.",
    )
    deck = [card for card in parts.cards.values() if card.level]
    sample = max(
        deck, key=lambda card: (card.type == "pick", card.effect.op == "draw", card.colour == "blue")
    )
    _card(sheet, sample)
    names = {colour: capital(colour) for colour in COLOURS} | {"multi": "Any colour"}
    sheet.strip(
        "",
        [
            Entry(marble(colour, 56), name, spoken=f"{name} shows {LOOKS[colour]}.")
            for colour, name in names.items()
        ],
    )
    sheet.legend("Powers", _powers(deck), note="One gizmo's Pick, File or Build can trigger the next.")
    sheet.legend(
        "On the table",
        [
            *(
                Entry(cards.strip(sample, 124, 48, status), name, spoken=f"{name}: a gizmo with {mark}.")
                for status, (name, mark) in STATES.items()
            ),
            Entry(ringed(theme.GOOD), "Green rim", "you can afford it."),
            Entry(ringed(theme.FRESH), "Blue rim", "it has just changed."),
            Entry(sign("flag", 48, theme.MUTED), "Flag", "the first player."),
        ],
        3,
    )
    return sheet.finished()


def _actions(parts: GizmosParts) -> list[Step]:
    limits = parts.dashboard
    actions = {
        "pick": (f"Take a marble from the row into your ring, which holds {limits.storage}.", palette.PICK),
        "build": ("Pay for a card on display or in your archive. It is now your gizmo.", "#b85f14"),
        "file": (f"Reserve a card on display in your archive, which holds {limits.archive}.", "#2568c0"),
        "research": (
            f"See a deck's top {count(limits.research, 'card')} in private. You may build or file one.",
            palette.DRAW,
        ),
    }
    return [Step(sign(ICONS[name], 48), capital(name), *rest) for name, rest in actions.items()]


def _card(sheet: Sheet, card: Card) -> None:
    width, height = 340, 250
    reach = power(card, height // 4, width - 16).bounds.width // 2 + 10
    sheet.sample(
        "A card",
        cards.whole(card, width, height),
        [
            Callout((-2, 38), "Cost", "how many marbles, of the card's colour."),
            Callout((width // 2 - reach, 134), "Trigger", "before the arrow, the action that sets it off."),
        ],
        [
            Callout((width + 4, 38), "Points", "in the star. They count once it is built."),
            Callout((width // 2 + reach, 134), "Effect", "after the arrow, what it then gives you."),
        ],
    )


def _powers(deck: list[Card]) -> list[Entry]:
    """Each kind, as the first card that has it shows it."""
    effects = {card.effect.op: card for card in reversed(deck)}
    triggers = {card.trigger.on: card.trigger for card in reversed(deck) if card.trigger}
    found = [(effect_symbols(effects[op], SYMBOL), words) for op, words in EFFECTS.items() if op in effects]
    found += [
        (trigger_symbols(triggers[on], SYMBOL, True), words)
        for on, words in TRIGGERS.items()
        if on in triggers
    ]
    rows = [Canvas.row(symbols, 2) for symbols, _ in found]
    width = max(row.bounds.width for row in rows) + 16
    return [Entry(_on_card(row, width), *words) for row, (_, words) in zip(rows, found, strict=True)]


def _on_card(symbols: Canvas, width: int) -> Canvas:
    """Their dark ink needs a card's face behind it."""
    piece = Canvas(width, 60)
    piece.box(piece.bounds, palette.face(1), 10)
    piece.place_at(symbols, piece.bounds.centre)
    return piece
