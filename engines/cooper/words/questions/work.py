"""The prompts for placing a worker, and for what it builds or supplies."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engines.cooper.components.parts import SHAPES
from engines.cooper.rules import holdings, prices, proposals, purchases, tasks, voyages, workers
from engines.cooper.state import CooperDraft
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import food
from engines.cooper.words.things import items_text, name_of, payment_text, short_name
from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import capital, noted, runs, series

MOST_SPACES = 8
STATUE = CooperDraft("ruin_work", subject="statue")
SUBJECTS = {
    "build_boat": ("Which boat do you build?", "boats"),
    "erect_building": ("Which building do you erect?", "prices"),
    "ruin_work": ("Clear a ruin, or erect a statue?", "prices"),
    "supply_cargo": ("Which cargo ship do you supply?", "cargo"),
}


def _trading(ask: CooperPrompter) -> dict[CooperDraft, list[Move]]:
    return {
        draft: moves
        for draft in _out_of_reach(ask)
        if (moves := proposals.trades_for(ask.imagined, ask.seat, draft))
    }


def _needs_a_trade(ask: CooperPrompter, trading: dict[CooperDraft, list[Move]]) -> list[Group]:
    options = tuple(
        Choice(_name(ask, draft), menu=" ".join(_words(draft)), hint=_trades(ask, moves))
        for draft, moves in trading.items()
    )
    return [Group("Build or supply after a trade", options, listed=True)] * bool(options)


def statue(ask: CooperPrompter, menu: list[str]) -> Prompt:
    trading = _trading(ask)
    if trading and menu == ["statue"]:
        return _with_trades(ask, STATUE, trading[STATUE])
    if ask.of("build"):
        choices = tuple(_paid_for(ask, move) for move in ask.of("build", "skip"))
        return Prompt("Erect a statue as well?", (Group("", choices),), focus=CooperFocus("prices"))
    # Nothing is given up, since the statue can be erected later.
    choices = (replace(ask.choice(tasks.SKIP), label="Go on", gives_up=False, suggested=not trading),)
    if trading:
        question = "Trade to afford a statue?"
        choices = (Choice("Trade for it…", menu="statue"), *choices)
    elif purchases.bill(ask.table, ask.seat, STATUE).short():
        question = "You cannot afford a statue yet."
    else:
        question = "You have no free hex for a statue."
    detail = f"It costs {ask.price_text(STATUE)}. It can wait in your workshop."
    return Prompt(question, (Group("", choices),), detail, focus=CooperFocus("prices"))


def prompt(ask: CooperPrompter, menu: list[str]) -> Prompt:
    trading = _trading(ask)
    for draft, moves in trading.items():
        if menu == _words(draft):
            return _with_trades(ask, draft, moves)
    question, spaces, listed = _spaces(ask)
    if menu == ["prices"]:
        key = "You can pay the green prices. A red number is more than you have."
        return Prompt(question, (*spaces, *listed), key, back="", focus=CooperFocus("prices"))
    groups = [*spaces, Group("", (Choice("Prices…", menu="prices"),)), *listed]
    groups += [*_needs_a_trade(ask, trading), *_closed(ask, trading)]
    detail = ""
    if ask.table.round == ask.parts.constants.rounds:
        detail = f"Last round: {ask.parts.constants.leftovers_per_point} leftovers score 1."
    return Prompt(question, tuple(groups), detail, focus=CooperFocus("sections"))


def _spaces(ask: CooperPrompter) -> tuple[str, list[Group], list[Group]]:
    """The question, buttons and lists. With many spaces, the round ones, which do less, go into a list."""
    moves, question = ask.of("work"), "Where does your worker go?"
    if len(moves) > MOST_SPACES:
        square = tuple(_space(ask, move) for move in moves if move.args[1] == "square")
        listed = tuple(
            replace(_space(ask, move), hint=ask.hint(move)) for move in moves if move.args[1] == "round"
        )
        return (
            "Send a square worker to…",
            [Group("", square)],
            [Group("Or send a round one", listed, listed=True)],
        )
    if not all(workers.available(ask.player)):
        return question, [Group("", tuple(_space(ask, move) for move in moves))], []
    groups = (
        Group(f"Send a {shape} worker", tuple(_space(ask, move) for move in moves if move.args[1] == shape))
        for shape in reversed(SHAPES)
    )
    return question, [group for group in groups if group.choices], []


def _space(ask: CooperPrompter, move: Move) -> Choice:
    section, shape = map(str, move.args)
    facts = []
    if all(workers.available(ask.player)) and shape == "round":
        facts.append(shape)
    if workers.creditor(ask.table, ask.seat, (section, shape)) is not None:
        facts.append("fee")
    if not ask.player.hand and any(
        each.op == "place_double" for each in ask.parts.actions[section, shape][:1]
    ):
        facts.append("no tile")
    return ask.run(noted(short_name(section), facts), str(move), [move])


def _closed(ask: CooperPrompter, trading: dict[CooperDraft, list[Move]]) -> list[Group]:
    """One reason for each section that is not offered in any way."""
    offered = {move.args[0] for move in ask.of("work")} | {draft.space[0] for draft in trading if draft.space}
    unused = {section for section, _ in workers.open_spaces(ask.table, ask.seat)}
    others = {name: short_name(name) for name in ask.parts.sections if name not in offered}
    groups = []
    if dear := [title for name, title in others.items() if name in unused]:
        reason = f"{series(dear)}."
        if ask.player.market:
            reason += " Your market cannot pay."
        groups.append(Group("Too dear", missing=reason))
    if used := [title for name, title in others.items() if name not in unused]:
        groups.append(Group("Used this round", missing=f"{series(used)}."))
    return groups


def _out_of_reach(ask: CooperPrompter) -> Iterator[CooperDraft]:
    op = ask.player.tasks[0].op
    if op == "statue" and purchases.bill(ask.table, ask.seat, STATUE).short():
        yield STATUE
    for space in workers.open_spaces(ask.table, ask.seat) if op == "work" else ():
        if space in ask.parts.deeds:
            begun = purchases.begun_at(ask.table, space)
            names = prices.subjects(ask.parts, ask.player, begun.deed)
            for name in names[:1] if begun.deed == "build_boat" else names:
                if purchases.bill(ask.table, ask.seat, begun._replace(subject=name)).short():
                    yield begun._replace(subject=name)


def _words(draft: CooperDraft) -> list[str]:
    return [*(draft.space or ()), draft.subject]


def _name(ask: CooperPrompter, draft: CooperDraft) -> str:
    verb = "Supply the" if draft.deed == "supply_cargo" else "Build a"
    name = "boat" if draft.deed == "build_boat" else name_of(ask.parts, draft.subject)
    return f"{verb} {name}" + (f" ({draft.space[1]} worker)" if draft.space and ask.player.workers[1] else "")


def with_trades(ask: CooperPrompter, words: list[str]) -> list[Move]:
    """For `accept building round small1`: the trades, the worker, and if it can be, the subject."""
    for draft in _out_of_reach(ask):
        if words == _words(draft) and (moves := proposals.trades_for(ask.imagined, ask.seat, draft)):
            chosen = draft.deed != "build_boat" and not purchases.owes_fee(ask.table, ask.seat, draft)
            subject = Move("supply" if draft.deed == "supply_cargo" else "build", (draft.subject,))
            return [*moves, *([Move("work", draft.space)] if draft.space else []), *[subject] * chosen]
    return []


def _trades(ask: CooperPrompter, moves: list[Move]) -> str:
    deals = []
    for event in ask.tried(moves)[1]:
        if event.kind == "stored":
            deals.append(f"store {items_text([event.data['kind']])}")
        elif event.kind == "trade":
            deals.append(f"trade {payment_text(ask.player, event.data['sources'])}")
        elif event.kind == "gain":
            deals[-1] += f" for {items_text([event.data['kind']] * event.data['n'])}"
    return capital("; ".join(deal + f" ×{times}" * (times > 1) for deal, times in Counter(deals).items()))


def _with_trades(ask: CooperPrompter, draft: CooperDraft, moves: list[Move]) -> Prompt:
    whole = with_trades(ask, _words(draft))
    confirm = ask.run("Trade, and go on", f"accept {' '.join(_words(draft))}", whole, suggested=True)
    detail = f"{_trades(ask, moves)}.\nThen: {ask.price_text(draft)}."
    after = ask.tried(moves)[0].table
    if purchases.owes_fee(ask.table, ask.seat, draft):
        fees = (draft._replace(fee=fee) for fee in voyages.fees(after.players[ask.seat]) if fee.verb == "fee")
        spare = any(purchases.bill(after, ask.seat, each).payable() for each in fees)
        detail += (
            "\nA fee is due as well."
            if spare
            else "\n❗ Nothing will be left for the fee, so you take an anchor."
        )
    detail += f"\n{food.warning(ask, holdings.worth(after.players[ask.seat], 'food'))}".rstrip()
    return Prompt(
        f"{_name(ask, draft)}, after trading?",
        (Group("", (confirm,)),),
        detail,
        "",
        focus=CooperFocus("prices"),
    )


def _paid_for(ask: CooperPrompter, move: Move) -> Choice:
    """With its payment, if there is only one way to pay and it takes no food."""
    choice = ask.choice(move)
    if move.subject in ask.parts.boats:  # the sheet shows its income
        choice = replace(choice, hint="")
    state = ask.after.get(choice.play)
    draft = state.drafts[ask.seat] if state else None
    if not state or not draft or move.verb == "clear":
        return choice
    bill = purchases.bill(ask.table, ask.seat, draft)
    if not bill.is_only_way(purchases.so_far(draft)) or "food" in bill.cost:
        return choice
    whole = bill.proposal()
    facts = [
        choice.hint,
        f"pays {payment_text(ask.player, bill.items(whole))}",
        f"{bill.waste(whole)} wasted" * bool(bill.waste(whole)),
        ask.sites_text(draft, whole.spent),
    ]
    moves = [move, *proposals.payment(state, ask.seat)]
    return ask.run(choice.label, f"{move};accept", moves, "; ".join(filter(None, facts)))


def subject(ask: CooperPrompter, draft: CooperDraft) -> Prompt:
    question, area = SUBJECTS[draft.deed]
    detail = ""
    if draft.deed == "build_boat":
        (now,) = runs(["now"] * ask.parts.deeds[draft.space].incomes) if draft.space else ["now"]
        detail = f"Its income, shown above, comes {now} and each round.\nIt costs {ask.price_text(draft)}."
    if ask.of("clear"):
        question = question if ask.of("build") else "Which ruin do you clear?"
        detail = "A cleared ruin becomes a statue, which you may erect at once."
    ruins = tuple(move.subject for move in ask.of("clear"))
    offered = [move.args[0] for move in ask.moves]
    dearer = [
        capital(name_of(ask.parts, name))
        for name in prices.subjects(ask.parts, ask.player, draft.deed)
        if name not in offered and draft.deed != "build_boat"
    ]
    # Apart from the hints, which all boats then share.
    lacks = [f"{ask.label(move)}: {ask.lack(move)}." for move in ask.moves if ask.lack(move)]
    groups = [Group("", tuple(_paid_for(ask, move) for move in ask.moves), note=" ".join(lacks))]
    if dearer:
        groups.append(Group("Too dear", missing=f"{series(dearer)}."))
    return Prompt(question, tuple(groups), detail, focus=CooperFocus(area, ruins or None))
