"""Playing a seat's plan when its turn comes."""

from bot.tables.plans import plans
from bot.tables.plans.warnings import warn
from bot.tables.session import GameSession
from engines.core.planning.planner import MadeMove


async def follow_plan(session: GameSession, seat: int, give_up: bool) -> list[MadeMove]:
    """Make this turn's moves, if the plan still holds. With `give_up`, one that does not is dropped."""
    player = session.table.seats[seat]
    assert session.game.planning
    if session.game.planning.interrupts(session.state, seat):
        return []
    plan = plans.of(session.game, session.parts, player)
    planner, stops = await plans.planner(session, seat, plan), []
    for line in filter(None, plan.lines):
        session.state, made, left, stop = planner.follow(session.state, line)
        if made:
            plans.keep(player, plans.QueuedPlan(lines=[left], regardless=plan.regardless, begun=True))
            player.warning = ""
            if stop:
                warn(player, "rest_not_played", [stop], session.table.entries + len(made))
            elif plan.draft:
                warn(player, "unchanged")
            return made
        if stop:
            stops.append(stop)
    if give_up:
        player.plan = None
        if plan.begun:
            warn(player, "rest_not_played", stops, session.table.entries)
        elif any(plan.lines):
            warn(player, "not_played", stops, session.table.entries)
        else:
            warn(player, "unconfirmed")
    return []
