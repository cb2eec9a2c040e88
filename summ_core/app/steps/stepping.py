"""Moving forward and back through a replay or a lesson."""

from collections.abc import Callable

import streamlit as st
from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.shell import live, looking, state
from summ_core.app.shell.widgets import bound
from summ_core.app.steps import e_step, em, passes, quoting, selection, splits, trellis
from summ_core.app.steps.frame import Replay
from summ_core.pipeline.catalogue import HMM, SSLDA
from summ_core.project.groups import THEME, TOPIC
from summ_core.project.results import ProjectResults

_ReplayOf = Callable[[ProjectResults], Replay]


def stepper(key: str, steps: int, at: int, move: Callable[[int], None]) -> None:
    """Back, Next and a slider over steps that are counted from 0."""
    for label, icon, to in (("Back", "back", at - 1), ("Next", "forward", at + 1)):
        st.button(
            label,
            f"stepping-{key}-{icon}",
            on_click=move,
            args=(to,),
            icon=f":material/arrow_{icon}:",
            disabled=not 0 <= to < steps,
            type="primary" if to > at else "secondary",
        )
    if steps > 1:
        bound(
            st.slider,
            "Step",
            f"{key}-slider-{steps}",
            at + 1,
            lambda number: move(number - 1),
            min_value=1,
            max_value=steps,
            format=f"%d of {steps}",
            label_visibility="collapsed",
        )


def play(name: str, results: ProjectResults) -> None:
    session = state.session()
    with st.container(horizontal=True, vertical_alignment="center"):
        replay_of = REPLAYS[name](results)
        steps, asked = replay_of(results).steps, session.view.get("step", "")
        at = min(max(int(asked[:9]) if asked.isdecimal() else 1, 1), steps) - 1
        stepper("replay", steps, at, lambda to: session.look("step", to + 1))

    def frame(now: ProjectResults) -> Markup:
        replay = replay_of(now)
        shown = min(at, replay.steps - 1)
        title = f"{name}, step {shown + 1} of {replay.steps}"
        return parts.figure(title, replay.frame(shown).html(), now.project.query)

    model, kind = (HMM, THEME) if name in _OF_THE_HMM else (SSLDA, TOPIC)
    state.inspect(live.view("frame", frame).row, results.side_of(model), kind=kind)


def _pick(label: str, titles: dict[int, str]) -> int:
    first = next(iter(titles))
    return looking.choice(
        st.selectbox, label, "of", titles, first, label_visibility="collapsed", width=300
    )


def _e_step(results: ProjectResults) -> _ReplayOf:
    rows = (state.inspected(results), *results.sslda.rows)
    row = _pick("Sentence", {row: results.corpus.texts[row][:80] for row in rows})
    return lambda now: e_step.replay(now, row)


def _stories(results: ProjectResults, form: str) -> dict[int, str]:
    return {story: form.format(story + 1) for story in range(len(results.theme_fit.stories))}


def _within(results: ProjectResults, story: int) -> int:
    """A slider may have taken the story away."""
    return min(story, len(results.theme_fit.stories) - 1)


def _splits(results: ProjectResults) -> _ReplayOf:
    titles = _stories(results, "Story {} into themes") | {-1: "Documents into stories"}
    story = _pick("What is clustered", titles)
    return lambda now: splits.replay(now, None if story < 0 else _within(now, story))


def _passes(results: ProjectResults) -> _ReplayOf:
    story = _pick("Story", _stories(results, "Story {}"))
    return lambda now: passes.replay(now, _within(now, story))


def _trellis(results: ProjectResults) -> _ReplayOf:
    document = _pick("Document", dict(enumerate(d.name for d in results.corpus.documents)))
    return lambda now: trellis.replay(now, document)


_Replays = dict[str, Callable[[ProjectResults], _ReplayOf]]
_OF_SSLDA: _Replays = {
    "S-sLDA: topics form": lambda _: em.replay,
    "One E-step": _e_step,
    "Selection": lambda _: selection.replay,
}
_OF_THE_HMM: _Replays = {
    "HMM: MKM splits": _splits,
    "Segmental passes": _passes,
    "Viterbi trellis": _trellis,
    "Quoting": lambda _: quoting.replay,
}
REPLAYS = _OF_SSLDA | _OF_THE_HMM
