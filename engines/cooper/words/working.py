"""The prompts for placing a worker, and for what it builds or supplies."""

from collections.abc import Iterator
from dataclasses import replace

from engines.cooper import buying, prices, proposals, workers
from engines.cooper.state import Draft
from engines.cooper.words.asking import Asking, Focus
from engines.cooper.words.things import items_text, name_of, payment_text
from engines.core import Choice, Group, Move, Prompt
from engines.core.phrases import capital, count, series

EMOJI = {"round": "⚪", "square": "⬜"}
SUBJECTS = {
    "build_boat": ("Which boat do you build?", "prices"),
    "erect_building": ("Which building do you erect?", "prices"),
    "ruin_work": ("Clear a ruin, or erect a statue?", "prices"),
    "supply_cargo": ("Which cargo ship do you supply?", "cargo"),
}


def prompt(ask: Asking, menu: list[str]) -> Prompt:
    trading = {
        draft: moves
        for draft in _out_of_reach(ask)
        if (moves := proposals.trades_for(ask.imagined, ask.seat, draft))
    }
    for draft, moves in trading.items():
        if menu == _words(draft):
            return _with_trades(ask, draft, moves)
    spaces = ask.choices(ask.of("work"))
    groups = [
        Group(
            "Choose a space", tuple(replace(c, emoji=EMOJI[c.play.split()[-1]]) for c in spaces), listed=True
        )
    ]
    if trading:
        options = (
            Choice(
                f"{_name(ask, draft)} ({_words(draft)[1]})",
                menu=" ".join(_words(draft)),
                hint=_trades(ask, moves),
            )
            for draft, moves in trading.items()
        )
        groups.append(Group("Needs a trade", tuple(options), listed=True))
    closed = [
        space for space in workers.open_spaces(ask.table, ask.seat) if Move("work", space) not in ask.moves
    ]
    if names := list(dict.fromkeys(ask.parts.sections[section].name for section, _ in closed)):
        groups.append(Group("Beyond your means", missing=f"{series(names)}. The picture shows the prices."))
    free = zip(workers.available(ask.player), ("round worker", "square worker"), strict=True)
    detail = f"You have {series([count(number, noun) for number, noun in free if number])} left."
    return Prompt("Where does your worker go?", tuple(groups), detail, focus=Focus("sections"))


def _out_of_reach(ask: Asking) -> Iterator[Draft]:
    for space in workers.open_spaces(ask.table, ask.seat):
        if space in ask.parts.deeds:
            begun = buying.begun_at(ask.table, space)
            names = prices.subjects(ask.parts, ask.player, begun.deed)
            for name in names[:1] if begun.deed == "build_boat" else names:
                if buying.bill(ask.table, ask.seat, begun._replace(subject=name)).short():
                    yield begun._replace(subject=name)


def _words(draft: Draft) -> list[str]:
    return [*(draft.space or ()), draft.subject]


def _name(ask: Asking, draft: Draft) -> str:
    return "A boat" if draft.deed == "build_boat" else capital(name_of(ask.parts, draft.subject))


def with_trades(ask: Asking, words: list[str]) -> list[Move]:
    """For `accept building round small1`: the trades, the worker, and if it can be, the subject."""
    for draft in _out_of_reach(ask):
        if (
            words == _words(draft)
            and draft.space
            and (moves := proposals.trades_for(ask.imagined, ask.seat, draft))
        ):
            chosen = draft.deed != "build_boat" and not buying.owes_fee(ask.table, ask.seat, draft)
            subject = Move("supply" if draft.deed == "supply_cargo" else "build", (draft.subject,))
            return [*moves, Move("work", draft.space), *[subject] * chosen]
    return []


def _trades(ask: Asking, moves: list[Move]) -> str:
    deals = []
    for event in ask.tried(moves)[1]:
        if event.kind == "stored":
            deals.append(f"store {items_text([event.data['kind']])}")
        elif event.kind == "trade":
            deals.append(f"trade {payment_text(ask.player, event.data['sources'])}")
        elif event.kind == "gain":
            deals[-1] += f" for {items_text([event.data['kind']] * event.data['n'])}"
    return capital("; ".join(deals))


def _with_trades(ask: Asking, draft: Draft, moves: list[Move]) -> Prompt:
    confirm = ask.run(
        "Trade, and place the worker", f"accept {' '.join(_words(draft))}", with_trades(ask, _words(draft))
    )
    detail = f"{_trades(ask, moves)}.\nThen: {ask.price_text(draft)}."
    detail += "\nA fee is due as well." * buying.owes_fee(ask.table, ask.seat, draft)
    return Prompt(f"{_name(ask, draft)}, after trading?", (Group("", (confirm,)),), detail, back="")


def subject(ask: Asking, draft: Draft) -> Prompt:
    question, area = SUBJECTS[draft.deed]
    detail = f"It costs {ask.price_text(draft)}." if draft.deed == "build_boat" else ""
    if ask.of("clear"):
        detail = "A cleared ruin becomes a statue in your workshop, which you may then erect at once."
    ruins = tuple(str(move.args[0]) for move in ask.of("clear"))
    return Prompt(question, (Group("", ask.choices(ask.moves)),), detail, focus=Focus(area, ruins or None))
