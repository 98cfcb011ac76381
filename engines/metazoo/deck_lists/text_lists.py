"""Going through a deck list's lines: titles, headers, comments, spreadsheet rows and cards."""

import re
import unicodedata
from functools import cache, partial

from engines.core.i18n import _
from engines.core.words.phrases import clip, sentences
from engines.metazoo.components.cards import key
from engines.metazoo.deck_lists import entries, lines, sections, spreadsheets
from engines.metazoo.deck_lists.findings import MOST_ENTRIES, Findings
from engines.metazoo.deck_lists.lines import TITLE
from engines.metazoo.deck_lists.sections import Section
from engines.metazoo.deck_lists.spreadsheets import Spreadsheet
from engines.metazoo.words.names import card_name

ABOUT = re.compile(r"(name) (.+)", re.IGNORECASE)  # Arena's title, under “About”
FACT = re.compile(r"(?:format|author|player|by|date|description|notes?|source|url) ?[:=]|https?://", re.I)
COLUMNS = r"(?:qty|quantity|count|copies|amount|anzahl|cards?|karte|name)++"
TOTAL = r"\d*+(?:(?:grand|sub)?total|sum|summe|gesamt)(?:\d|cards?|count|main|deck)*+|\d++cards(?:total)?"
SKIPPED = re.compile(f"{COLUMNS}|{TOTAL}|sep|about|metadata")  # “sep=;” begins some spreadsheets
LABEL = re.compile(
    r"(sb(?= \d)|[^\d:,;\t]++(?=[,;\t])|\D[^:]*+)([:,;\t ])(.*)", re.IGNORECASE
)  # SB: 2 Name; Main,2,Name
FEW = re.compile(r"[1-3] ?x? |.*x ?[1-3]$", re.IGNORECASE)  # as a card is counted, and a section seldom
NEGATIVE = re.compile(r" ?[-−]\d")
ONE_LINE_LABELS = ("sb", "mb", "md")  # these do not begin a section
MOST_TITLE_ROWS = 5


class TextReader:
    """Reads a list line by line, and adds what it finds to the findings."""

    def __init__(self, found: Findings, text: str) -> None:
        self.found, self.names, self.lines = found, found.names, lines.split(text)
        self.entry = cache(partial(entries.read, self.names))
        self.section: Section = "main"
        self.sheet: Spreadsheet | None = None
        self.groups: set[str] = set()  # the headers of that kind so far
        self.subdivided = False  # the sideboard has groups of its own
        self.aside_before = 0  # how many entries were left out before this section
        self.unread: list[tuple[int, str]] = []  # the lines that name no card
        self.after_gap = False
        self.numbering = lines.numbering(self.lines)
        self.comments = 0
        self.previous = ""  # the key of the last line that had one

    def read(self) -> None:
        at, first = 0, next((each for each in enumerate(self.lines, 1) if key(each[1])), None)
        while at < len(self.lines):
            if letters := key(self.lines[at]):
                at += self._line(at + 1, self.lines[at], letters)
                self.previous, self.after_gap = letters, False
            else:
                at, self.after_gap = at + 1, True
                self.found.breaks.setdefault(len(self.found.cards), "gap")
        if first and first[0] < len(self.lines):
            self._first_line(*first)

    def _first_line(self, number: int, raw: str) -> None:
        """Decide whether the first line is a title without “Name:”, which only the rest can tell."""
        found, line, below = self.found, lines.bare(raw), lines.bare(self.lines[number])
        stands_apart = not key(below) or sections.commented(below) or TITLE.fullmatch(below)
        casters = sum(each.card.type == "caster" for each in found.cards)
        text = clip(line, 50)
        cure = _("If it is the deck's title, write “Name: {text}”.", text=text)
        if found.cards and found.cards[0].line == number:
            is_needed = found.cards[0].card.type == "caster" and casters == 1
            if self.names.find(line) and not is_needed and (stands_apart or self.entry(below).copies):
                found.note(number, sentences(_("I took “{text}” as a card.", text=text), cure))
        elif (number, line) in self.unread[:1] and found.faults and not line[0].isdigit():
            if (fault := found.faults[0]).line != number:
                return
            # Without a Caster in the list, this is more likely a slip in its name.
            if stands_apart and casters and entries.likely_name(line) == line:
                del found.faults[0]
                found.title = found.title or line
                found.note(number, _("I took “{text}” as a title, and not as a card.", text=text))
            else:
                found.faults[0] = fault._replace(text=sentences(fault.text, cure))

    def _without_markup(self, number: int, raw: str) -> str:
        """What is left of a line without its number and what is struck through."""
        if self.numbering and not self.sheet:
            numbered = lines.NUMBERED.match(raw)
            if numbered and numbered[2] == self.numbering:
                raw = raw[numbered.end() :].strip()
                if self.numbering == " ":
                    self.found.note(
                        number, _("I took the first number as the line's own, and not as a count.")
                    )
        # Around a header or in a title, tildes are an ornament.
        if lines.STRUCK.search(raw) and not sections.commented(raw) and not TITLE.match(raw):
            raw = " ".join(filter(None, lines.STRUCK.sub("", raw).split(" ")))
            if not self.names.mentioned(raw[: entries.LONGEST_LINE]):
                self.found.note(number, _("what is struck through is left out, with the rest of its line."))
                return ""
            self.found.note(number, _("what is struck through is left out."))
        return raw

    def _line(self, number: int, raw: str, letters: str) -> int:
        """Read a line, and return how many lines that took."""
        if not (raw := self._without_markup(number, raw)):
            return 1
        self.lines[number - 1], line = raw, lines.bare(raw)
        if self.sheet and spreadsheets.is_row(self.names, self.sheet, raw):
            return self._row(number, line, self.sheet)
        if sheet := spreadsheets.headed_by(raw):
            self._begin_sheet(number, sheet)
        elif lines.COMMENT.match(line):
            self._comment(number, line.lstrip("/# "))
        elif not self._is_card(line) and self._is_layout(number, line, letters):
            pass
        elif self.sheet and self.sheet.delimiter in raw:
            return self._row(number, line, self.sheet)
        else:
            self._card(number, line)
        return 1

    def _is_card(self, line: str) -> bool:
        """Whether the line is meant as a card, which may have a header's name."""
        if len(line) > entries.LONGEST_LINE or not self.names.mentioned(line):
            return False
        return bool((entry := self.entry(line)).card or entry.fault)

    def _hides_a_card(self, comment: str) -> bool:
        """Whether a comment is a card. Past the first comments, naming one is enough, as that is quicker."""
        self.comments += 1
        if self.comments > MOST_ENTRIES and not sections.commented(comment):
            return bool(self.names.mentioned(comment[: entries.LONGEST_LINE]))
        return self._is_card(comment)

    def _begin_sheet(self, number: int, sheet: Spreadsheet) -> None:
        found = self.found
        if not self.sheet and not found.cards and len(self.unread) == len(found.faults) <= MOST_TITLE_ROWS:
            found.faults.clear()
            for above, line in self.unread:
                text = clip(line.strip(",;| "), 50)
                found.note(above, _("“{text}” is above the headers, and is ignored.", text=text))
        if not sheet.counted_by:
            found.note(number, _("no column is headed Count, so each row is one card."))
        self.sheet, found.breaks[len(found.cards)] = sheet, "header"

    def _comment(self, number: int, comment: str) -> None:
        if self._hides_a_card(comment):
            self.found.note(number, _("a card in a comment is left out."))
        elif section := sections.commented(comment):
            self._begin(number, comment, section)
        elif (titled := TITLE.fullmatch(comment)) and not self.found.title:
            self.found.title = titled[2]
        elif self.section == "aside":
            pass
        elif sections.mentions_aside(comment):
            self.found.note(number, _("this is a comment, and the cards below it are in the deck."))
        else:
            at = len(self.found.cards)
            if self.after_gap or self.found.breaks.get(at) != "header":
                self.found.breaks[at] = "comment"
            if self.section == "starter" and not self.found.headed:
                self.section = "main"

    def _is_layout(self, number: int, line: str, letters: str) -> bool:
        """Whether the line is a header, title or the like. If so, it is dealt with."""
        # A title in emoji has no letters, so its label alone would pass for a header.
        titled = TITLE.fullmatch(line)
        in_emoji = titled and not key(titled[2]) and "So" in map(unicodedata.category, titled[2])
        if not in_emoji and (section := sections.header(line)):
            self._begin(number, line, section)
            self.found.headed |= section == "starter"
            if FEW.match(line):
                self.found.note(number, _("I took “{text}” as a header, and not as a card.", text=line))
        elif self._opens_sideboard(line):
            self._begin(number, line, "aside")
        elif title := self._title(line):
            if self.found.title not in ("", title):
                self.found.note(number, _("a later title replaces an earlier one."))
            self.found.title = title
        elif SKIPPED.fullmatch(letters):
            pass
        elif FACT.match(line):
            self.found.note(number, _("this is not part of the deck, and is ignored."))
        else:
            return False
        return True

    def _opens_sideboard(self, line: str) -> bool:
        """Whether the line begins the sideboard, as “Sideboard (optional)” does."""
        opening = sections.OPENING.match(line)
        rest = line[opening.end() : entries.LONGEST_LINE] if opening else ""
        return bool(opening) and not (
            self.sheet or re.search(r"[:,;\t] ?\w", rest) or self.names.mentioned(rest)
        )

    def _title(self, line: str) -> str:
        line = line.strip('",;')
        titled = TITLE.fullmatch(line) or (self.previous == "about" and ABOUT.fullmatch(line))
        if not titled:
            return ""
        label, title = titled.groups()
        return "" if key(label) == "deck" and self._continues_deck(title) else title

    def _continues_deck(self, text: str) -> bool:
        """Whether what follows “Deck:” is a card, and not a title that is a card's name."""
        entry = self.entry(text)
        if self.found.cards or self.found.title:
            return bool(entry.card) or text[0].isdigit()
        return bool(entry.card and (entry.copies or entry.card.type == "caster"))

    def _begin(self, number: int, line: str, section: Section) -> None:
        """Begin a section. Creatures after Sideboard may be the sideboard's, or more of the deck."""
        found, name = self.found, key(line).strip("0123456789")
        if section == "group" and self.section == "aside":
            is_first = found.cards and len(found.aside) == self.aside_before
            if self.subdivided or is_first or name in self.groups:
                self.subdivided = True
                return
            found.note(
                number,
                _("“{text}” ends the sideboard, so the cards below are in the deck.", text=clip(line, 50)),
            )
        if section == "group":
            self.groups.add(name)
        self.section, self.subdivided, self.aside_before = section, False, len(found.aside)
        found.breaks[len(found.cards)] = "header"

    def _row(self, number: int, line: str, sheet: Spreadsheet) -> int:
        row = spreadsheets.split(
            self.lines[number - 1 : number - 1 + spreadsheets.TALLEST_ROW], sheet.delimiter
        )
        if not row:
            self.found.fault(number, _("its quotation marks do not match."))
            return 1
        cells, height = row
        if height > 1 and any(self.entry(each).copies for each in self.lines[number : number + height - 1]):
            self.found.note(number, _("a quoted cell goes on below, and the cards in it are left out."))
        entry = spreadsheets.read(self.names, sheet, cells, self.section)
        if not entry:
            self._card(number, line)
        elif (
            entry.card
            or entry.section
            or not any(SKIPPED.fullmatch(key(cell)) for cell in cells if "total" in key(cell))
        ):
            self.found.add(number, entry, self.section)
        return height

    def _card(self, number: int, line: str) -> None:
        found, section = self.found, self.section
        label, mark, rest = split.groups() if (split := LABEL.match(lines.narrow(line))) else ("", "", "")
        if rest and (labelled := sections.header(label)) and not self._is_card(line):
            line, section = rest.strip(), labelled
            if mark == ":" and key(label) not in ONE_LINE_LABELS:
                self._begin(number, label, labelled)
                section, found.headed = self.section, found.headed or labelled == "starter"
        if section == "aside" and not sections.tagged_main(line):
            found.aside.append(number)
            return
        entry = self.entry(line)
        if not entry.card and not entry.fault and not entry.section:
            if mark == ":" and not rest and not any(map(str.isdigit, label)):
                found.note(
                    number,
                    _("I took “{text}” as a header. The cards below are in the deck.", text=clip(line, 50)),
                )
                found.breaks[len(found.cards)] = "header"
                return
            self.unread.append((number, line))
        elif entry.card and self.sheet and self.sheet.counted_by and not entry.copies:
            notice = _("it has no count, so I read it as 1 {card}.", card=card_name(entry.card))
            entry = entry._replace(notice=notice)
        found.add(number, entry, section)
        if entry.card and NEGATIVE.match(self.lines[number - 1]):
            found.note(number, _("I took the minus sign as a bullet, so these cards are in the deck."))
