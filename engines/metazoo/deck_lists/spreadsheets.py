"""The rows of a spreadsheet, read by the headers of its columns."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from engines.core.i18n import _
from engines.core.words.phrases import clip
from engines.metazoo.components.cards import key
from engines.metazoo.components.names import Names
from engines.metazoo.deck_lists import entries, sections
from engines.metazoo.deck_lists.decorations import COUNT, number
from engines.metazoo.deck_lists.entries import ListEntry
from engines.metazoo.deck_lists.lines import narrow
from engines.metazoo.deck_lists.sections import Section
from engines.metazoo.words.names import card_name

DELIMITERS = "\t;,|"
TALLEST_ROW = 20  # lines, since a quoted cell may hold line breaks
NAMED = re.compile("name|card|karte|title", re.IGNORECASE)
HEADERS = {
    "name": "(?:card|karten|product|simple|english)?(?:name|title)|cards?|karten?",
    "count": "(?:card|total|deck)?(?:count|qty|quantity)|(?:(?:number|no|num)of)?(?:copies|cards)|amount|amt"
    "|qnt|cnt|anzahl|menge|stuck|quantite|cantidad|howmany",
    "main": "main(?:deck|board)?(?:count|qty|quantity)?",
    "number": "|number|num|no|nr|n|x",  # “#” has no letters
    "aside": "(?:in)?(?:side|sb|sideboard|sidedeck|maybe|maybeboard)(?:count|qty|quantity)?",
    "excluded": "is(?:side|sb|sideboard|sidedeck|maybe|maybeboard)"
    "|(?:is)?(?:sideboarded|cut|excluded?|removed)",
    "included": "(?:is)?(?:in(?:the)?(?:deck|main(?:deck|board)?)|included?|inuse|used?|active|playing|keep)",
    "board": "(?:deck)?(?:board|section|zone|pile|part|location|bereich)",
    "tags": "(?:secondary)?categor(?:y|ies)|kategorie|tags?|labels?|groups?|(?:card)?types?|typ"
    "|deck|list|role",
    "other": "notes?|comments?|set|setcode|setname|edition|cost|rarity|price|aura",
}
HEADER = re.compile("|".join(f"(?P<{role}>{words})" for role, words in HEADERS.items()))
CELL_COUNT = re.compile(rf"['+x×]? ?({COUNT})(?:e\+?0+| ?[x×])?", re.IGNORECASE)
YES, NO = ("yes", "y", "true", "x", "ja", "wahr"), ("no", "n", "false", "nein", "falsch")


class Spreadsheet(NamedTuple):
    """The layout of a spreadsheet, as its row of headers gives it."""

    delimiter: str
    roles: list[str]  # of each column
    counted_by: str  # the role that holds the counts, if any does
    included_by: str  # the one that says whether a row is in the deck


def headed_by(line: str) -> Spreadsheet | None:
    """The sheet that begins with this line, if it is a row of headers."""
    if not NAMED.search(line):
        return None
    for delimiter in DELIMITERS:
        if delimiter in line and (row := split([line], delimiter)):
            roles = [_role(cell) for cell in row[0]]
            if roles.count("name") > 1 and "count" not in roles:  # “Cards,Name”
                roles = [
                    "count" if key(cell) == "cards" else role
                    for cell, role in zip(row[0], roles, strict=True)
                ]
            if "name" in roles and sum(map(bool, row[0])) > 1:
                counted_by = next((role for role in ("count", "main", "number") if role in roles), "")
                others = set(roles) - {counted_by}
                included_by = next((role for role in ("included", "main") if role in others), "")
                return Spreadsheet(delimiter, roles, counted_by, included_by)
    return None


def is_row(names: Names, sheet: Spreadsheet, line: str) -> bool:
    """Whether the line is surely a row, though it may begin as a comment does, or read as a header."""
    row = sheet.delimiter in line and not line.startswith("//") and split([line], sheet.delimiter)
    filled = [(role, cell) for role, cell in zip(sheet.roles, row[0], strict=False) if cell] if row else []
    if any(role == "name" and names.find(cell) for role, cell in filled):
        return True
    if {"name", "board"} <= dict(filled).keys() and not headed_by(line):
        return True
    counted = any(role == sheet.counted_by and CELL_COUNT.fullmatch(cell[:20]) for role, cell in filled)
    # “Creatures,33” is a header with its count.
    return counted and (len(filled) > 2 or any(role in ("board", "tags", "other") for role, _cell in filled))


def split(lines: Sequence[str], delimiter: str) -> tuple[list[str], int] | None:
    """The first row's cells and how many lines it takes, unless its quotes do not match."""
    if '"' not in lines[0]:
        return [cell.strip() for cell in lines[0].split(delimiter)], 1
    padded = re.compile(rf'" +(?={re.escape(delimiter)}|$)')
    ended = (padded.sub('"', line) + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [" ".join(cell.split()) for cell in next(reader)], reader.line_num
    except csv.Error:
        return None


def read(names: Names, sheet: Spreadsheet, cells: list[str], under: Section) -> ListEntry | None:
    """The entry that a row gives. None for an ordinary line among them, as “2x Simurgh, the All-Seeing”."""
    at = sheet.roles.index("name")
    if len(cells) > at + 1 and key(cells[at + 1]) and names.find(name := ", ".join(cells[at : at + 2])):
        cells = [*cells[:at], name, *cells[at + 2 :]]  # its comma was not in quotes
    columns: dict[str, list[str]] = {}
    for role, cell in zip(sheet.roles, cells, strict=False):
        if cell:
            columns.setdefault(role, []).append(cell)
    section, doubt = _section(sheet, columns)
    if (section or under) == "aside":
        return ListEntry("", section="aside")
    counts = columns.get(sheet.counted_by, []) if sheet.counted_by else []
    written = [CELL_COUNT.fullmatch(narrow(count[:20])) for count in counts]
    is_reversed = any(CELL_COUNT.fullmatch(cell[:20]) for cell in columns.get("name", []))
    if not any(written) and (len(cells) == 1 or is_reversed or entries.read(names, cells[0]).copies):
        return None
    named = [entries.read(names, cell) for cell in dict.fromkeys(columns.get("name", []))]
    entry = next((each for each in named if each.card), named[0] if named else ListEntry(""))
    entry = entry._replace(section=entry.section or section)
    if not named:
        return entry._replace(fault=_("it has no card's name."))
    if not entry.card:
        return entry
    if other := next((each.card for each in named if each.card and each.card is not entry.card), None):
        return entry._replace(fault=entries.two_cards(entry.card, other))
    if not all(written):
        return entry._replace(fault=entries.bad_count(counts[written.index(None)], entry.card))
    copies = {number(count[1]) for count in written if count}
    if entry.copies:
        copies.add(entry.copies)
    if len(copies) > 1:
        return entry._replace(fault=entries.two_counts(entry.card, sorted(copies)))
    if sheet.counted_by and not copies:
        fault = _("the count is empty. Give {card} a whole number.", card=card_name(entry.card))
        return entry._replace(fault=fault)
    entry = entry._replace(copies=min(copies, default=None))
    if doubt := doubt or " ".join(filter(None, cells[len(sheet.roles) :])):
        return entry._replace(notice=_("it is in the deck, and “{text}” is ignored.", text=clip(doubt, 50)))
    return entry


def _role(cell: str) -> str:
    """What a column with this header holds: a key of `HEADERS`, or nothing."""
    found = HEADER.fullmatch(key(cell[:40])) if key(cell[:40]) or cell == "#" else None
    if found and found.lastgroup:
        return found.lastgroup
    return ""


def _section(sheet: Spreadsheet, columns: dict[str, list[str]]) -> tuple[Section | None, str]:
    """Where a row says that it belongs, and any cell that leaves this in doubt."""
    doubt = ""
    if columns.keys() <= {"name", "count"} and not sheet.included_by:
        return None, doubt
    counts = columns.get(sheet.counted_by, []) if sheet.counted_by else []
    inclusions = columns.get(sheet.included_by, [""]) if sheet.included_by else []
    for cell in inclusions:
        if key(cell) in NO or cell == "0":
            return "aside", ""
        if key(cell) not in YES and cell not in counts:
            doubt = _("In deck: {cell}", cell=cell) if cell else _("In deck: empty")
    for cell in (*columns.get("aside", []), *columns.get("excluded", [])):
        if key(cell) in NO or not key(cell).strip("0"):
            continue
        # A number under Sideboard is a count of its own, beside that of the deck.
        is_count = CELL_COUNT.fullmatch(cell[:20]) and cell in columns.get("aside", [])
        if (is_count or sheet.counted_by == "main") and any(key(each).strip("0") for each in counts):
            doubt = _("{copies} in the sideboard", copies=cell)
        elif key(cell) in YES or CELL_COUNT.fullmatch(cell[:20]) or sections.header(cell) == "aside":
            return "aside", ""
        else:
            doubt = cell
    boards = columns.get("board", [])
    section = sections.tagged(",".join([*boards, *columns.get("tags", [])]))
    doubt = doubt or next((cell for cell in boards if not sections.header(cell)), "")
    for cell in dict.fromkeys(cell for role in ("", "other", "tags") for cell in columns.get(role, [])):
        # Under Notes or Set, “maybe” and “SB” need not mean a board.
        is_board, is_clear = sections.header(cell) == "aside", sections.mentions_aside(cell)
        if is_board and (is_clear or cell in columns.get("", [])):
            return "aside", ""
        if is_board or is_clear:
            doubt = cell
    return section, doubt
