"""A turn of the action phase: a launch, or the cantina (CF-29 to CF-32, CF-37)."""

from engines.circadians.rules import launches, negotiation, planet, supply, tasks
from engines.circadians.rules.launches import Launch
from engines.circadians.state import Board, CircadiansState, NegotiationOutcome, OwnedDie, Screen, Task
from engines.core import Event, Move
from engines.core.counts import Counts, holds, minus, plus, replaced

DONE = Move("done")


def moves(board: Board, screen: Screen) -> list[Move]:
    if not screen.market:
        return launches.moves(board, screen.hand)
    launch = market_launch(board, screen)
    stock = traded(board, launch, screen.trades)
    trades = zip(board.parts.trade_moves, board.parts.trades, strict=True)
    found = [move for move, trade in trades if len(screen.trades) < launch.value and holds(stock, trade.pay)]
    return [*found, DONE] if screen.trades else found


def market_launch(board: Board, screen: Screen) -> Launch:
    """The launch whose trades are being chosen."""
    assert screen.market
    return launches.launches(board, (), "market")[screen.market]


def traded(board: Board, launch: Launch, trades: tuple[int, ...]) -> Counts:
    """The stock after the fee, the price and these trades."""
    stock = minus(launch.pad.left, launch.price)
    for number in trades:
        stock = plus(minus(stock, board.parts.trades[number].pay), board.parts.trades[number].get)
    return stock


def apply(state: CircadiansState, move: Move, events: list[Event]) -> None:
    board = state.board
    screen = state.screens[board.turn]
    if move.verb == "trade":
        screen.trades += (board.parts.trade_moves.index(move),)
    elif move == DONE:
        _launch(state, market_launch(board, screen), events)
        screen.market, screen.trades = None, ()
    elif move.verb != "send":
        _cantina(state, move == launches.STOP, events)
    elif move.args[0] == "market":
        screen.market = move
    else:
        _launch(state, launches.launches(board, screen.hand, move.subject)[move], events)


def _leave(board: Board, dice: int) -> None:
    """Take the dice out of their garages, or the die out of the queue at Headquarters."""
    if board.early:
        board.early = board.early[1:]
    else:
        board.bases[board.turn].gone += dice
        board.next_up = (board.turn + 1) % len(board.bases)


def _cantina(state: CircadiansState, stopping: bool, events: list[Event]) -> None:
    board, base = state.board, state.board.bases[state.board.turn]
    if stopping:
        dice, fee = base.garages[base.gone :], 0
    else:
        pad = launches.pad(board)
        dice, fee, base.stock = pad.rolled, pad.fee, pad.left
    base.cantina += dice
    board.fresh = (f"cantina {board.turn}",)
    _leave(board, len(dice))
    reward = tuple(len(dice) * amount for amount in board.parts.figures.cantina)
    supply.gain(state, board.turn, reward, events, "cantina", dice=list(dice), fee=fee)


def _launch(state: CircadiansState, launch: Launch, events: list[Event]) -> None:
    board, seat, place = state.board, state.board.turn, launch.place
    base, trades = board.bases[seat], state.screens[seat].trades
    base.stock = traded(board, launch, trades)
    _leave(board, len(launch.pad.rolled))
    space = f"{launch.spot} {launch.value}" if place == "depository" else launch.spot
    board.fresh = (f"{place} {space}",)
    told = {"place": place, "value": launch.value, "rolled": list(launch.pad.rolled), "fee": launch.pad.fee}
    told |= {"price": list(launch.price), "spot": launch.spot, "item": launch.item, "trades": list(trades)}
    events.append(Event("launch", seat, {**told, "early": not launch.pad.garages}))
    if place == "negotiation":
        follow = _negotiate(board, launch)
    elif place == "depository":
        follow = _deposit(state, launch)
    else:
        follow = _visit(state, launch, events)
    # The rewards are those of the perks that the die left with (CF-13).
    rewards = (Task(seat, gain, card) for card, gain in launch.pad.perks.rewards.get(place, ()))
    board.tasks = (*follow, *rewards)


def _visit(state: CircadiansState, launch: Launch, events: list[Event]) -> tuple[Task, ...]:
    board, seat, place = state.board, state.board.turn, launch.place
    spaces = replaced(board.placed[place], int(launch.spot), OwnedDie(seat, launch.value))
    board.placed = {**board.placed, place: spaces}
    if place == "market":
        return ()
    effect = board.parts.sites[place].options[launch.option].effect
    if effect.op == "move" and effect.dir == "die":
        planet.step(state, seat, launch.value, events)
        return ()
    return (Task(seat, effect),)


def _deposit(state: CircadiansState, launch: Launch) -> tuple[Task, ...]:
    board, seat, row = state.board, state.board.turn, launch.spot
    board.deposited = {**board.deposited, row: (*board.deposited[row], OwnedDie(seat, launch.value))}
    board.bases[seat].active -= 1
    return (*tasks.play_item(state, seat, launch.item), Task(seat, board.parts.rows[board.size][row].reward))


def _negotiate(board: Board, launch: Launch) -> tuple[Task, ...]:
    seat, track = board.turn, board.parts.spaces[board.size][launch.spot].track
    outcomes = []
    if negotiation.is_first(board, launch.value):
        outcomes.append(NegotiationOutcome(op="advancement", about=str(launch.value)))
    for marker in negotiation.setbacks(board, track, launch.value):
        outcomes.append(NegotiationOutcome(op="setback", about=marker))
    outcomes.append(NegotiationOutcome(op="clan", about=board.clans[track]))
    board.negotiated = {**board.negotiated, launch.spot: OwnedDie(seat, launch.value)}
    board.bases[seat].active -= 1
    return tuple(Task(seat, outcome) for outcome in outcomes)
