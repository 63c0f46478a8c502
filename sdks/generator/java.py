import html
import re

from .api import Api, Field, Model, Type
from .names import pascal
from .rendering import block_comment, renderer
from .rules import operation_of, rule

FOLDER = "java/src/main/generated/io/apipay"

BOXED = {
    "string": "String",
    "time": "Instant",
    "integer": "Long",
    "number": "Double",
    "boolean": "Boolean",
    "any": "Object",
}
PRIMITIVE = {"integer": "long", "number": "double", "boolean": "boolean"}
IMPORTS = (
    "com.fasterxml.jackson.databind.JsonNode",
    "java.time.Instant",
    "java.util.List",
    "java.util.Map",
    "java.util.Optional",
)


def boxed(type: Type, is_input: bool = False) -> str:
    match type.kind:
        case "list":
            return f"List<{boxed(type.item, is_input)}>"
        case "map" if type.item.kind == "any":
            return "Map<String, ?>" if is_input else "JsonNode"
        case "map":
            return f"Map<String, {boxed(type.item, is_input)}>"
    return type.name or BOXED[type.kind]


def hint(field: Field, is_input: bool = False) -> str:
    if field.may_be_absent and not is_input:
        return f"Optional<{boxed(field.type)}>"
    return PRIMITIVE.get(field.type.kind) or boxed(field.type, is_input)


def reader(type: Type) -> str:
    """A function from a JsonNode to this type."""
    match type.kind:
        case "model":
            return f"{type.name}::new"
        case "enum":
            return f"{type.name}::of"
        case "map" if type.item.kind == "any":
            return "JsonNode::deepCopy"
        case "list" | "map":
            return f"Json.{type.kind}({reader(type.item)})"
        case "time":
            return "Json::instant"
    return "JsonNode::asText" if type.kind == "string" else f"JsonNode::as{BOXED[type.kind]}"


def javadoc(text: str, depth: int = 0) -> str:
    marked = re.sub(r"`([^`]*)`", r"<code>\1</code>", html.escape(text, quote=False))
    return block_comment(marked.replace("\n\n", "\n\n<p>"), depth)


def files(api: Api) -> dict[str, str]:
    def setter(field: Field, model: Model) -> str:
        # A `long` is whole already.
        return f"set{pascal(rule(field, operation_of(model, api)).removesuffix('_whole'))}"

    render = renderer("java", hint, reader, javadoc, setter)
    classes = {"Resources": render("resources", api=api)}
    classes |= {pascal(name): render("resource", name=name, operations=its) for name, its in api.resources.items()}
    for template, items in (("enum", api.enums), ("output", api.outputs), ("input", api.inputs)):
        classes |= {name: render(template, it=item) for name, item in items.items()}

    def file(body: str) -> str:
        code = re.sub(r"/\*\*.*?\*/", "", body, flags=re.DOTALL)
        used = [name for name in IMPORTS if re.search(rf"\b{name.split('.')[-1]}\b", code)]
        return render("file", imports=used, body=body)

    return {f"{name}.java": file(body) for name, body in classes.items()}
