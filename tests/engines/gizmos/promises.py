"""Reads what a control says, as a player would, and compares it with what its move does."""

import re
from collections import Counter

from engines.core import Move
from engines.core.notation import shortcuts
from engines.gizmos.components.marbles import COLOURS, INDEX
from engines.gizmos.rules import legal
from tests.conformance.playouts import menus
from tests.engines.gizmos.positions import GAME, in_words

MARBLES = r"((?:\d+ (?:red|yellow|blue|black)(?: \+ )?)+|nothing)"
GAINS = r"(draw|pick|gain|file|research|build) (\d+)"
OPS = {"gain": "vp", "build": "free_build"}


def marbles(text):
    found = {colour: int(n) for n, colour in re.findall(r"(\d+) (\w+)", text)}
    return [found.get(colour, 0) for colour in COLOURS]


def obtainable(state, seat, gizmos):
    """By effect, the most that these gizmos give if they are used first."""
    found = Counter()
    for op in {state.parts.cards[gizmo].effect.op for gizmo in gizmos}:
        trial = GAME.copy(state)
        for gizmo in (each for each in gizmos if state.parts.cards[each].effect.op == op):
            if Move("use", (gizmo,)) not in GAME.moves(trial, seat):
                continue
            events = GAME.apply(trial, seat, Move("use", (gizmo,))).events
            if op not in ("draw", "pick", "vp"):
                found[op] += 1
                trial = GAME.copy(state)
            while trial.running:
                events += GAME.apply(trial, seat, GAME.moves(trial, seat)[0]).events
            found[op] += sum(
                event.data.get("points", 1) for event in events if event.kind in ("drew", "picked", "scored")
            )
    return +found


def promised(text):
    return Counter({OPS.get(verb, verb): int(n) for verb, n in re.findall(GAINS, text)})


def check_choice(state, seat, prompt, group, choice, play):
    played = shortcuts.play(GAME, state, seat, play)
    after, events = played.state, [event for _, outcome in played.steps for event in outcome.events]
    told = {event.kind: event.data for event in events}
    text, before, cards = f"{choice.label} · {choice.hint}", state.players[seat], state.parts.cards
    assert not played.stopped
    if "built" in told:
        card = cards[told["built"]["card"]]
        paid = re.search(rf"(?:Pay|Build it for) {MARBLES}", text)
        assert paid or "free" in text.lower()
        spent = [had - has for had, has in zip(before.ring, after.players[seat].ring, strict=True)]
        assert spent == marbles(paid[1] if paid else "")
        yield "price"
        if left := re.search(f"leaves {MARBLES}", text):
            assert list(after.players[seat].ring) == marbles(left[1])
            yield "left"
        if using := re.search(r"using ([\d, ]+) ·", text):
            assert told["built"]["converters"] == [int(each) for each in using[1].split(", ")]
            yield "converters"
        about = text if choice.label.startswith(f"Build {card.id}") else prompt.detail
        if points := re.search(r"(?:· |worth )(\d+) points?(?: ·|\.|$)", about):
            bonus = any(cards[each].effect.op == "end_score" for each in before.gizmos)
            gained = GAME.standing(after).scores[seat] - GAME.standing(state).scores[seat]
            assert int(points[1]) == (card.vp if bonus else gained)
            yield "points"
        if about:
            assert ("the last round" in about) == ("last_round" in told) or "Chosen so far" in about
        assert "from your archive" not in text or told["built"]["origin"] == "archive"
    if "picked" in told:
        assert told["picked"]["colour"] == choice.label.lower() == choice.symbol
        yield "pick"
    if "filed" in told:
        card = cards[told["filed"]["card"]]
        assert text.startswith(f"File {card.id} ")
        assert f"costs {card.cost} " in text or (state.research and not group.listed)
        yield "file"
    if "researched" in told:
        most, level = int(re.search(r"up to (\d+)", group.title)[1]), choice.label.count("I")
        assert (told["researched"]["level"], told["researched"]["count"]) == (
            level,
            min(most, len(state.decks[level])),
        )
        yield "research"
    if draws := re.match(r"Draw (?:all (\d+)|one|another)", text):
        assert sum(after.players[seat].ring) - sum(before.ring) == int(draws[1] or 1)
        yield "draw"
    if points := re.match(r"Gain (\d+)", text):
        assert after.players[seat].tokens - before.tokens == int(points[1])
        yield "tokens"
    # A prompt tells what follows its default payment. That can be tried only between effects.
    follows = (choice.hint.partition("then ")[2], f"{group.title} {group.note}".partition("then ")[2])
    if choice.suggested and "Chosen so far" not in prompt.detail:
        follows = (prompt.detail.partition("lets you ")[2],)
    elif choice.label.startswith("Pay"):
        return
    if told.keys() & {"built", "picked", "filed"} and not after.running:
        woken = [] if "turn_ended" in told else [each for each in after.pending if each not in state.pending]
        assert promised(" ".join(follows)) == obtainable(after, seat, woken)
        yield "follows"


def check_prompt(state, seat, prompt):
    if prompt.question.startswith("Your gizmos let you"):
        assert promised(prompt.question) == obtainable(state, seat, legal.usable(state))
        yield "chain"
    if left := re.match(r"(?:You may|Your gizmo lets you) (?:pick|draw) (\d+)", prompt.question):
        trial = GAME.copy(state)
        while trial.running:
            GAME.apply(trial, seat, GAME.moves(trial, seat)[0])
        assert sum(trial.players[seat].ring) - sum(state.players[seat].ring) == int(left[1])
        yield "running"
    for group in prompt.groups:
        for card, colour in re.findall(
            r"(\d{3}) \((\w+)\)", f"{group.note}{group.missing}".partition("short of")[2]
        ):
            trial = GAME.copy(state)
            assert Move("build", (int(card),)) not in GAME.moves(trial, seat)
            trial.player.ring = tuple(n + (at == INDEX[colour]) for at, n in enumerate(trial.player.ring))
            assert int(card) in [each.id for each in GAME.view(trial, seat).affordable()]
            yield "one short"


def check(state, seat):
    """Yields the kind of each promise that was checked. Fails at a broken one."""
    view, moves = GAME.view(state, seat), GAME.moves(state, seat)
    for _, marked in menus(GAME, view, moves, 12):
        prompt, choice = in_words(marked), None
        try:
            yield from check_prompt(state, seat, prompt)
            for group in prompt.groups:
                for choice in group.choices:
                    play = choice.play
                    if choice.label.startswith("Build") and not play:
                        play = GAME.words.prompt(view, moves, choice.menu).groups[0].choices[0].play
                    if play:
                        yield from check_choice(state, seat, prompt, group, choice, play)
        except Exception as error:
            error.add_note(f"{prompt.question} {prompt.detail} {choice}")
            raise
