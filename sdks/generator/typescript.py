from .api import Api, Type
from .rendering import renderer
from .rules import needs_value, tables

FOLDER = "typescript/src/generated"


def hint(type: Type, is_input: bool = False) -> str:
    match type.kind:
        case "list":
            written = f"{hint(type.item, is_input)}[]"
        case "map":
            written = f"Record<string, {hint(type.item, is_input)}>"
        case "time":
            written = "Date | string" if is_input else "string"
        case _:
            written = type.name or {"integer": "number", "any": "unknown"}.get(type.kind, type.kind)
    return f"{written} | null" if type.nullable else written


def files(api: Api) -> dict[str, str]:
    render = renderer("typescript", hint, needs_value)
    return {f"{name}.ts": render(name, api=api, tables=tables(api)) for name in ("models", "resources", "rules")}
