import json as jsonlib
import textwrap
from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from . import names

NOTICE = "Generated from openapi/merchant.json by `make contract`. Do not edit."
WIDTH = 108


def wrap(text: str) -> list[str]:
    """The lines of a comment, with an empty one between paragraphs."""
    return "\n\n".join(textwrap.fill(paragraph, WIDTH) for paragraph in text.split("\n\n")).splitlines()


def block_comment(text: str, depth: int = 0, *tags: str) -> str:
    """A `/** */` comment and its line break, or nothing if there is nothing to say."""
    prose = wrap(text.replace("*/", "*\\/"))
    lines = [*prose, *([""] if prose and tags else []), *(line for tag in tags for line in tag.splitlines())]
    if not lines:
        return ""
    comment = [f"/** {lines[0]} */"] if len(lines) == 1 else ["/**", *(f" * {line}" for line in lines), " */"]
    return "".join(f"{' ' * depth}{line.rstrip()}\n" for line in comment)


def json(value: object) -> str:
    """Unlike Jinja's own filter, it keeps the order of keys."""
    return jsonlib.dumps(value, indent=2)


def renderer(language: str, *filters: Callable[..., object]) -> Callable[..., str]:
    """Renders `templates/<language>/<name>.jinja`, in which each of these functions is a filter."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates" / language),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    shared = (names.snake, names.camel, names.pascal, names.constant, block_comment, json)
    environment.filters |= {function.__name__: function for function in (*shared, *filters)}
    return lambda name, /, **context: environment.get_template(f"{name}.jinja").render(notice=NOTICE, **context)
