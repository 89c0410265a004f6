"""Make Jupyter run notebooks with the Python that the course is installed in."""

from jupyter_client.kernelspec import KernelSpecManager
from traitlets import default


class ThisPython(KernelSpecManager):
    """Ignores registered kernels, so that `python3` always means the running interpreter.

    Many machines have a `python3` kernel left by another installation, which lacks our packages.
    """

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []
