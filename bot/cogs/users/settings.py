"""/settings: a user's language, notices, quiet hours and time zone, and whether their panels are in words."""

from datetime import time

from bot.cogs.users import my_games
from bot.tables.users import profiles, time_zones
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, Select, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.switches import language_select
from bot.ui.text import plain, when
from db import Profile
from engines.core.i18n import N_, _, pgettext, speak
from engines.core.words.phrases import clip

# Each kind's label and hint.
NOTICES = {
    "either": (N_("Notices: as suits the game"), N_("A mention, or a DM when there are new secrets")),
    "mention": (N_("Notices: by mention"), N_("In the table's channel. Secrets still come by DM, silently")),
    "no_dm": (N_("Notices: by mention, and never a DM"), N_("Your secrets are on your panel all the same")),
    "dm": (N_("Notices: by DM"), N_("With your panel. A mention if your DMs are closed")),
}


@handles(Action.SETTINGS, leads_away=True)
async def show(reply: Reply) -> None:
    await _show(reply)


@handles(Action.SET_SETTING)
async def change(reply: Reply, name: profiles.Setting, value: str) -> None:
    """Change one setting and show them all. A time zone is given as the user typed it."""
    news = ""
    if name == "zone":
        match = await reply.service.jobs.run(time_zones.looked_up, time_zones.named, value)
        if match.place:
            news = _(
                "I took “{typed}” as **{place}**. If not, name a larger city.",
                typed=plain(clip(value, 60)),
                place=match.place,
            )
        value = match.zone
    await profiles.change(reply.service, reply.person, name, value)
    speak(await reply.service.languages.of_user(reply.person.id))
    await _show(reply, news)


async def _show(reply: Reply, news: str = "") -> None:
    async with reply.service.database.read() as store:
        profile = await store.users.profile(reply.person.id)
    now = reply.service.clock()
    blocks: list[str | Row] = [f"### {_('Your settings, at all your tables')}", news]
    if profile.away_until > now:
        blocks.append(_("You are away until {when}.", when=when(profile.away_until, "f")))
    blocks.append([language_select(profile.language, Action.SET_SETTING, "language", or_discords=True)])
    blocks += [[_notices(profile)], [_panels(profile)], *_quiet_hours(profile, now)]
    blocks.append(await my_games.deadlines(reply))
    games = [game for game in reply.service.games.values() if game.automatic.choices.model_fields]
    if games:
        options = [option(game.title, game.id) for game in games]
        blocks.append([select(_("Automatic choices in…"), options, Action.AUTO_CHOICES, 0)])
    await reply.show(Page(blocks))


def _notices(profile: Profile) -> Select:
    options = [
        option(label(), kind, hint(), chosen=kind == profile.notices)
        for kind, (label, hint) in NOTICES.items()
    ]
    return select(pgettext("a setting", "Notices"), options, Action.SET_SETTING, "notices")


def _panels(profile: Profile) -> Select:
    hint = _("Panels and /board as text, for a screen reader")
    options = [
        option(_("Panels: with pictures"), "0", chosen=not profile.text_form),
        option(_("Panels: in words"), "1", hint, chosen=profile.text_form),
    ]
    return select(pgettext("a setting", "Panels"), options, Action.SET_SETTING, "text_form")


def _quiet_hours(profile: Profile, now: float) -> list[str | Row]:
    """What quiet hours do, the select for their start, and once they have one the select for their end."""
    about = _(
        "**Quiet hours** are in {zone}, where it is {time}; `/settings time_zone:` changes that. "
        "A notice then comes silently, and I ping you when they end. They stop your clock for up to 10 "
        "hours a day; if they last longer, I ping you once half your time is gone. "
        "They do not apply at a pace under an hour.",
        zone=time_zones.as_typed(profile.zone),
        time=time_zones.local_time(profile.zone, now),
    )
    has_any = profile.quiet_from != profile.quiet_until
    starts, ends = [option(_("No quiet hours"), "-1", chosen=not has_any)], []
    for hour in range(24):
        shown = time_zones.time_of_day(time(hour))
        is_start = has_any and hour == profile.quiet_from
        starts.append(option(_("Quiet from {time}", time=shown), str(hour), chosen=is_start))
        ends.append(
            option(_("Quiet until {time}", time=shown), str(hour), chosen=hour == profile.quiet_until)
        )
    blocks: list[str | Row] = [
        about,
        [select(pgettext("a setting", "Quiet from"), starts, Action.SET_SETTING, "quiet_from")],
    ]
    if has_any:
        blocks.append([select(pgettext("a setting", "Quiet until"), ends, Action.SET_SETTING, "quiet_until")])
    return blocks
