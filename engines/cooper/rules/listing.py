"""Lists of like moves. The same few come up again and again, so they are made once."""

from functools import lru_cache

from engines.cooper.state import Names
from engines.core import Move
from engines.core.moves import cached_move


@lru_cache(maxsize=2048)
def moves_naming(verb: str, names: Names) -> tuple[Move, ...]:
    """A move with this verb for each different name, in their order."""
    return tuple([cached_move(verb, name) for name in dict.fromkeys(names)])
