"""The course of a round: each player runs on alone, and only Reveal waits for everyone (RG-64 to RG-72)."""

from functools import partial

from engines.core import Event, Move, Outcome
from engines.core.counts import plus
from engines.galaxy.components.dice import ASSIGN, DEVELOP, EXPLORE, FACE, MANAGE, NO_DICE, SETTLE, WHITE
from engines.galaxy.rules import bag, holds, income, refusals, scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.news import RoundNews, news_of
from engines.galaxy.rules.steps import STEPS, assign, explore, manage, workers
from engines.galaxy.state import GalaxyPlayer, GalaxyState, Pause

WAIT, WAIT_FOR_SCIENTISTS = Move("wait"), Move("wait", ("scientists",))
GO_ON = Move("continue")  # only in a redealt state
DRAFTING = {"select", "move", "pair", "dictate", "selector", "abandon", "arrange"}
HELD: set[Pause] = {"tableau", "pool"}  # only a new frontier can end these waits


def waiting(state: GalaxyState) -> tuple[int, ...]:
    if state.over:
        return ()
    seats = []
    for seat, player in enumerate(state.players):  # quicker than a comprehension, and asked at every move
        if not player.pause:
            seats.append(seat)
    return tuple(seats)


def moves(state: GalaxyState, seat: int) -> list[Move]:
    if state.over or not 0 <= seat < len(state.players) or (player := state.players[seat]).pause:
        return []
    if player.stalled:
        return [GO_ON]
    if player.step != ASSIGN:
        return STEPS[player.step].moves(player)
    found = assign.moves(player)
    if not state.closed:
        found.append(WAIT)
        if player.scientists is None:
            found.append(WAIT_FOR_SCIENTISTS)
    return found


def allows(state: GalaxyState, seat: int, move: Move) -> bool:
    """Whether the move is among `moves`. The steps in which most are made can tell without listing them."""
    if state.over or not 0 <= seat < len(state.players) or (player := state.players[seat]).pause:
        return False
    if not player.stalled:
        if player.step == EXPLORE:
            return explore.allows(player, move)
        if player.step == MANAGE:
            return manage.allows(player, move)
        if player.step == ASSIGN and move.verb != "wait":
            return assign.allows(player, move)
    return move in moves(state, seat)


def apply(state: GalaxyState, seat: int, move: Move) -> Outcome:
    """Make the move, and run on all who can go further because of it."""
    if not allows(state, seat, move):
        raise refusals.refusal(state, seat, move, moves(state, seat))
    player, verb = state.players[seat], move.verb
    if verb in DRAFTING:  # nothing changes that anybody else sees or waits on
        STEPS[player.step].play(player, move, bag.no_draw)
        return Outcome([], True)
    if player.step == ASSIGN and not player.stalled:
        return _lock_or_wait(state, seat, move)
    step, round_before = player.step, state.round
    heard, was_wrapping_up = len(player.deeds), player.wrapping_up
    going_on = player.stalled
    _play(state, seat, move)
    events = news_of(player, seat, heard) if len(player.deeds) > heard else []
    if player.step != step:
        frontier = state.frontier
        if frontier > step or going_on or any(map(_depends_on_others, state.players)):
            events += _react(state, min(step, frontier))
    elif player.pause == "bag":  # someone may have been waiting for this player to stop drawing
        events += _react(state, EXPLORE)
    # Even a draw that finds nothing has shown that the bag is empty.
    drew = verb == "scout" or (player.step == EXPLORE and player.wrapping_up and not was_wrapping_up)
    moved_on = player.step != step or state.round != round_before or player.pause == "income" or going_on
    return Outcome(events, not (drew or moved_on))


def _play(state: GalaxyState, seat: int, move: Move) -> None:
    """Make a move of a phase or of Manage, and take the player on to their next decision or wait."""
    player = state.players[seat]
    if player.stalled:
        player.stalled = False
        _run_on(state, seat)
    elif player.step == EXPLORE:
        explore.play(player, move, partial(bag.draw, state, seat))
        if not explore.has_more_to_choose(player):
            _run_on(state, seat)
    elif player.step == MANAGE:
        manage.play(player, move, bag.no_draw)
        _prepare(state, seat)
    else:
        STEPS[player.step].play(player, move, bag.no_draw)
        _run_on(state, seat)


def _lock_or_wait(state: GalaxyState, seat: int, move: Move) -> Outcome:
    """Stop assigning. It can be undone, unless it is the last Lock, which causes the Reveal."""
    player = state.players[seat]
    if move != assign.LOCK:
        player.pause = "scientists" if move.args else "round"
        _prepare(state, seat)
        return Outcome([], True)
    assign.play(player, move, bag.no_draw)
    if not _all_locked(state):
        return Outcome([], True)
    round_before = state.round
    events = _react(state, ASSIGN)
    return Outcome(events, state.round == round_before)


def _react(state: GalaxyState, known: int) -> list[Event]:
    """Let the others catch up with a player's progress, and return the news. `known` is the old frontier."""
    news = RoundNews(state)
    _catch_up(state, news, known)
    news.gather()
    return news.events


def _depends_on_others(player: GalaxyPlayer) -> bool:
    """Whether another's progress can matter to the player short of a new frontier.

    Only a comparison of tableaux or a turn at the bag can.
    """
    return player.pause in ("income", "bag") or (player.step == ASSIGN and player.scientists is None)


def _is_planning(player: GalaxyPlayer) -> bool:
    """Whether the player has rolled and is waiting for nothing, unless it is Reveal."""
    return player.plan is not None and player.scientists is not None and player.pause in ("", "locked")


def _all_locked(state: GalaxyState) -> bool:
    return {player.pause for player in state.players} == {"locked"}


def _catch_up(state: GalaxyState, news: RoundNews, known: int = -1) -> None:
    """Let everyone react to a finished step, until nobody can go further. `known` is the old frontier."""
    while True:
        frontier = state.frontier
        # Only a new frontier or a finished round makes it matter, and most calls have neither.
        ending = (frontier != known or frontier >= MANAGE) and scoring.is_last_round(state)
        if frontier > EXPLORE and (state.heap or state.shares):
            bag.end_explore(state)
        if state.round and frontier >= MANAGE and ending:
            _end(state, news)
            return
        if frontier == ASSIGN and _all_locked(state):
            _reveal(state, news)
            known, frontier = -1, EXPLORE
        # A new frontier matters to those who are ahead only if it closes the round, or may show its end.
        everyone = known < 0 or (known != frontier and (frontier >= MANAGE or ending))
        moved = False
        for seat, player in enumerate(state.players):
            if everyone or _depends_on_others(player) or (known != frontier and player.pause in HELD):
                step, at_the_bag = player.step, player.pause == "bag"
                if at_the_bag and bag.must_wait(state, seat, len(player.abandoning) + 1):
                    continue
                if frontier >= MANAGE and not ending and _is_planning(player):
                    continue
                _run_on(state, seat)
                moved |= player.step != step or (player.pause == "bag") != at_the_bag
        if not moved:
            return
        known = frontier


def _run_on(state: GalaxyState, seat: int) -> None:
    """Take the player to their next decision or wait."""
    player = state.players[seat]
    if player.stalled:
        return
    if player.step < MANAGE and not _play_phases(state, seat):
        return
    if scoring.end_is_seen(state, seat):
        player.pause = "end"
    else:
        _prepare(state, seat)


def _play_phases(state: GalaxyState, seat: int) -> bool:
    """Do all in the player's phases that holds no choice. Returns whether they are over."""
    player = state.players[seat]
    empire, just_shown = player.empire, False  # whether the last snapshot was taken here, and so is current
    while (phase := player.step) < MANAGE:
        arriving = not player.begun
        if arriving:
            if not state.is_active(phase):
                _skip_step(player, player.shown[-1])
                continue
            if workers.has_nothing_to_do(player):
                _skip_step(player, player.shown[-1] if just_shown else empire.public())
                just_shown = True
                continue
            workers.arrive(player)
        draw = partial(bag.draw, state, seat) if phase == EXPLORE else bag.no_draw
        if not STEPS[phase].advance(player, draw):
            # A phase's first choice stands for the rest, but building asks for several kinds.
            if phase > EXPLORE and (arriving or player.pause or phase in (DEVELOP, SETTLE)):
                player.pause = "" if state.under_rules_1 else holds.reason(state, seat)
            return False
        player.extra = NO_DICE
        if (unused := empire.columns[phase]) != NO_DICE:
            empire.cup, empire.columns[phase] = plus(empire.cup, unused), NO_DICE
        player.pause = "" if income.collect(state, player) else "income"
        if player.pause:
            return False
        _finish_step(player)
        just_shown = True
    return True


def _prepare(state: GalaxyState, seat: int) -> None:
    """Manage and roll, in which nothing can end the game."""
    player = state.players[seat]
    if player.step == MANAGE and manage.advance(player, bag.no_draw):
        _finish_step(player)
    if player.step == ASSIGN:
        if player.scientists is None:
            player.scientists = income.count_scientists(state, player)
        player.pause = _pause_in_assign(state, player)
        if not player.plan and not player.pause:
            assign.roll(player, state.chance, seat)


def _pause_in_assign(state: GalaxyState, player: GalaxyPlayer) -> Pause:
    if player.pause == "locked" or (player.pause == "scientists" and player.scientists is None):
        return player.pause
    if state.closed:
        return ""
    if state.options.strict_rounds:
        return "strict"
    return "round" if player.pause == "round" else ""


def _skip_step(player: GalaxyPlayer, snapshot: Empire) -> None:
    player.shown += (snapshot,)
    player.step += 1


def _finish_step(player: GalaxyPlayer) -> None:
    player.shown += (player.empire.public(),)
    player.step += 1
    player.begun = player.wrapping_up = player.scout_paid = False
    player.arranged = ()


def _reveal(state: GalaxyState, news: RoundNews) -> None:
    """Begin the next round with everyone's plans (RG-21 to RG-23)."""
    news.gather()
    plans = [player.plan for player in state.players if player.plan]
    state.round += 1
    state.selected = tuple(plan.phase for plan in plans if plan.phase is not None)
    if len(plans) == 2:
        faces = state.parts.dice[WHITE].faces
        state.neutral = FACE[faces[state.chance.below("neutral", len(faces))]]
    assigned = [assign.columns(plan) for plan in plans]
    facts = {"round": state.round, "selected": list(state.selected), "neutral": state.neutral}
    news.events.append(
        Event("revealed", None, {**facts, "workers": [[*map(list, columns)] for columns in assigned]})
    )
    idle = [phase for phase in range(MANAGE) if not state.is_active(phase)]
    for seat, (plan, columns) in enumerate(zip(plans, assigned, strict=True)):
        player = state.players[seat]
        empire = player.empire
        empire.cup, empire.columns = plan.dictated, columns
        for phase in idle:
            if columns[phase] != NO_DICE:
                empire.cup, columns[phase] = plus(empire.cup, columns[phase]), NO_DICE
        state.players[seat] = GalaxyPlayer(empire, (empire.public(),), len(player.shown[0].tableau), EXPLORE)


def _end(state: GalaxyState, news: RoundNews) -> None:
    """End the game. Whoever has managed already is put back, and all get the best last Manage (RG-69)."""
    for player in state.players:
        player.deeds = tuple(deed for deed in player.deeds if deed.step < MANAGE)
    news.gather()
    most = state.parts.figures.squares_to_end
    full = [seat for seat, player in enumerate(state.players) if len(player.empire.tableau) >= most]
    news.events.append(Event("ended", None, {"round": state.round, "full": full}))
    for seat, player in enumerate(state.players):
        empire = player.shown[MANAGE].copy()
        empire.stacks = player.empire.stacks
        last = state.players[seat] = GalaxyPlayer(
            empire, player.shown[: MANAGE + 1], player.earlier_squares, pause="end"
        )
        manage.last_manage(last)
        _finish_step(last)
    state.over = True
