"""Moving forward and back through a replay or a lesson."""

from collections.abc import Callable

import streamlit as st

from summ_core.app.shell import show, state
from summ_core.app.shell.widgets import bound
from summ_core.app.steps import e_step, em, passes, quoting, selection, splits, trellis
from summ_core.app.steps.frame import Replay
from summ_core.pipeline.catalogue import HMM, SSLDA
from summ_core.project.groups import THEME, TOPIC
from summ_core.project.results import Results


def stepper(key: str, steps: int, at: int, move: Callable[[int], None]) -> None:
    """Back, Next and a slider over steps that are counted from 0."""
    for label, icon, to in (("Back", "back", at - 1), ("Next", "forward", at + 1)):
        st.button(
            label,
            f"{key}-{icon}",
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


def play(name: str, results: Results) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        subject, replay = REPLAYS[name](results)
        key = f"step of {name} {subject}"
        at = min(st.session_state.get(key, 0), replay.steps - 1)
        stepper("replay", replay.steps, at, lambda to: st.session_state.update({key: to}))
    with show.figure("step"):
        picked = show.pickable(replay.frame(at).html(), "frame")
    model, kind = (HMM, THEME) if name in _OF_THE_HMM else (SSLDA, TOPIC)
    state.inspect(picked, results.side_of(model), kind=kind)


def _pick(label: str, titles: dict[int, str]) -> int:
    picked: int = st.selectbox(
        label, list(titles), format_func=titles.__getitem__, label_visibility="collapsed", width=300
    )
    return picked


def _e_step(results: Results) -> tuple[int, Replay]:
    rows = (state.inspected(results), *results.sslda.rows)
    row = _pick("Sentence", {row: results.corpus.texts[row][:80] for row in rows})
    return row, e_step.replay(results, row)


def _stories(results: Results, form: str) -> dict[int, str]:
    return {story: form.format(story + 1) for story in range(len(results.theme_fit.stories))}


def _splits(results: Results) -> tuple[int, Replay]:
    titles = _stories(results, "Story {} into themes") | {-1: "Documents into stories"}
    story = _pick("What is clustered", titles)
    return story, splits.replay(results, None if story < 0 else story)


def _passes(results: Results) -> tuple[int, Replay]:
    story = _pick("Story", _stories(results, "Story {}"))
    return story, passes.replay(results, story)


def _trellis(results: Results) -> tuple[int, Replay]:
    document = _pick("Document", dict(enumerate(d.name for d in results.corpus.documents)))
    return document, trellis.replay(results, document)


_Replays = dict[str, Callable[[Results], tuple[int, Replay]]]
_OF_SSLDA: _Replays = {
    "S-sLDA: topics form": lambda results: (0, em.replay(results)),
    "One E-step": _e_step,
    "Selection": lambda results: (0, selection.replay(results)),
}
_OF_THE_HMM: _Replays = {
    "HMM: MKM splits": _splits,
    "Segmental passes": _passes,
    "Viterbi trellis": _trellis,
    "Quoting": lambda results: (0, quoting.replay(results)),
}
REPLAYS = _OF_SSLDA | _OF_THE_HMM
