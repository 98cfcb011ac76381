"""What a seat is asked."""

from collections.abc import Sequence
from dataclasses import replace

from engines.circadians import draft, harvest, tasks
from engines.circadians.components import UPGRADE
from engines.circadians.state import Talks
from engines.circadians.view import View
from engines.circadians.words import planning, sending, visiting
from engines.circadians.words.asking import NAMING_CARDS, Asking
from engines.circadians.words.planning import UNTIL_ALL
from engines.circadians.words.things import card_text, chosen, clan_text
from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import count, series

QUESTIONS = {
    "take_farm": ("Which farm tile do you take?", "laboratory"),
    "lose_farm": ("Which farm tile do you lose?", None),
    "lose_upgrade": ("Which upgrade do you lose?", None),
    "move": ("Where does your harvester go? This step is free.", "control"),
    "play_item": ("Which item card do you play?", None),
    "advancement": ("Yours is the first {about} on the board. Choose an advancement.", "negotiation"),
}
LESSONS = {"take_farm": "farm", "take_upgrade": "foundry", "move": "step"}
LESSONS |= dict.fromkeys(("lose", "lose_farm", "lose_upgrade"), "loss")
LESSONS |= {op: op for op in ("advancement", "setback", "clan")}


def prompt(view: View, moves: Sequence[Move], menu: str = "") -> Prompt:
    ask, phase = Asking(view, moves), view.board.phase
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


def _meanwhile(ask: Asking) -> str:
    if ask.view.seat is None:
        return ""
    if ask.board.phase == "plan":
        return f"{planning.summary(ask)}\nUntil the last player confirms, Undo reopens your plan."
    return chosen(ask.board, ask.view.screen)


def _discards(ask: Asking) -> Prompt:
    board, screen, limit = ask.board, ask.view.screen, ask.parts.figures.hand_limit
    excess, alone = harvest.excess(board, screen), sum(base.cards > limit for base in board.bases) == 1
    note = "The next round then begins, so this is final." if alone else UNTIL_ALL
    group = Group(f"Discard {excess}", ask.choices(ask.moves), listed=True, exactly=excess, note=note)
    return Prompt(f"You may keep {limit} items. Which go?", (group,), chosen(board, screen))


def _draft(ask: Asking) -> Prompt:
    due, groups = draft.picks_due(ask.board, ask.view.screen), []
    note = "Your last choice starts the game." if ask.board.rival else UNTIL_ALL
    if leaders := ask.of("leader"):
        later = " You may decide after seeing more items." * (bool(due) and not draft.is_last_pack(ask.board))
        groups.append(Group("Your leader", ask.choices(leaders), note=f"Its power is yours all game.{later}"))
    if due:
        groups.append(
            Group(f"Keep {count(due, 'item')}", ask.choices(ask.of("keep")), due > 1, exactly=due, note=note)
        )
    wanted = ["your leader"] * bool(leaders) + [f"{count(due, 'item')} to keep"] * bool(due)
    rest = "are discarded" if draft.is_last_pack(ask.board) else "pass to the next player"
    detail = f"Items score once you pay for them at the Depository. Those that you leave {rest}. " * bool(due)
    return Prompt(f"Choose {series(wanted)}.", tuple(groups), detail + chosen(ask.board, ask.view.screen))


def _task(ask: Asking, menu: str) -> Prompt:
    effect, holding = ask.board.tasks[0].effect, ask.holding
    choices = ask.choices(ask.moves) if effect.op != "take_upgrade" else ()
    if effect.op == "take_upgrade":
        if menu and menu in ask.board.offer[UPGRADE]:
            return visiting.garages(ask, menu, (), "")
        tiles = filter(None, ask.board.offer[UPGRADE])
        choices = tuple(Choice(f"{ask.offered(t)}…", menu=t, hint=card_text(ask.parts, t)) for t in tiles)
        return Prompt("Which upgrade do you take?", (Group("", choices),), focus="foundry")
    if effect.op == "lose":
        cards = effect.what.card
        group = Group(f"Discard {cards}", tuple(replace(c, final=True) for c in choices), True, exactly=cards)
        return Prompt(f"Which {count(cards, 'item card')} do you lose?", (group,))
    if isinstance(effect, Talks) and effect.op == "clan":
        clan = ask.clan(effect.about)
        groups = [Group("", choices)]
        if tasks.USE not in ask.moves:
            groups.append(Group("Use it", missing="You could not then pay for an item in your hand."))
        return Prompt(
            f"The {clan.name} ({clan.track}) let you {clan_text(ask.parts, clan)}.", tuple(groups), holding
        )
    if isinstance(effect, Talks) and effect.op == "setback":
        track, marker = effect.about.split()
        cause = "has its first pair" if marker == "pair" else "is over its limit"
        detail = f"{holding} You must choose one that you can pay in full, if there is any."
        question = f"The {track} track {cause}. Choose a setback."
        return Prompt(question, (Group("", choices),), detail, focus="negotiation")
    question, focus = QUESTIONS[effect.op]
    about = effect.about if isinstance(effect, Talks) else ""
    group = Group("Choose" * (len(choices) > 7), choices, listed=len(choices) > 7)
    return Prompt(question.format(about=about), (group,), holding, focus=focus)
