"""One tab: its desk, the results of the project on it, and what the user is looking at.

Every page reads the project. A widget changes it only by a named step: see `Session.do`.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import token_hex
from time import time
from typing import Any, NamedTuple, TypeVar

import streamlit as st
from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import joined
from summ_core.app.shell import arriving, offer, show, waiting
from summ_core.app.shell.internals import UploadedFile, is_history_navigation
from summ_core.app.shell.pages import FIRST, OF_ANY_VIEW, PAGES
from summ_core.pipeline.catalogue import HMM
from summ_core.project.address import Parameters
from summ_core.project.choices import Project
from summ_core.project.desk import Change, Desk
from summ_core.project.results import ProjectResults
from summ_core.project.waiting.encoding import Encoding
from summ_core.reading.document import Document
from summ_core.summarizing.settings.catalogue import Place
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.errors import SettingsError, SummLensError

_Answer = TypeVar("_Answer")
_Option = TypeVar("_Option")

View = Callable[[ProjectResults], Markup]
Act = Callable[["Session", str, str, int | None], None]
"""Gets a `data-action` and its value, or "pick" and a `data-pick`; and the side that it is in.

It must not use Streamlit, which would stop it halfway if a later run had begun.
"""


class Picked(NamedTuple):
    """The `data-pick` of an element that was just chosen, and the `data-side` that it lies in."""

    row: int | None = None
    side: int | None = None


@dataclass
class Session:
    desk: Desk
    began: float = field(default_factory=time)
    token: str = field(default_factory=token_hex)  # what its tab is known by outside a run
    results: ProjectResults | None = None
    problem: str = ""  # why there are no results
    messages: list[tuple[str, str]] = field(default_factory=list)  # level and text, shown once
    unopened: str = ""  # why this is not the work that was asked for; shown until a step is made
    heard_of: Path | None = None  # the damaged store of recent work, once it was mentioned
    page: str = FIRST
    view: dict[str, str] = field(default_factory=dict)  # what is looked at, as the address says it
    places: dict[str, Place] = field(default_factory=dict)  # likewise, the sentences
    live: dict[str, View] = field(default_factory=dict)  # what a moving slider may redraw
    acts: dict[str, Act] = field(default_factory=dict)  # what a click does, by its view
    picked: dict[str, Picked] = field(default_factory=dict)  # by its view, for this run
    asked: str = ""  # a click's action that only a run can do, for this run
    uploads: int = 0  # a new number gives every uploader a new key, which empties it
    unread: list[UploadedFile] = field(default_factory=list)  # from the Documents page
    drafts: dict[str, str] = field(default_factory=dict)  # what is typed, by its box
    applied: dict[str, int] = field(default_factory=dict)  # each panel's last edit
    answered: int = 0  # the number of the last batch of edits that a run has taken
    _analysed: tuple[tuple[Document, ...], Encoding] | None = None
    _answers: dict[str, tuple[str, Any]] = field(default_factory=dict)

    @property
    def project(self) -> Project:
        return self.desk.project

    def do(self, name: str, change: Change, gesture: str = "") -> None:
        """Make one step of the history. A refusal becomes a message, and changes nothing."""
        with self.refusals():
            self.desk.do(name, change, gesture)

    def tell(self, level: str, *texts: str) -> None:
        self.messages += [(level, text) for text in texts]

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """A refusal becomes a message, which outlasts a rerun."""
        try:
            yield
        except SummLensError as error:
            self.tell("error", str(error))

    def set(self, name: str, **fields: Any) -> None:
        """A step that gives some of the project's fields new values."""
        self.do(name, lambda project: replace(project, **fields))

    def refresh(self) -> None:
        """Bring the results up to date with the project."""
        self.desk.catch_up()
        try:
            self.encoding.prepare(self.project)
            fresh = ProjectResults(self.project, self.encoding.work)
            # Stored before the slow work, or a run that was overtaken would have the last word.
            self.results, self.problem = fresh, ""
            fresh.excuse_plugins()
            if HMM in PAGES[self.page].methods(self.project):
                _ = fresh.theme_fit  # the controls show its counts
        except SummLensError as error:
            self.results, self.problem = None, str(error)

    def look(self, name: str, value: object) -> None:
        """Choose what to look at. None goes back to the default."""
        self.view.pop(name, None)
        if value is not None:
            self.view[name] = str(value)

    def chosen(self, name: str, options: Iterable[_Option], default: _Option) -> _Option:
        return next((each for each in options if str(each) == self.view.get(name)), default)

    def look_as_in(self, address: Parameters, names: Collection[str]) -> None:
        for name in names:
            if name not in arriving.PLACES:
                self.look(name, next(iter(address.get(name, ())), None))
            elif place := arriving.place_in(address, name, self.project):
                self.places[name] = place
            else:
                self.places.pop(name, None)

    @property
    def side(self) -> int:
        """Whose choice is explained."""
        return self.chosen("side", range(1, len(self.project.sides) + 1), 1) - 1

    def row_of(self, name: str, results: ProjectResults) -> int | None:
        """One of the `places`, unless its document has gone."""
        try:
            return results.corpus.row_at(*self.places[name])
        except (KeyError, SettingsError):
            return None

    def point_at(self, name: str, row: int, side: int | None) -> None:
        if self.results is not None and 0 <= row < len(self.results.corpus):
            self.places[name] = self.results.corpus.place(row)
            if side is not None:
                self.look("side", side + 1)

    def stop_encoding(self) -> None:
        """It begins again at the next run, if the documents are still there."""
        if self._analysed is not None:
            self._analysed[1].stop()
            self._analysed = None

    def empty_uploaders(self) -> None:
        self.uploads, self.unread = self.uploads + 1, []

    @property
    def encoding(self) -> Encoding:
        """The workspace of the present documents, and how far their encoding has got."""
        documents = self.project.documents
        if self._analysed is None or self._analysed[0] != documents:
            self.stop_encoding()
            self._analysed, self._answers = (documents, Encoding(workspace_of(documents))), {}
        return self._analysed[1]

    def answer(
        self, question: str, about: object, work: Callable[[], _Answer] | None
    ) -> list[_Answer]:
        """The answer to a slow question while it still holds, as a list of one or none."""
        project = self.project
        state = repr(
            (
                about,
                self.encoding.work.standby,
                self.encoding.work.awaited,
                project.query,
                project.values,
                project.sides,
                id(project.trained),
            )
        )
        if work is not None:
            self._answers[question] = (state, work())
        asked_in, found = self._answers.get(question, ("", None))
        return [found] if asked_in == state else []


def session() -> Session:
    if "session" not in st.session_state:
        st.session_state.session = _begin()
    current: Session = st.session_state.session
    return current


def results() -> ProjectResults:
    """The results. Without any, the page says why and ends."""
    current = session()
    show_messages()
    if current.results is None:
        show.notes([current.problem], "warning")
        if current.desk.history.past:
            show.quiet(f"The last step was: {current.desk.history.past[-1].name}.")
            st.button("Take it back", icon=":material/undo:", on_click=current.desk.undo)
        st.page_link("pages/documents.py", label="Go to Documents", icon=":material/folder_open:")
        st.stop()
    waiting.for_meaning(current.encoding)
    offer.of_other_languages(current.results, current.page == "table")
    return current.results


def show_messages() -> None:
    current = session()
    if current.unopened and not (current.desk.history.past or current.desk.history.future):
        current.messages.insert(0, ("warning", current.unopened))
    told, current.desk.notices = current.desk.notices, []
    current.messages += [("warning", text) for text in dict.fromkeys(told)]
    aside = current.desk.recent.set_aside
    if aside != current.heard_of and not current.desk.of_student:
        current.heard_of = aside
        said = f"The list of recent work was damaged. It is set aside as {aside}, and begun anew."
        current.tell("warning", said)
    with st.empty():  # keeps what follows in its place when there are none
        show.html(joined(parts.notes([text], level) for level, text in current.messages))
    current.messages = []


def inspect(
    row: int | None, side: int | None = None, page: str = "inspector", kind: str = ""
) -> None:
    """Open a clicked sentence in the reader of a page, coloured by the kind of group it showed."""
    current = session()
    if row is not None and current.results is not None:
        current.point_at("sentence", row, side)
        if side is not None:
            kind = kind or current.results.groups(current.results.summaries[side]).kind
        if kind:
            current.look("colour", kind)
        st.switch_page(f"pages/{page}.py")


def inspected(found: ProjectResults) -> int:
    """The row in the reader; at first, the summary's first sentence."""
    current = session()
    # The first has a name that no address holds, or Back would count it as a sentence clicked.
    for name in ("sentence", "first"):
        if (row := current.row_of(name, found)) is not None:
            return row
    row = next(iter(found.summaries[current.side].rows), 0)
    current.point_at("first", row, None)
    return row


def turn_to(page: str) -> Session:
    """Back and Forward also go to the view of that time. They change no work: Undo does that."""
    current = session()
    if page != current.page:
        current.page, current.acts, current.picked, current.asked = page, {}, {}, ""
    if is_history_navigation():
        current.look_as_in(_address(), PAGES[page].view)
    return current


def _address() -> Parameters:
    return {name: st.query_params.get_all(name) for name in st.query_params}


def _begin() -> Session:
    address = _address()
    desk, warning = arriving.desk_for(address)
    started = Session(desk, unopened=warning)
    started.look_as_in(address, OF_ANY_VIEW)
    return started
