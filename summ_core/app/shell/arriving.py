"""What a new tab opens on: the browser's own work, or what a link asks for."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from summ_core.app.shell import visitor
from summ_core.app.shell.pages import OF_ANY_VIEW
from summ_core.project.address import UNSHARED, Parameters, from_address, link_of, spelled, unshared
from summ_core.project.choices import BY_HAND, Project
from summ_core.project.desk import Desk
from summ_core.project.history import History
from summ_core.project.results import ProjectResults
from summ_core.project.storing.recent import STUDENT_DAYS, RecentWork
from summ_core.summarizing.settings.catalogue import Place, parse_place
from summ_core.summarizing.workspace import workspace_of
from summ_core.support.errors import InputError, SummLensError
from summ_core.support.storage import data_folder

WORK = "work"  # in the address of work on the user's own documents
ALSO = "also"  # what its sender had that an address cannot hold
PLACES = ("sentence", "why")  # the parts of a view that name a sentence
_BEHIND = "This address was a step behind your work, which is as you left it. Undo goes back."


def desk_for(address: Parameters) -> tuple[Desk, str]:
    """Also a warning, if it does not show all that the address's sender saw."""
    desk, warning = _desk_for(address)
    lacking = (UNSHARED.keys() & address.get(ALSO, ())) - {*unshared(desk.project)}
    if lacking and not warning:
        named = " and ".join(UNSHARED[name] for name in sorted(lacking))
        warning = f"This link cannot hold its sender's {named}. Ask them for the project file."
    return desk, warning


def _desk_for(address: Parameters) -> tuple[Desk, str]:
    recent, browser, warning = recent_work(), visitor.browser(), ""
    desk = partial(Desk, recent=recent, browser=browser, of_student=visitor.is_student())
    asked = {name: texts for name, texts in address.items() if name not in {*OF_ANY_VIEW, ALSO}}
    with suppress(InputError):  # which the first save reports
        recent.delete_of_students(STUDENT_DAYS)
    try:
        if history := _resumed(recent, browser or "", asked):
            resumed = desk(history)
            if asked and WORK not in asked and spelled(asked) != link_of(history.project):
                resumed.notices.append(_BEHIND)
            return resumed, ""
    except SummLensError as error:
        warning = f"{error} This is a sample. Drop your project or your documents here."
    try:
        project = _from_link(asked)
    except (SummLensError, ValueError) as error:
        project, warning = from_address({}), f"The settings in this link were not used. {error}"
    return desk(History(project)), warning


def place_in(address: Parameters, key: str, project: Project) -> Place | None:
    """A sentence that an address names. A user's document goes by its number."""
    try:
        name, offset = parse_place(address[key][0])
        if WORK not in address:
            return name, offset
        return (
            (project.documents[int(name)].name, offset) if address[WORK] == [project.key] else None
        )
    except (KeyError, IndexError, ValueError):
        return None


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
        ProjectResults(project, workspace_of(project.documents)).snapshots()
    return project
