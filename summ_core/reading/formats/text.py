"""Plain text."""

from summ_core.reading.document import Document
from summ_core.reading.job import Job
from summ_core.reading.layout.lines import from_plain_text


def read_text(job: Job) -> list[Document]:
    return [from_plain_text(job.name, job.one_text())]
