"""What a seat is asked."""

from collections.abc import Sequence
from dataclasses import replace

from engines.circadians.components.parts import UPGRADE
from engines.circadians.rules import draft, harvest, tasks
from engines.circadians.state import Talks
from engines.circadians.view import CircadiansView
from engines.circadians.words import marking, planning, sending, visiting
from engines.circadians.words.planning import UNTIL_ALL
from engines.circadians.words.prompter import NAMING_CARDS, CircadiansPrompter
from engines.circadians.words.things import card_text, chosen, clan_text, direction, power
from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import count, series
from engines.core.words.symbols import beside

QUESTIONS = {
    "take_farm": "Which farm tile do you take?",
    "lose_farm": "Which farm tile do you lose?",
    "lose_upgrade": "Which upgrade do you lose?",
    "move": "Where does your harvester go? This step is free.",
    "play_item": "Which item card do you play?",
}
ARROWS = {
    "north": "⬆️",
    "north-east": "↗️",
    "south-east": "↘️",
    "south": "⬇️",
    "south-west": "↙️",
    "north-west": "↖️",
}
LESSONS = {"take_farm": "farm", "take_upgrade": "foundry", "move": "step"}
LESSONS |= dict.fromkeys(("lose", "lose_farm", "lose_upgrade"), "loss")
LESSONS |= {op: op for op in ("advancement", "setback", "clan")}


def prompt(view: CircadiansView, moves: Sequence[Move], menu: str = "") -> Prompt:
    return marking.with_symbols(_prompt(CircadiansPrompter(view, moves), menu))


def _prompt(ask: CircadiansPrompter, menu: str) -> Prompt:
    view, moves, phase = ask.view, ask.moves, ask.board.phase
    if not moves:
        return Prompt("", detail=_meanwhile(ask), resets=phase == "plan")
    cards = [move.subject for move in moves if move.verb in NAMING_CARDS]
    if view.board.tasks:
        return _task(ask, menu).teaching(LESSONS.get(view.board.tasks[0].effect.op, "effect"), *cards)
    if phase == "plan":
        return planning.prompt(ask, menu).teaching("plan", view.board.events[-1])
    if phase == "action":
        return sending.prompt(ask, menu).teaching("launch")
    if phase == "draft":
        return _draft(ask).teaching("draft", *cards)
    return _discards(ask).teaching("discard", *cards)


def _meanwhile(ask: CircadiansPrompter) -> str:
    if ask.view.seat is None:
        return ""
    if ask.board.phase == "plan":
        return f"{planning.summary(ask)}\nUntil the last player confirms, Undo reopens your plan."
    return chosen(ask.board, ask.view.screen)


def _discards(ask: CircadiansPrompter) -> Prompt:
    board, screen, limit = ask.board, ask.view.screen, ask.parts.figures.hand_limit
    excess, alone = harvest.excess(board, screen), sum(base.cards > limit for base in board.bases) == 1
    note = "The next round then begins, so this is final." if alone else UNTIL_ALL
    group = Group(f"Discard {excess}", ask.choices(ask.moves), listed=True, exactly=excess, note=note)
    return Prompt(f"You may keep {limit} items. Which go?", (group,), chosen(board, screen))


def _draft(ask: CircadiansPrompter) -> Prompt:
    due, groups = draft.picks_due(ask.board, ask.view.screen), []
    note = "Your last choice starts the game." if ask.board.rival else UNTIL_ALL
    if leaders := ask.of("leader"):
        may_wait = bool(due) and not draft.is_last_pack(ask.board)
        title = "Your leader, now or later" if may_wait else "Your leader"
        choices = tuple(_card(ask, move) for move in leaders)
        groups.append(Group(title, choices, note=note if choices[0].final else ""))
    if due:
        # A list hides the picture, so its hints give the price and points too.
        items = ask.choices(ask.of("keep")) if due > 1 else tuple(_card(ask, move) for move in ask.of("keep"))
        title = f"Keep {count(due, 'item')}"
        groups.append(Group(title, items, due > 1, exactly=due, note=note if items[0].final else ""))
    wanted = ["your leader"] * bool(leaders) + [f"{count(due, 'item')} to keep"] * bool(due)
    rest = "The other items are discarded." if draft.is_last_pack(ask.board) else "The other items pass on."
    detail = [rest if due else "", chosen(ask.board, ask.view.screen)]
    return Prompt(f"Choose {series(wanted)}.", tuple(groups), " ".join(filter(None, detail)))


def _card(ask: CircadiansPrompter, move: Move) -> Choice:
    """The picture has its price and points."""
    return ask.choice(move, hint=power(ask.parts, move.subject))


def _answer(ask: CircadiansPrompter, move: Move) -> Choice:
    if move.verb == "step":
        return ask.choice(move, emoji=ARROWS[direction(ask.parts, int(move.subject))])
    if move.verb in ("advance", "suffer"):
        return replace(ask.choice(move), symbol=marking.key_of(ask.parts.incidents[move.subject].effect))
    return ask.choice(move)


def _task(ask: CircadiansPrompter, menu: str) -> Prompt:
    effect = ask.board.tasks[0].effect
    if effect.op == "take_upgrade":
        if menu and menu in ask.board.offer[UPGRADE]:
            return visiting.garages(ask, menu, (), "")
        tiles = filter(None, ask.board.offer[UPGRADE])
        choices = tuple(Choice(f"{ask.offered(t)}…", menu=t, hint=card_text(ask.parts, t)) for t in tiles)
        return Prompt("Which upgrade do you take?", (Group("", choices),))
    choices = tuple(_answer(ask, move) for move in ask.moves)
    if isinstance(effect, Talks):
        return _talks(ask, effect, choices)
    if effect.op == "lose":
        cards = effect.what.card
        group = Group(f"Discard {cards}", tuple(replace(c, final=True) for c in choices), True, exactly=cards)
        return Prompt(f"Which {count(cards, 'item card')} do you lose?", (group,))
    group = Group("Choose" * (len(choices) > 7), choices, listed=len(choices) > 7)
    return Prompt(QUESTIONS[effect.op], (group,), ask.harvest_now() if effect.op == "move" else "")


def _talks(ask: CircadiansPrompter, talks: Talks, choices: tuple[Choice, ...]) -> Prompt:
    groups = [Group("", choices)]
    if talks.op == "advancement":
        die = marking.face(int(talks.about))
        return Prompt(f"Yours is the first {die} on the board. Choose an advancement.", tuple(groups))
    if talks.op == "setback":
        track, marker = talks.about.split()
        cause = "has its first pair" if marker == "pair" else "is over its limit"
        question = f"The {beside(track, track)} track {cause}. Choose a setback."
        return Prompt(
            question, tuple(groups), "You must choose one that you can pay in full, if there is any."
        )
    clan = ask.clan(talks.about)
    if tasks.USE not in ask.moves:
        groups.append(Group("Use it", missing="You could not then pay for an item in your hand."))
    name = beside(clan.track, f"{clan.name} ({clan.track})")
    return Prompt(f"The {name} let you {clan_text(ask.parts, clan)}.", tuple(groups))
