"""A call's parameters, checked. A refund with no amount, or a list with no filter, means all: neither may be a slip."""

import math
from collections.abc import Mapping
from datetime import datetime
from typing import Literal, TypeAlias

Rule: TypeAlias = Literal["needed", "optional", "clearable", "filter", "needed_whole", "optional_whole"]
Rules: TypeAlias = Mapping[str, "Rule | Rules"]


def checked(params: object, rules: Rules, what: str = "the arguments") -> dict[str, object]:
    """The parameters as they are sent."""
    if not isinstance(params, Mapping):
        raise ValueError(f"{what} must be a dict")
    sent: dict[str, object] = {}
    for name, value in params.items():
        rule = rules.get(name)
        if rule is None:
            known = ", ".join(field.replace("[", "_").rstrip("]") for field in rules)
            raise ValueError(f"{name} is not known in {what}; expected {known}")
        if rule == "filter" and (value is None or not str(value).strip()):
            raise ValueError(f"{name} has no value. Give it one, or leave it out to list all")
        if value is None:
            if rule in ("needed", "needed_whole"):
                raise ValueError(f"{name} has no value")
            if rule == "clearable":
                sent[name] = None
        elif isinstance(rule, Mapping):
            sent[name] = checked(value, rule, name)
        elif rule in ("needed_whole", "optional_whole"):
            sent[name] = _whole(name, value)
        elif rule == "filter" and not isinstance(value, datetime):
            sent[name] = value
        else:
            sent[name] = _plain(name, value)
    return sent


def _whole(name: str, value: object) -> int:
    # Decimal("19.00") is whole, and as minor units would be a hundredth of what was meant.
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    unit = " of minor units" if name.endswith("_minor") else ""
    raise ValueError(f"{name} must be a whole number{unit}, as an int, not the {type(value).__name__} {value!r}")


def _plain(name: str, value: object) -> object:
    """A value that JSON writes as it is."""
    if isinstance(value, datetime):
        if value.tzinfo is None:
            raise ValueError(f"{name} needs a time zone")
        return value.isoformat()
    if isinstance(value, Mapping):
        return {key: _plain(f"{name}.{key}", item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(name, item) for item in value]
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    raise ValueError(f"{name} cannot be sent as JSON: it is the {type(value).__name__} {value}")
