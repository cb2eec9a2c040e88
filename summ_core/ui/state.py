"""One browser's work. Widgets write to the project, and every page reads from it."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from time import monotonic, time
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlencode

import streamlit as st

from summ_core.errors import SettingsError, SummLensError
from summ_core.export.reproduce import from_address, to_address
from summ_core.project.choices import Project
from summ_core.project.library import Library
from summ_core.project.results import Results
from summ_core.reading.document import Document
from summ_core.settings.catalogue import Place, parse_place, show_place
from summ_core.teaching.progress import LessonInProgress
from summ_core.ui import show
from summ_core.views import parts
from summ_core.views.templating import joined
from summ_core.workspace import Workspace, workspace_of

if TYPE_CHECKING:  # the optimiser is slow to import, and most visitors never train
    from summ_core.teaching.by_hand import Learned

_Answer = TypeVar("_Answer")


@dataclass
class Session:
    project: Project
    began: float = field(default_factory=time)
    results: Results | None = None
    problem: str = ""  # why there are no results
    messages: list[tuple[str, str]] = field(default_factory=list)  # level and text, shown once
    sentence: Place | None = None  # under inspection
    side: int = 0  # whose choice is explained
    replaced: Project | None = None  # the work before it was last replaced, for Undo
    uploads: int = 0  # a new number gives every uploader a new key, which empties it
    libraries: list[Library] = field(default_factory=list)  # the files now, and before
    previewed: int = 0  # the file shown on the Documents page
    learned: "Learned | None" = None  # from the labels, most recently
    _lesson: LessonInProgress | None = None
    _analysed: tuple[tuple[Document, ...], Workspace] | None = None
    _answers: dict[str, tuple[str, Any]] = field(default_factory=dict)

    def workspace(self) -> Workspace:
        documents = self.project.documents
        if self._analysed is None or self._analysed[0] != documents:
            self._analysed, self._answers = (documents, workspace_of(documents)), {}
        return self._analysed[1]

    @property
    def lesson(self) -> LessonInProgress | None:
        """The lesson in progress. Opening another project leaves it."""
        return self._lesson if self._lesson and self._lesson.project is self.project else None

    def begin_lesson(self) -> None:
        self._lesson = LessonInProgress.begin(self.project)

    def end_lesson(self) -> None:
        if self.lesson is not None:
            self.lesson.end()
        self._lesson = None

    def allow_undo(self) -> None:
        self.replaced = deepcopy(self.project)

    def undo(self) -> None:
        if self.replaced is not None:
            self.project, self.replaced = self.replaced, None

    def answer(
        self, question: str, about: object, work: Callable[[], _Answer] | None
    ) -> list[_Answer]:
        """The answer to a slow question while it still holds, as a list of one or none."""
        project = self.project
        state = repr((about, project.query, project.values, project.sides, id(project.trained)))
        if work is not None:
            self._answers[question] = (state, work())
        asked_in, found = self._answers.get(question, ("", None))
        return [found] if asked_in == state else []


def session() -> Session:
    if "session" not in st.session_state:
        st.session_state.session = _from_address()
    current: Session = st.session_state.session
    return current


def refresh() -> Session:
    """Bring the results up to date with the project."""
    current = session()
    try:
        with st.spinner("Fitting the models…", show_time=True):
            fresh = Results(current.project, current.workspace())
            # Stored before the slow work, or a run that was overtaken would have the last word.
            current.results, current.problem = fresh, ""
            _ = fresh.summaries, fresh.theme_fit  # the controls show its counts
    except SummLensError as error:
        current.results, current.problem = None, str(error)
    return current


def show_address() -> None:
    current = session()
    address = to_address(current.project)
    if address and current.sentence:
        address |= {"sentence": [show_place(current.sentence)], "side": [str(current.side + 1)]}
    search = f"?{urlencode(address, doseq=True)}" if address else ""
    # The time makes the script run even if the search is the same: a change of page drops it.
    show.component("address")(key="address", data={"search": search, "at": monotonic()})


def results() -> Results:
    """The results. Without any, the page says why and ends."""
    current = session()
    show_messages()
    if current.results is None:
        show.notes([current.problem], "warning")
        st.page_link("pages/documents.py", label="Go to Documents", icon=":material/folder_open:")
        st.stop()
    return current.results


def show_messages() -> None:
    current = session()
    with st.empty():  # keeps what follows in its place when there are none
        show.html(joined(parts.notes([text], level) for level, text in current.messages))
    current.messages = []


def inspect(row: int | None, side: int | None = None, page: str = "inspector") -> None:
    """Open a clicked sentence in the reader of a page."""
    current = session()
    if row is not None and current.results is not None and row < len(current.results.corpus):
        current.sentence = current.results.corpus.place(row)
        current.side = current.side if side is None else side
        st.switch_page(f"pages/{page}.py")


def inspected(found: Results) -> int:
    """The row under inspection; at first, the summary's first sentence."""
    current = session()
    current.side = min(current.side, len(found.summaries) - 1)
    try:
        if current.sentence is not None:
            return found.corpus.row_at(*current.sentence)
    except SettingsError:  # its document has gone
        current.sentence = None
    row = found.summaries[current.side].rows[0]
    current.sentence = found.corpus.place(row)
    return row


def _from_address() -> Session:
    address = {name: st.query_params.get_all(name) for name in st.query_params}
    if address:  # or after a lost connection Streamlit would reopen this link, not the latest
        st.query_params.clear()
    try:
        started = Session(from_address(address))
        if "sentence" in address:
            started.sentence = parse_place(address["sentence"][0])
            started.side = int(address.get("side") == ["2"])
        Results(started.project, started.workspace()).snapshots()
    except (SummLensError, ValueError) as error:
        message = f"The settings in this link were not used. {error}"
        return Session(from_address({}), messages=[("warning", message)])
    return started
