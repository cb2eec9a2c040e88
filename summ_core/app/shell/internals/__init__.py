"""All that leans on what Streamlit does not promise: these imports, `hooks.js` and `hooks.css`.

`tests/app/test_internals_browser.py` names whichever of them a new version has broken.
"""

from streamlit.components.v2.types import ComponentRenderer
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

__all__ = ["ComponentRenderer", "UploadedFile", "is_history_navigation", "runtime"]


def is_history_navigation() -> bool:
    """Whether the browser's Back or Forward began this run."""
    return getattr(get_script_run_ctx(), "is_history_navigation", False)


def runtime() -> object:
    """The server that components are registered with. Tests start several in one process."""
    return Runtime.instance() if Runtime.exists() else None
