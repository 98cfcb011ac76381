"""Finding the move that a player means, from the words that they typed."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from engines.core.i18n import _, pgettext
from engines.core.moves import IllegalMove, Move
from engines.core.words.phrases import any_of, noted, quoted

FILLERS = frozenset({"the", "to", "in", "into", "on", "at", "for", "with", "my", "of", "and"})


def words_of(*texts: object) -> list[str]:
    """Split texts into lower-case words, without punctuation or `FILLERS`."""
    text = re.sub("['’]", "", " ".join(map(str, texts)).casefold())
    return [word for word in re.findall(r"[^\W_]+", text) if word not in FILLERS]


def matching(typed: Sequence[str], moves: Iterable[Move], names: Callable[[Move], list[str]]) -> list[Move]:
    """The moves whose names include all the typed words, in any order."""
    wanted = Counter(typed)
    return [move for move in moves if wanted <= Counter(names(move))]


def only(meant: Sequence[Move], typed: Move, label: Callable[[Move], str]) -> Move:
    """The one move in `meant`. Raises `IllegalMove` if there are several.

    With none, it returns the typed move, for the rules to refuse with their own reason.
    """
    if len(meant) > 1:
        examples = [noted(quoted(move), [label(move)]) for move in meant[:3]]
        if len(meant) > 3:
            examples.append(pgettext("the end of a list of moves", "others"))
        raise IllegalMove(_("That could mean {moves}.", moves=any_of(examples)))
    return meant[0] if meant else typed
