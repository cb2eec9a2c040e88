"""Templates as macros. They escape every value that is not already `Markup`."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

APP = Path(__file__).parents[1]  # templates, sheets and scripts are named from here

joined = Markup().join


class _WithoutIndentation(Extension):
    """Line breaks only lay a template out. In the page they would be spaces between tags."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                yield token._replace(value=re.sub(r"\n\s*", "", token.value))
            else:
                yield token


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(APP),
    autoescape=True,
    undefined=StrictUndefined,
    extensions=[_WithoutIndentation],
    auto_reload=False,
)


class Macros:
    """The macros of one template, as attributes. It is compiled when one is first used."""

    def __init__(self, template: str) -> None:
        self._template = f"{template}.html"

    def __getattr__(self, name: str) -> Callable[..., Markup]:
        macro: Callable[..., Markup] = getattr(
            _ENVIRONMENT.get_template(self._template).module, name
        )
        setattr(self, name, macro)
        return macro
