"""How much is read before a refusal. Each limit is far above real use."""

from summ_core.support.errors import InputError

FILE_BYTES = 200_000_000
UNPACKED_BYTES = 500_000_000  # of one archive, with the archives inside it
MEMBERS = 10_000  # likewise
NESTING = 3  # archives within archives
CHARACTERS = 20_000_000  # of one document
CELLS = 20_000_000  # of one table
SENTENCES = 200_000  # of all documents together; also the rows or paragraphs of one file


def check(name: str, amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise InputError(f"{name} is over the limit of {limit:,} {unit}.")
