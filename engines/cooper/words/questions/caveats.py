"""What a prompt adds when a choice cannot give all that its component says."""

import re
from dataclasses import replace

from engines.cooper.words.prompter import CooperPrompter
from engines.cooper.words.things import effects_text
from engines.core import Choice, Prompt
from engines.core.words.phrases import count

LATER = ("keep", "ready")
# As `things.effect_text` and `phrases.runs` word them.
DRAWS = re.compile(r"draw (\d+) double tiles?\b(?! crate)( twice)?", re.IGNORECASE)
STEPS = re.compile(r"gain (\d+) cartographer steps?( twice)?", re.IGNORECASE)


def added(ask: CooperPrompter, asked: Prompt) -> Prompt:
    choices = [choice for group in asked.groups for choice in group.choices]
    # What is only kept or reactivated gives nothing yet.
    texts = [_promise(ask, each) for each in choices if not each.play.startswith(LATER)]
    share, most_steps = ask.player.share, ask.parts.constants.max_steps
    left, lines = sum((share.tiles if share else ask.table.bag).values()), []
    # A worker on the square space takes a new boat's income twice.
    space = ask.draft.space if ask.draft else None
    times = ask.parts.deeds[space].incomes if space and ask.parts.deeds[space].op == "build_boat" else 1
    short = _most(DRAWS, texts) * times > left
    if short and share:
        lines.append(
            f"Your share of the bag has {count(left, 'tile')} left. More come once "
            f"everyone has finished {_phase(ask)}, if any remain (CI-68)."
        )
    elif short:
        lines.append(f"❗ The bag has {count(left, 'tile')} left, and you cannot draw more.")
    if share and share.owed:
        lines.append(
            f"You are owed {count(share.owed, 'double tile')}, which you draw once everyone has finished "
            f"{_phase(ask)}, if any remain (CI-68)."
        )
    if _most(STEPS, texts) * times > most_steps - ask.player.steps:
        lines.append(f"Steps past {most_steps} are lost.")
    if any(each.play in ask.spilling for each in choices):
        lines.append("❗ A gain may not fit storage.")
    about = (*asked.about, "CI-68") if share and (short or share.owed) else asked.about
    return replace(asked, detail="\n".join(filter(None, [asked.detail, *lines])), about=about)


def _promise(ask: CooperPrompter, choice: Choice) -> str:
    """What a choice is said to give, whether by its own words or by the sheet."""
    parts, (verb, name, shape, *_) = ask.parts, [*choice.play.partition(";")[0].split(), "", "", ""]
    if verb == "work":
        return effects_text(parts.actions[name, shape])
    if verb == "islet" and name in parts.islets:
        return effects_text(parts.islets[name].effects)
    if verb == "build" and name in parts.boats:
        return effects_text(parts.boats[name].effects)
    if verb == "use" and name in parts.crates:
        return effects_text(parts.crates[name].effects)
    return f"{choice.label} {choice.hint}"


def _most(effect: re.Pattern[str], texts: list[str]) -> int:
    """That any one choice gives."""
    totals = (sum(int(n) * (2 if twice else 1) for n, twice in effect.findall(text)) for text in texts)
    return max(totals, default=0)


def _phase(ask: CooperPrompter) -> str:
    return "clean-up" if ask.table.round == ask.parts.constants.rounds else "income"
