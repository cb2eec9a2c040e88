"""What a new tab opens on: the browser's own work, or what a link asks for."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from summ_core.app.shell import visitor
from summ_core.project.address import Parameters, from_address, link_of, spelled
from summ_core.project.choices import BY_HAND, Project
from summ_core.project.desk import Desk
from summ_core.project.history import History
from summ_core.project.recent import STUDENT_DAYS, RecentWork
from summ_core.project.results import Results
from summ_core.summarizing.settings.catalogue import Place, parse_place
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.errors import InputError, SummLensError
from summ_core.support.storage import data_folder

WORK = "work"  # in the address of work on the user's own documents
_OF_THE_VIEW = ("sentence", "side")
_BEHIND = "This address was a step behind your work, which is as you left it. Undo goes back."


def desk_for(address: Parameters) -> tuple[Desk, str]:
    """Also a warning, if the address could not be followed."""
    recent, browser, warning = recent_work(), visitor.browser(), ""
    desk = partial(Desk, recent=recent, browser=browser, of_student=visitor.is_student())
    asked = {name: texts for name, texts in address.items() if name not in _OF_THE_VIEW}
    with suppress(InputError):  # which the first save reports
        recent.delete_of_students(STUDENT_DAYS)
    try:
        if history := _resumed(recent, browser or "", asked):
            resumed = desk(history)
            if asked and WORK not in asked and spelled(asked) != link_of(history.project):
                resumed.notices.append(_BEHIND)
            return resumed, ""
    except SummLensError as error:
        warning = (
            f"{error} This is a sample. Open your project on Save, or add your documents again."
        )
    try:
        project = _from_link(asked)
    except (SummLensError, ValueError) as error:
        project, warning = from_address({}), f"The settings in this link were not used. {error}"
    return desk(History(project)), warning


def inspected_in(address: Parameters, project: Project) -> tuple[Place | None, int]:
    """The sentence and side that an address names. A user's document goes by its number."""
    try:
        name, offset = parse_place(address["sentence"][0])
        if WORK in address:
            if address[WORK] != [project.key]:
                return None, 0
            name = project.documents[int(name)].name
    except (KeyError, IndexError, ValueError):
        return None, 0
    return (name, offset), int(address.get("side") == ["2"])


def recent_work() -> RecentWork:
    return _recent(data_folder() / "recent.sqlite")


@cache
def _recent(path: Path) -> RecentWork:
    return RecentWork(path)


def _resumed(recent: RecentWork, browser: str, asked: Parameters) -> History | None:
    """The work that was asked for, that a sample's link was last left on, or else the latest."""
    if WORK in asked:
        if not recent.is_wanted(browser):
            raise InputError("Your work was not kept, as you switched that off.")
        return recent.load(browser, asked[WORK][0])
    for entry in recent.entries(browser) if recent.is_wanted(browser) else ():
        link = spelled(asked)
        if not asked or entry.link == link or recent.was_at(browser, entry.key, link):
            return recent.load(browser, entry.key)
    return None


def _from_link(asked: Parameters) -> Project:
    project = from_address(asked)
    if project.values.keys() & BY_HAND:  # only the documents can say whether those exist
        Results(project, workspace_of(project.documents)).snapshots()
    return project
