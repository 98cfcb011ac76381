"""What is said of a card's record whose shape is wrong. It stays English, beside pydantic's own faults."""

from engines.metazoo.components import limits

NO_KIND = "An ability needs on, cost or static"
NOT_ONE_SOURCE = "An amount needs exactly one of count, influence and stat"
NOT_ONE_TEST = "A condition needs exactly one of n, terra, is, all, any and not"
NO_BOUND = "n goes with ge, le or eq"
NEEDLESS_FIELD = "“{field}” has no meaning with “{trigger}”"
MISSING_FIELD = "“{trigger}” needs “{field}”"
NESTED_TOO_DEEP = f"Operations may be nested at most {limits.NESTING} deep"
