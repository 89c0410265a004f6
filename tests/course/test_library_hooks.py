"""What we use of other libraries that their manuals do not promise. An upgrade may break these.

Names such as `_repr_html_`, `_render_traceback_`, `_esm` and `_load_jupyter_server_extension`
begin with an underscore, but are documented ways to extend those libraries.
"""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

from jupyter_client.manager import KernelManager
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler

from course.kernel import ThisPython


def test_kernel_dirs_hides_a_python3_kernel_that_another_installation_left(tmp_path, monkeypatch):
    (tmp_path / "kernels/python3").mkdir(parents=True)
    (tmp_path / "kernels/python3/kernel.json").write_text(json.dumps({"argv": ["another"]}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    assert KernelManager().kernel_spec.argv == ["another"]
    assert ThisPython().get_kernel_spec("python3").argv[0] == sys.executable


def test_the_server_reads_kernel_websocket_connection_class_from_its_settings():
    """course/server.py changes this setting after the server has been configured."""
    handler = SimpleNamespace(settings={"kernel_websocket_connection_class": "ours"})
    assert KernelWebsocketHandler.kernel_websocket_connection_class.fget(handler) == "ours"


def test_sys_base_executable_is_the_python_that_an_environment_was_made_from():
    """run.py uses it, because it may have to replace the environment."""
    base = Path(sys._base_executable).resolve()
    assert base.is_file()
    assert base.is_relative_to(Path(sys.base_prefix).resolve())


def test_a_kernels_shell_has_get_parent_custom_exceptions_and_input_hist_raw():
    """explorers/output.py reads the first, and exercises/name_errors.py the others."""
    code = (
        "shell = get_ipython()\n"
        "assert shell.get_parent()['metadata']['cellId'] == 'this cell'\n"
        "assert shell.custom_exceptions == ()\n"
        "assert shell.history_manager.input_hist_raw[-1].startswith('shell =')"
    )
    manager = KernelManager(kernel_name="python3", kernel_spec_manager=ThisPython())
    manager.start_kernel()
    client = manager.blocking_client()
    try:
        client.start_channels()
        client.wait_for_ready(timeout=120)
        content, metadata = {"code": code, "silent": False}, {"cellId": "this cell"}
        request = client.session.msg("execute_request", content, metadata=metadata)
        client.shell_channel.send(request)
        while (reply := client.get_shell_msg(timeout=120))["msg_type"] != "execute_reply":
            pass
        assert reply["content"]["status"] == "ok", reply["content"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
