"""Settings for the whole suite, notebooks/ included."""

import os
import sys
import tempfile
from pathlib import Path

from course.publishing.running import kernel_environment


def keep_bytecode(config):
    """Where Python is told to write no bytecode, as in many containers, keep it in pytest's cache.

    uv installs none. Without it, each of the suite's kernels and commands would compile IPython,
    pandas and matplotlib again.
    """
    if sys.dont_write_bytecode and hasattr(config, "cache"):
        sys.dont_write_bytecode, sys.pycache_prefix = False, str(config.cache.mkdir("bytecode"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix


def pytest_configure(config):
    keep_bytecode(config)

    # nbval's kernels get the surroundings that the build's had. This comes before NumPy is
    # imported, so that tests running side by side use one BLAS thread each as well.
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(scratch.cleanup)
    os.environ.update(kernel_environment(Path(scratch.name)))

    import matplotlib

    matplotlib.use("agg")  # in this process there is no notebook to draw into
