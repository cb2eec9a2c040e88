"""Markdown tables, and their places in a page."""

from collections.abc import Iterable, Mapping, Sequence


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---", *["---:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def fill(page: str, tables: Mapping[str, str]) -> str:
    """Put each table between `<!-- name -->` and `<!-- /name -->`, keeping all else."""
    for name, text in tables.items():
        before, opening, rest = page.partition(f"<!-- {name} -->")
        _, closing, after = rest.partition(f"<!-- /{name} -->")
        if not closing:
            raise ValueError(f'The page has no markers for the table "{name}".')
        page = f"{before}{opening}\n\n{text}\n\n{closing}{after}"
    return page
