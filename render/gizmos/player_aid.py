"""Gizmos on three sheets: a turn, the cards, and a player's mat."""

from engines.core.words.phrases import capital, count
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.components.parts import GizmosParts
from render.common import Canvas, Rect, pieces, sheets, theme
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.pieces import sign
from render.common.player_aid import Aid, Entry, Leaf, Part, Step
from render.common.rows import fitted, tag
from render.common.theme import ICON, READABLE
from render.gizmos import art, palette
from render.gizmos.palette import ICONS, INSIDE, RACKS, marble
from render.gizmos.powers import draw_symbol, effect_symbols, level_tag, trigger_symbols
from render.gizmos.sheets import cards, racks
from render.gizmos.status import Status

PATCH = 144  # the width of the card behind a power
TRIGGERS = {
    "build_from_archive": (
        "If you build",
        "a filed card",
        "with an archive before the arrow, a card that you filed.",
    ),
    "build_level": ("If you build", "that level", "with a level before the arrow, a card of that level."),
}
EFFECTS = {
    "draw": ("Draw", "at random", "take a random marble. It triggers nothing."),
    "pick": ("Pick", "from the row", "take a marble of your choice from the row."),
    "vp": ("Tokens", "gain points", "gain the points shown."),
    "free_build": ("Free Build", "of that level", "a card of the level shown, without paying."),
    "convert": ("Convert", "its colour", "when paying, count a marble as any colour."),
    "double": ("Double", "pays as two", "when paying, count one marble as two."),
    "limits": ("Limits", "one is raised", "a larger ring, archive or Research."),
    "discount": ("Discount", "pay 1 less", "pay 1 less for cards of the kind shown."),
    "forbid": ("Forbid", "never again", "you can never take that action again."),
    "end_score": ("End bonus", "scores last", "1 point a marble, or 1 a token. “Now” is its worth so far."),
}
LOOKS = {
    "red": "a flame",
    "yellow": "a bolt",
    "blue": "an atom",
    "black": "a battery",
    "multi": "an asterisk",
}


def player_aid(parts: GizmosParts) -> Aid:
    deck = [card for card in parts.cards.values() if card.level]
    sample = _like(deck, "pick", "draw")
    return aid.assemble(art.wide_bench(), [_turn(parts, deck), _cards(deck, sample), _mat(sample)])


def _like(deck: list[GizmosCard], kind: str, effect: str) -> GizmosCard:
    """The nearest that the deck has."""
    return max(deck, key=lambda card: (card.type == kind, card.effect.op == effect, card.colour == "blue"))


def _turn(parts: GizmosParts, deck: list[GizmosCard]) -> Leaf:
    end = parts.end
    ending: list[Canvas | str] = [
        "Ends at",
        sign("cog", 48, theme.INK),
        f"{count(end.gizmos, 'gizmo')}, or {end.level_3} of",
    ]
    return Leaf(
        "On your turn, take one action",
        [
            aid.banner("Gizmos", "One action a turn", art.heading()),
            aid.steps(_actions(parts, deck), 372, numbered=False),
            _chain(_like(deck, "build", "pick"), _like(deck, "pick", "draw")),
            aid.goal(["Most", pieces.points(56, ""), "wins"], [*ending, level_tag(3, 48, READABLE)]),
        ],
        "After your action, use the gizmos that it triggered, in any order. Each works once a turn. "
        "Build gizmos and score the most points. The game ends with the round in which someone has "
        f"{count(end.gizmos, 'gizmo')}, or {end.level_3} of level III.",
    )


def _actions(parts: GizmosParts, deck: list[GizmosCard]) -> list[Step]:
    limits = parts.dashboard
    cheap = min(deck, key=lambda each: (each.cost, each.type != "pick", each.colour != "red"))
    price = Canvas.row([marble(cheap.colour, 52), sign("arrow-down-thick", ICON, theme.GOLD)], 4)
    backs = [_back(level) for level in palette.BACKS]
    return [
        Step(
            tag(Canvas.row([marble(colour, 68) for colour in COLOURS[:3]], 4), INSIDE, 92),
            "Pick",
            f"Take a marble\nRing holds {limits.storage}",
            f"Take a marble from the row into your ring, which holds {limits.storage}.",
            palette.PICK,
            ICONS["pick"],
        ),
        Step(
            Canvas.column([price, cards.face(cheap, 256, 120)], 6),
            "Build",
            "Pay marbles\nfor a card",
            "Pay for a card on display or in your archive. It is now your gizmo.",
            RACKS["build"],
            ICONS["build"],
        ),
        Step(
            _filed(_like(deck, "converter", "double")),
            "File",
            f"Reserve a card\nArchive holds {limits.archive}",
            f"Reserve a card on display in your archive, which holds {limits.archive}.",
            RACKS["file"],
            ICONS["file"],
        ),
        Step(
            Canvas.row(backs, 8),
            "Research",
            f"See the top {limits.research}\nBuild or file 1",
            f"See a deck's top {count(limits.research, 'card')} in private. You may build or file one.",
            palette.DRAW,
            ICONS["research"],
        ),
    ]


def _filed(card: GizmosCard) -> Canvas:
    """Half way into the archive."""
    piece = Canvas(256, 160)
    piece.place(cards.face(card, 240, 120).cut(Rect(0, 0, 240, 66)), 8, 0)
    front = Rect(0, 62, 256, 98)
    piece.box(front, RACKS["file"], 12)
    piece.icon(front.centre, ICONS["file"], 72, theme.TEXT)
    return piece


def _back(level: int) -> Canvas:
    piece = Canvas(76, 116)
    piece.box(piece.bounds, palette.BACKS[level], 12)
    piece.place_at(level_tag(level, 56, READABLE), (38, 34))
    piece.icon((38, 84), ICONS["research"], 48, theme.TEXT)
    return piece


def _chain(first: GizmosCard, second: GizmosCard) -> Part:
    built = [marble(colour, 64) for colour in first.trigger.colours[:1]] if first.trigger else []
    entries = [
        Entry(Canvas.row([sign(ICONS["build"], 64), *built], 8), "Your action"),
        Entry(_racked(first), "triggers a gizmo,"),
        Entry(_racked(second), "which triggers the next"),
    ]
    return aid.strip(entries, 176, chained=True)


def _racked(card: GizmosCard, status: Status = "idle") -> Canvas:
    thing = racks.RackItem(card, cards.chip(card, status, False, None), status == "ready")
    rack = racks.Rack(RACKS[card.type], sign(ICONS[card.type], 48), (thing,))
    piece = Canvas(rack.width, racks.HEIGHT)
    racks.draw(piece, piece.bounds, racks.RackLines([[rack]], 0))
    return piece


def _cards(deck: list[GizmosCard], card: GizmosCard) -> Leaf:
    width, height = 380, 190
    anatomy = aid.sample(
        cards.face(card, width, height),
        [
            Callout((-4, 42), "Cost", "in that colour", "how many marbles, of the card's colour."),
            Callout(
                (28, 138), "Trigger", "when you do this", "before the arrow, the action that sets it off."
            ),
        ],
        [
            Callout(
                (width + 4, 42), "Points", "once it is built", "in the star. They count once it is built."
            ),
            Callout((width - 28, 138), "Effect", "you get this", "after the arrow, what it then gives you."),
        ],
        250,
    )
    return Leaf(
        "A card and its powers",
        [anatomy, aid.key(_powers(deck), 3, 120)],
        "Buttons name a card by the number in its middle. One gizmo's Pick, File or Build can trigger "
        "the next, but a Draw triggers nothing.",
    )


def _powers(deck: list[GizmosCard]) -> list[Entry]:
    """Each kind, as the plainest card that has it shows it."""
    effects = {card.effect.op: card for card in sorted(deck, key=_intricacy, reverse=True)}
    triggers = {card.trigger.on: card.trigger for card in reversed(deck) if card.trigger}
    found = [(_largest(effects[op]), words) for op, words in EFFECTS.items() if op in effects]
    found += [
        (trigger_symbols(triggers[on], ICON, True, READABLE), words)
        for on, words in TRIGGERS.items()
        if on in triggers
    ]
    return [Entry(_on_card(symbols), *words) for symbols, words in found]


def _intricacy(card: GizmosCard) -> tuple[bool, int]:
    """A converter of any colour has the same marble on both sides, which would teach nothing."""
    return card.effect.op == "convert" and card.effect.source == "any", _breadth(card, ICON)


def _breadth(card: GizmosCard, size: int) -> int:
    return sum(symbol.bounds.width for symbol in effect_symbols(card, size, None, READABLE))


def _largest(card: GizmosCard) -> list[Canvas]:
    size = next((size for size in (64, 56, 50) if _breadth(card, size) <= PATCH - 12), ICON)
    return effect_symbols(card, size, None, READABLE)


def _on_card(symbols: list[Canvas]) -> Canvas:
    """Their dark ink needs a card's face behind it."""
    piece = Canvas(PATCH, 88)
    piece.box(piece.bounds, palette.face(1), 10)
    piece.place_at(fitted(symbols, PATCH - 2, 0, READABLE), piece.bounds.centre)
    return piece


def _mat(card: GizmosCard) -> Leaf:
    names = {colour: capital(colour) for colour in COLOURS} | {"multi": "Any colour"}
    marbles = [Entry(marble(colour, 76), name, meaning=LOOKS[colour]) for colour, name in names.items()]
    kinds = {
        "upgrade": ("Upgrades", "", "gizmos that are always at work."),
        "converter": ("Converters", "", "gizmos that help you to pay."),
        "file": ("On File", "", ""),
        "pick": ("On Pick", "", ""),
        "build": ("On Build", "", ""),
    }
    shelves = [Entry(tag(sign(ICONS[kind], 60), RACKS[kind], 76), *words) for kind, words in kinds.items()]
    chips = {status: cards.chip(card, status, False, None) for status in ("ready", "stuck", "used")}
    states = [
        Entry(_rimmed(chips["ready"]), "Ready, or affordable", meaning="a gizmo or card with a green rim."),
        Entry(chips["stuck"], "Not possible now", meaning="a gizmo with an hourglass."),
        Entry(chips["used"], "Used this turn", meaning="a gizmo with a tick."),
    ]
    spent = Canvas(56, 56)
    spent.disc(spent.bounds.centre, 44, theme.FRESH, 6)
    marks = [
        Entry(sign("cog", 60, theme.MUTED), "Gizmos", "built so far"),
        Entry(level_tag(3, 60, READABLE), "Level III", "gizmos built"),
        Entry(sign("flag", 60, theme.MUTED), "Flag", "first player"),
        Entry(draw_symbol(60), "Hopper", "marbles to draw"),
        Entry(sheets.change(2), "Cyan", "just changed"),
        Entry(spent, "Empty socket", "marble spent"),
    ]
    return Leaf(
        "Marbles, racks and marks",
        [aid.strip(marbles, 160), aid.strip(shelves, 160), aid.strip(states, 160), aid.key(marks, 3, 116)],
        "Your gizmos lie on racks, whose signs say when they work. Those on File, Pick and Build are "
        "triggered by that action.",
    )


def _rimmed(chip: Canvas) -> Canvas:
    piece = Canvas(chip.bounds.width + 2 * racks.PADDING, racks.HEIGHT)
    piece.box(piece.bounds, theme.GOOD, 16)
    piece.place_at(chip, piece.bounds.centre)
    return piece
