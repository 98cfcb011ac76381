"""The dice and squares, as `/rules` looks them up."""

from engines.core import Topic
from engines.core.i18n import N_, _, from_data, pgettext
from engines.core.words.phrases import commas, full_stop, sentences
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.components.records import GalaxyDie
from engines.galaxy.components.squares import Square
from engines.galaxy.words.names import colour_name, face_name, square_label, square_name
from engines.galaxy.words.squares import effects_text

INCOME = N_("It pays at the end of that phase whenever it happens, even if you have no worker in it (RG-24).")
# What a tile's few words leave unsaid.
MEANINGS = {
    "reassign": N_("You may use it once a round, after selecting a phase and before you lock (RG-18)."),
    "most_blue_worlds": N_("Blue worlds are compared with your best opponent's as the round starts (RG-56)."),
    "income": INCOME,
    "income_vp": INCOME,
    "good_die": N_("The die's own colour counts, on any world (RG-62)."),
    "good_on_world": N_("The world's colour counts, whatever the die's (RG-62)."),
    "citizen": N_("A citizen is a die in your Citizenry."),
    "citizen_pair": N_("A citizen is a die in your Citizenry, and an odd one counts as two (RG-62)."),
    "sole_most_devs": N_("You must have more developments than every opponent (RG-62)."),
    "sole_costliest_world": N_(
        "One of your worlds must cost more than every world of every opponent (RG-62)."
    ),
    "extra_workers": N_("They work whenever that phase happens, and cost nothing to get back (RG-59)."),
    "discount": N_("Such a tile needs that many dice fewer, and still scores its full cost (RG-35)."),
    "gain_good": N_("A new die is put on this world, ready to be shipped (RG-53)."),
    "chip_triangle": N_("It scores 1 more for 1 chip, 2 for 3 chips, 3 for 6, 4 for 10, and so on (RG-63)."),
}


def component_topics(parts: GalaxyParts) -> list[Topic]:
    return [
        *map(_die_topic, parts.dice),
        *(_square_topic(parts, square) for square in parts.squares.values()),
    ]


def _die_topic(die: GalaxyDie) -> Topic:
    title = _("{name} dice ({colour})", name=from_data(die.name), colour=colour_name(die.color))
    faces = _("Faces: {faces}.", faces=commas(map(face_name, die.faces)))
    colours = commas(map(colour_name, die.matches)) or pgettext("no colour", "none")
    return Topic(
        f"{die.color} die", title, sentences(faces, _("Matches worlds: {colours}.", colours=colours))
    )


def _square_topic(parts: GalaxyParts, square: Square) -> Topic:
    if square.color:
        colour = colour_name(square.color)
        told = [_("A {colour} world that costs and scores {cost}.", colour=colour, cost=square.cost)]
    else:
        told = [_("A development that costs and scores {cost}.", cost=square.cost)]
    if effects := effects_text(square):
        told.append(full_stop(effects))
    told += _meanings(square)
    if reverse := parts.reverse.get(square.id):
        told.append(_("Its other side is {tile}.", tile=square_label(parts.squares[reverse])))
    return Topic(square.name, square_name(square), sentences(*told))


def _meanings(square: Square) -> list[str]:
    effects = (*square.now, *square.powers, *filter(None, [square.end]))
    keys = [getattr(effect, field, None) for effect in effects for field in ("op", "per", "when")]
    return [meaning() for meaning in dict.fromkeys(MEANINGS[key] for key in keys if key in MEANINGS)]
