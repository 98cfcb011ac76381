"""A user's own settings: notices, quiet hours and the text form."""

from datetime import datetime

from bot.cogs.users import my_games
from bot.tables.users import profiles, time_zones
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain, when
from engines.core.i18n import _
from engines.core.words.phrases import clip

NOTICES = {
    "either": ("Notices: as suits the game", "A mention, or a DM when there are new secrets"),
    "mention": ("Notices: by mention", "In the table's channel. Secrets still come by DM, silently"),
    "no_dm": ("Notices: by mention, and never a DM", "Your secrets are on your panel all the same"),
    "dm": ("Notices: by DM", "With your panel. A mention if your DMs are closed"),
}


@handles(Action.SETTINGS, apart=True)
async def show(reply: Reply) -> None:
    await _show(reply)


async def _show(reply: Reply, news: str = "") -> None:
    async with reply.service.database.transaction() as store:
        profile = await store.users.profile(reply.person.id)
    now, quiet = reply.service.clock(), profile.quiet_from != profile.quiet_until
    notices = [
        option(label, kind, hint, chosen=kind == profile.notices) for kind, (label, hint) in NOTICES.items()
    ]
    forms = [
        option(_("Panels: with pictures"), "0", chosen=not profile.text_form),
        option(
            _("Panels: in words"),
            "1",
            "Panels and /board as text, for a screen reader",
            chosen=profile.text_form,
        ),
    ]
    starts = [option(_("No quiet hours"), "-1", chosen=not quiet)]
    starts += [
        option(f"Quiet from {hour:02}:00", str(hour), chosen=quiet and hour == profile.quiet_from)
        for hour in range(24)
    ]
    ends = [
        option(f"Quiet until {hour:02}:00", str(hour), chosen=hour == profile.quiet_until)
        for hour in range(24)
    ]
    games = [
        option(game.title, game.id)
        for game in reply.service.games.values()
        if game.automatic.choices.model_fields
    ]
    local = datetime.fromtimestamp(now, time_zones.info(profile.zone))
    blocks: list[str | Row] = [
        "### Your settings, at all your tables",
        news,
        f"You are away until {when(profile.away_until, 'f')}." * (profile.away_until > now),
        [select(_("Notices"), notices, Action.SET_SETTING, "notices")],
        [select(_("Panels"), forms, Action.SET_SETTING, "text_form")],
        f"**Quiet hours** are in {time_zones.spoken(profile.zone)}, where it is "
        f"{local:%H:%M}; `/settings time_zone:` changes that. "
        "A notice then comes silently, and I ping you when they end. They stop your clock for up to 10 "
        "hours a day; if they last longer, I ping you once half your time is gone. "
        "They do not apply at a pace under an hour.",
        [select(_("Quiet from"), starts, Action.SET_SETTING, "quiet_from")],
        [select(_("Quiet until"), ends, Action.SET_SETTING, "quiet_until")] if quiet else "",
        await my_games.deadlines(reply),
        [select(_("Automatic choices in…"), games, Action.AUTO_CHOICES, 0)] if games else "",
    ]
    await reply.show(Page(blocks))


@handles(Action.SET_SETTING)
async def prefer(reply: Reply, name: profiles.Name, value: str) -> None:
    news = ""
    if name == "zone":
        zone, place, _weight = await time_zones.looked_up(time_zones.named, value)
        if place:
            news = f"I took “{plain(clip(value, 60))}” as **{place}**. If not, name a larger city."
        value = zone
    await profiles.change(reply.service, reply.person, name, value)
    await _show(reply, news)
