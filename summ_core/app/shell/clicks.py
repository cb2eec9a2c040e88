"""HTML that can be clicked. The clicks arrive among the `edits`."""

from markupsafe import Markup

from summ_core.app.shell import show, state


def interactive(fragment: Markup, key: str, act: state.Act | None = None) -> state.Picked:
    """Show HTML that can be clicked, or that has drawings. `act` is called before the next run."""
    session = state.session()
    if act is not None:
        session.acts[key] = act
    show.component("picking")(data={"view": key, "html": fragment}, key=key)
    return session.picked.pop(key, state.Picked())


def pickable(fragment: Markup, key: str) -> int | None:
    return interactive(fragment, key).row
