"""SummLens: see how an extractive summary gets made.

    documents = summ_core.read("articles/")
    analysis = summ_core.analyse(documents)
    print(analysis.summarize("Why did the levee fail?").text)

The names in `__all__` (see `api/public.py`) are the public API. Submodules, and names that
start with an underscore, are private and may change.
"""

import os
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

# Every way in passes here first. onnxruntime reads this as it starts; no later call stops it
# from keeping a device id and reporting to its makers.
os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

if TYPE_CHECKING:
    from summ_core.api.public import *  # noqa: F403
else:
    # They load on first use, so that the command is running, and can answer Ctrl-C, by then.

    def __getattr__(name):
        if name.isidentifier() and not find_spec(f"summ_core.{name}"):  # a part loads as usual
            public = import_module("summ_core.api.public")
            if name in ("__all__", *public.__all__):
                return getattr(public, name)
        raise AttributeError(f"module 'summ_core' has no attribute {name!r}")

    def __dir__():
        return [*globals(), *import_module("summ_core.api.public").__all__]
