"""The prompts for choosing a turn's action."""

from dataclasses import replace
from functools import partial

from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import capital, clip, commas, full_stop, labelled, sentences
from engines.core.words.prompts import LONGEST_LABEL
from engines.core.words.symbols import beside
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules import actions, costs, refusals
from engines.metazoo.rules.legal_moves import WRAP_REST
from engines.metazoo.state import Frame
from engines.metazoo.words import symbols
from engines.metazoo.words.card_text.abilities import wording
from engines.metazoo.words.cards import cost_text
from engines.metazoo.words.focus import MetaZooFocus, letters
from engines.metazoo.words.names import TYPES, aura_name, card_name, influence_text, lane_name, untitled
from engines.metazoo.words.prompter import MetaZooPrompter, pictured, without_hints
from engines.metazoo.words.questions import declare, play
from engines.metazoo.words.questions.screen_space import lines_taken

BUTTONS = 5
LESSONS = {"card": "play", "use": "ability", "soar": "ability", "abilities": "ability"}


def prompt(prompter: MetaZooPrompter, menu: list[str]) -> Prompt:
    if opened := _menu(prompter, menu):
        cards = opened.focus.cards if isinstance(opened.focus, MetaZooFocus) else ()
        lesson = LESSONS.get(menu[0], menu[0])
        if lesson == "play" and prompter.cards[cards[0]].type == "strategy":
            lesson = "strategy"
        return opened.teaching(lesson, *prompter.topic_keys(cards))
    playable = (
        card.id for card in actions.playable(prompter.table, prompter.seat, prompter.view.secrets.hand)
    )
    return _actions(prompter).teaching("action", *prompter.topic_keys(playable))


def _menu(prompter: MetaZooPrompter, menu: list[str]) -> Prompt | None:
    """The prompt of a deeper menu, if that menu can be opened now."""
    kind, *rest = menu or [""]
    if kind == "card" and (
        moves := [move for move in prompter.of("play") if list(move.args[:1]) == rest[:1]]
    ):
        card = prompter.cards[rest[0]]
        frame = Frame(prompter.seat, card.id, kind="play")
        name = card_name(card)
        question = _("{card}: which lane?", card=name) if card.needs_lane else _("Play {card}?", card=name)
        return play.with_payment(prompter, moves, frame, menu[:2], rest[1:], question)
    if kind == "use" and (
        moves := [move for move in prompter.of("use") if list(map(str, move.args)) == rest[:2]]
    ):
        question = _("Use {card}?", card=prompter.label(moves[0]))
        return play.with_payment(
            prompter, moves, prompter.abilities[moves[0]][0], menu[:3], rest[2:], question
        )
    if kind == "soar" and (moves := [move for move in prompter.of("soar") if [move.subject] == rest]):
        return _soar(prompter, moves)
    if kind == "abilities" and prompter.of("use", "soar"):
        return _abilities(prompter)
    if kind == "enhance" and prompter.of(kind):
        return _enhance(prompter)
    if kind == "trade" and prompter.of(kind):
        return _trade(prompter)
    if kind == "wrap" and declare.offers_wrap(prompter):
        return declare.wrap_up(prompter)
    return None


def _actions(prompter: MetaZooPrompter) -> Prompt:
    """The turn's first menu. With no untapped aura, that is reason enough for whatever is missing."""
    side, groups = prompter.view.side, []
    cards, unplayable = _cards(prompter), _unplayable(prompter)
    if cards:
        group = Group.answering(
            _("Play a card"), map(partial(_card_choice, prompter), cards), BUTTONS, unplayable
        )
        groups.append(group if group.listed else _compact(group, cards))
    elif any(side.ready):
        otherwise = _("Each costs more than you have.") if side.hand else _("You have none.")
        groups.append(Group(_("Play a card"), missing=unplayable or otherwise))
    declarations = [declare.button(prompter, move) for move in prompter.of("declare")]
    if declare.offers_wrap(prompter):
        declarations.append(Choice(_("All lanes…"), menu="wrap"))
        if not cards and WRAP_REST in prompter.of("wrap"):
            declarations.append(declare.finish_button(prompter))
    groups.append(Group(beside("mp", _("Declare a Mission in lane:")), tuple(declarations)))
    groups += _other_actions(prompter)
    if cards:
        question = _("Play a card? You have {aura}.", aura=symbols.aura(side, side.ready))
    elif any(side.ready):
        question = _("Your action? You have {aura}.", aura=symbols.aura(side, side.ready))
    else:
        question = _("Your action? No aura is left.")
    focus = MetaZooFocus(controls=lines_taken(groups))
    return Prompt(question, tuple(groups), declare.why_called(prompter), focus=focus)


def _other_actions(prompter: MetaZooPrompter) -> list[Group]:
    """A button for each deeper menu that has a move, and why the others have none."""
    side, menus, reasons = prompter.view.side, [], []
    if prompter.of("use", "soar"):
        menus.append(Choice(pgettext("a button", "Ability…"), menu="abilities"))
    elif prompter.abilities:
        reasons.append(_("No ability is usable."))
    if prompter.of("enhance"):
        menus.append(Choice(pgettext("a button", "Enhance…"), menu="enhance"))
    else:
        reasons.append(_("Enhancing needs a unit's aura symbol."))
    if prompter.of("trade"):
        menus.append(Choice(pgettext("a button", "Trade…"), menu="trade"))
    elif len(side.aura) > 1:
        reasons.append(_("A trade needs {type} aura.", type=aura_name(side.aura[0])))
    missing = sentences(*reasons) if any(side.ready) else ""
    if menus:
        return [Group("", tuple(menus), note=missing)]
    return [Group(_("Other actions"), missing=missing)] if missing else []


def _cards(prompter: MetaZooPrompter) -> list[MetaZooCard]:
    """The cards that can be played, the cheapest first, as on the sheet."""
    cards = (prompter.cards[card] for card in {move.subject for move in prompter.of("play")})
    return sorted(cards, key=lambda card: (prompter.facts.cost(prompter.seat, card), card.name))


def _card_choice(prompter: MetaZooPrompter, card: MetaZooCard) -> Choice:
    facts = [capital(TYPES[card.type]()), cost_text(prompter.facts.cost(prompter.seat, card))]
    if card.is_unit:
        facts.append(influence_text(card.influence))
    hint = clip(sentences(full_stop(commas(facts)), wording(prompter.cards, card)), 200)
    return pictured(Choice(card_name(card), menu=f"card {card.id}", hint=hint), card.aura)


def _compact(buttons: Group, cards: list[MetaZooCard]) -> Group:
    """The cards' buttons without their titles, and without their aura's picture where that saves a row."""
    names = [untitled(card_name(card)) for card in cards]
    choices = tuple(
        replace(choice, label=name) if names.count(name) == 1 else choice
        for choice, name in zip(without_hints(buttons).choices, names, strict=True)
    )
    plain = tuple(replace(choice, symbol="", emoji=None) for choice in choices)
    forms = replace(buttons, choices=choices), replace(buttons, choices=plain)
    return min(forms, key=lambda form: lines_taken([form]))


def _unplayable(prompter: MetaZooPrompter) -> str:
    """Why cards cannot be played. Those that only cost too much are left out: the sheet has their prices."""
    names: dict[refusals.Unplayable, list[str]] = {}
    for card in actions.playable(prompter.table, prompter.seat, prompter.view.secrets.hand):
        affordable = prompter.facts.cost(prompter.seat, card) <= sum(prompter.view.side.ready)
        if affordable and (reason := refusals.unplayable(prompter.facts, prompter.seat, card)):
            names.setdefault(reason, []).append(card_name(card))
    reasons = (full_stop(labelled(commas(cards), reason.text())) for reason, cards in names.items())
    return clip(sentences(*reasons), 300)


def _trade(prompter: MetaZooPrompter) -> Prompt:
    allied = prompter.view.side.aura[1]
    trades = Group("", tuple(pictured(choice, allied) for choice in prompter.choices(prompter.of("trade"))))
    question = _("Trade for {type} aura?", type=beside(allied, aura_name(allied)))
    detail = _("It stays for good. The one swapped goes back to your aura deck.")
    return Prompt(question, (trades,), detail, back="", focus=MetaZooFocus())


def _abilities(prompter: MetaZooPrompter) -> Prompt:
    moves = prompter.distinct(prompter.of("use", "soar"))
    uids = tuple(
        dict.fromkeys(unit.uid for move in prompter.of("use", "soar") if (unit := prompter.unit_of(move)))
    )
    lettered, choices = letters(prompter.table, uids), {}
    for move in moves:
        unit = prompter.unit_of(move)
        if unit and move.verb == "soar":
            label = _(
                "Soar {unit}, lane {lane}", unit=card_name(prompter.cards[unit.card]), lane=unit.lane + 1
            )
            choice = pictured(Choice(label, menu=f"soar {unit.uid}"), "soar")
        elif len(costs.ways_to_use(prompter.view.side, prompter.abilities[move][1])) > 1:
            choice = Choice(prompter.label(move), menu=str(move), hint=clip(prompter.hint(move), 200))
        else:
            choice = prompter.choice(move)
        if unit and lettered[unit.uid]:
            choice = replace(choice, label=clip(labelled(lettered[unit.uid], choice.label), LONGEST_LABEL))
        choices[choice.play, choice.menu] = choice
    cards = (prompter.abilities[move][0].card for move in prompter.of("use"))
    group = Group.answering(_("Choose an ability"), choices.values(), BUTTONS)
    focus = MetaZooFocus("lanes", units=uids)
    if any(move.subject == "caster" for move in prompter.of("use")):  # it is beside the lanes
        focus = focus._replace(cards=(prompter.view.side.caster,))
    return Prompt(
        _("Which ability?"), (group,), back="", focus=focus, about=tuple(prompter.topic_keys(cards))
    )


def _soar(prompter: MetaZooPrompter, moves: list[Move]) -> Prompt:
    unit = prompter.table.units[int(moves[0].args[0])]
    lanes = tuple(int(move.args[1]) - 1 for move in moves)
    buttons = tuple(
        prompter.choice(move, label=lane_name(lane)) for move, lane in zip(moves, lanes, strict=True)
    )
    question = _(
        "Where does {unit} {symbol}Soar, from lane {lane}?",
        unit=card_name(prompter.cards[unit.card]),
        symbol=beside("soar", ""),
        lane=unit.lane + 1,
    )
    focus = MetaZooFocus("terras", (unit.card,), lanes=lanes, about=unit.uid, source=unit.uid)
    return Prompt(question, (Group("", buttons),), back="abilities", focus=focus)


def _enhance(prompter: MetaZooPrompter) -> Prompt:
    lanes, buttons = [], []
    for move in prompter.of("enhance"):
        lane, aura = int(move.args[0]) - 1, str(move.args[1])
        label = (
            commas([lane_name(lane), aura_name(aura)]) if all(prompter.view.side.ready) else lane_name(lane)
        )
        buttons.append(pictured(prompter.choice(move, label=label), aura))
        lanes.append(lane)
    detail = _(
        "Each aura there adds 1 this round. With {number} you have {destruction}: win there, and they lose "
        "a unit.",
        number=prompter.table.options.aura_destruction_at,
        destruction=symbols.keyword("destruction"),
    )
    focus = MetaZooFocus("lanes", lanes=tuple(dict.fromkeys(lanes)))
    return Prompt(_("Which lane do you enhance?"), (Group("", tuple(buttons)),), detail, back="", focus=focus)
