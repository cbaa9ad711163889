"""Rendering the HTML pages. Whatever a template is given stays text unless it is marked safe."""

from typing import Any

from negframe.views.highlight import STYLE


def render_page(template: str, title: str, **values: Any) -> str:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    page = environment.get_template(template).render(title=title, highlight_style=STYLE, **values)
    return page.replace("\N{PARAGRAPH SEPARATOR}", "\n")  # browsers start no line at it
