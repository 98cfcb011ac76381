"""The prompts for choosing a turn's action."""

from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import capital, clip
from engines.core.words.prompts import LONGEST_LABEL
from engines.core.words.symbols import beside
from engines.metazoo.rules import actions, paying, refusals
from engines.metazoo.state import Frame
from engines.metazoo.words import marks, playing, wrapping
from engines.metazoo.words.cards import untitled
from engines.metazoo.words.focus import Focus, letters
from engines.metazoo.words.prompter import MetaZooPrompter, pictured, without_hints
from engines.metazoo.words.room import lines_taken
from engines.metazoo.words.wording import wording

BUTTONS = 5
LESSONS = {"card": "play", "use": "ability", "soar": "ability", "abilities": "ability"}


def prompt(ask: MetaZooPrompter, menu: list[str]) -> Prompt:
    if opened := _menu(ask, menu):
        cards = opened.focus.cards if isinstance(opened.focus, Focus) else ()
        lesson = LESSONS.get(menu[0], menu[0])
        if lesson == "play" and ask.cards[cards[0]].type == "strategy":
            lesson = "strategy"
        return opened.teaching(lesson, *ask.names(cards))
    playable = (card.id for card in actions.playable(ask.table, ask.seat, ask.view.secrets.hand))
    return _actions(ask).teaching("action", *ask.names(playable))


def _menu(ask: MetaZooPrompter, menu: list[str]) -> Prompt | None:
    kind, *rest = menu or [""]
    if kind == "card" and (moves := [move for move in ask.of("play") if list(move.args[:1]) == rest[:1]]):
        card = ask.cards[rest[0]]
        frame = Frame(ask.seat, card.id, kind="play")
        question = f"{card.name}: which lane?" if card.needs_lane else f"Play {card.name}?"
        return playing.with_payment(ask, moves, frame, menu[:2], rest[1:], question)
    if kind == "use" and (moves := [move for move in ask.of("use") if list(map(str, move.args)) == rest[:2]]):
        return playing.with_payment(
            ask, moves, ask.abilities[moves[0]][0], menu[:3], rest[2:], f"Use {ask.label(moves[0])}?"
        )
    if kind == "soar" and (moves := [move for move in ask.of("soar") if [move.subject] == rest]):
        return _soaring(ask, moves)
    if kind == "abilities" and ask.of("use", "soar"):
        return _abilities(ask)
    if kind == "enhance" and ask.of(kind):
        return _enhancing(ask)
    if kind == "trade" and ask.of(kind):
        allied = ask.view.side.aura[1]
        trades = Group("", tuple(pictured(choice, allied) for choice in ask.choices(ask.of(kind))))
        detail = "It stays for good. The one swapped goes back to your aura deck."
        return Prompt(f"Trade for {beside(allied, allied)} aura?", (trades,), detail, back="", focus=Focus())
    if kind == "wrap" and len(ask.of(kind)) > 1:
        return wrapping.wrap_up(ask)
    return None


def _actions(ask: MetaZooPrompter) -> Prompt:
    """With no untapped aura, that is reason enough for whatever is missing."""
    side, menus, missing = ask.view.side, [], []
    for label, menu, possible, why in (
        ("Ability", "abilities", ask.of("use", "soar"), "No ability is usable." if ask.abilities else ""),
        ("Enhance", "enhance", ask.of("enhance"), "Enhancing needs a unit's aura symbol."),
        ("Trade", "trade", ask.of("trade"), f"A trade needs {side.aura[0]} aura." if side.aura[1:] else ""),
    ):
        if possible:
            menus.append(Choice(f"{label}…", menu=menu))
        elif why and any(side.ready):
            missing.append(why)
    cards, unplayable = _cards(ask), _unplayable(ask)
    groups = []
    if cards:
        groups.append(_compact(Group.answering("Play a card", cards, BUTTONS, unplayable)))
    elif any(side.ready):
        reason = unplayable or ("Each costs more than you have." if side.hand else "You have none.")
        groups.append(Group("Play a card", missing=reason))
    declarations = [ask.declaring(move) for move in ask.of("declare")]
    if ask.of("wrap")[1:]:
        declarations.append(Choice("All lanes…", menu="wrap"))
    groups.append(Group(beside("mp", "Declare a Mission in lane:"), tuple(declarations)))
    if menus:
        groups.append(Group("", tuple(menus), note=" ".join(missing)))
    elif missing:
        groups.append(Group("Other actions", missing=" ".join(missing)))
    if cards:
        question = f"Play a card? You have {marks.aura(side, side.ready)}."
    elif any(side.ready):
        question = f"Your action? You have {marks.aura(side, side.ready)}."
    else:
        question = "Your action? No aura is left."
    return Prompt(question, tuple(groups), focus=Focus(controls=lines_taken(groups)))


def _compact(cards: Group) -> Group:
    """Buttons go without their titles, and without their aura's picture where that saves a row."""
    if cards.listed:
        return cards
    choices = without_hints(cards).choices
    names = [untitled(choice.label) for choice in choices]
    choices = tuple(
        replace(choice, label=name) if names.count(name) == 1 else choice
        for choice, name in zip(choices, names, strict=True)
    )
    plain = tuple(replace(choice, symbol="", emoji=None) for choice in choices)
    forms = replace(cards, choices=choices), replace(cards, choices=plain)
    return min(forms, key=lambda form: lines_taken([form]))


def _unplayable(ask: MetaZooPrompter) -> str:
    """Not of those that only cost too much, since the sheet shows their prices."""
    names: dict[str, list[str]] = {}
    for card in actions.playable(ask.table, ask.seat, ask.view.secrets.hand):
        affordable = ask.facts.cost(ask.seat, card) <= sum(ask.view.side.ready)
        if affordable and (reason := refusals.unplayable(ask.facts, ask.seat, card)):
            names.setdefault(reason, []).append(card.name)
    return clip(" ".join(f"{', '.join(cards)}: {reason}." for reason, cards in names.items()), 300)


def _cards(ask: MetaZooPrompter) -> tuple[Choice, ...]:
    """The cheapest first, as on the sheet. Their costs are there too."""
    choices, cards = [], {move.subject: ask.cards[move.subject] for move in ask.of("play")}
    for card in sorted(cards.values(), key=lambda card: (ask.facts.cost(ask.seat, card), card.name)):
        facts = [capital(card.type), f"cost {ask.facts.cost(ask.seat, card)}"]
        if card.is_unit:
            facts.append(f"Influence {card.influence}")
        hint = clip(f"{', '.join(facts)}. {wording(ask.cards, card)}".strip(), 200)
        choices.append(pictured(Choice(card.name, menu=f"card {card.id}", hint=hint), card.aura))
    return tuple(choices)


def _abilities(ask: MetaZooPrompter) -> Prompt:
    moves = ask.distinct(ask.of("use", "soar"))
    uids = tuple(dict.fromkeys(unit.uid for move in ask.of("use", "soar") if (unit := ask.unit_of(move))))
    lettered, choices = letters(ask.table, uids), {}
    for move in moves:
        unit = ask.unit_of(move)
        if unit and move.verb == "soar":
            label = f"Soar {ask.cards[unit.card].name}, lane {unit.lane + 1}"
            choice = pictured(Choice(label, menu=f"soar {unit.uid}"), "soar")
        elif len(paying.ways_to_use(ask.view.side, ask.abilities[move][1])) > 1:
            choice = Choice(ask.label(move), menu=str(move), hint=clip(ask.hint(move), 200))
        else:
            choice = ask.choice(move)
        if unit and lettered[unit.uid]:
            choice = replace(choice, label=clip(f"{lettered[unit.uid]}: {choice.label}", LONGEST_LABEL))
        choices[choice.play, choice.menu] = choice
    cards = (ask.abilities[move][0].card for move in ask.of("use"))
    group = Group.answering("Choose an ability", choices.values(), BUTTONS)
    focus = Focus("lanes", units=uids)
    if any(move.subject == "caster" for move in ask.of("use")):  # it is beside the lanes
        focus = focus._replace(cards=(ask.view.side.caster,))
    return Prompt("Which ability?", (group,), back="", focus=focus, about=tuple(ask.names(cards)))


def _soaring(ask: MetaZooPrompter, moves: list[Move]) -> Prompt:
    unit = ask.table.units[int(moves[0].args[0])]
    buttons = tuple(ask.choice(move, label=f"Lane {move.args[1]}") for move in moves)
    lanes = tuple(int(move.args[1]) - 1 for move in moves)
    return Prompt(
        f"Where does {ask.cards[unit.card].name} {beside('soar', 'Soar')}, from lane {unit.lane + 1}?",
        (Group("", buttons),),
        back="abilities",
        focus=Focus("terras", (unit.card,), lanes=lanes, about=unit.uid, source=unit.uid),
    )


def _enhancing(ask: MetaZooPrompter) -> Prompt:
    moves, needed = ask.of("enhance"), ask.table.options.aura_destruction_at
    label = "Lane {}, {}" if all(ask.view.side.ready) else "Lane {}"
    buttons = tuple(
        pictured(ask.choice(move, label=label.format(*move.args)), str(move.args[1])) for move in moves
    )
    detail = (
        f"Each aura there adds 1 this round. With {needed} you have {beside('destruction', 'Destruction')}: "
        "win there, and they lose a unit."
    )
    focus = Focus("lanes", lanes=tuple(dict.fromkeys(int(move.args[0]) - 1 for move in moves)))
    return Prompt("Which lane do you enhance?", (Group("", buttons),), detail, back="", focus=focus)
