"""A process that imports an engine once, and forks a worker whenever the host asks for one.

Importing takes up to seconds, and some engines crash on hundreds of cases.
"""

import contextlib
import importlib
import os
import socket
import struct
import tempfile

NUMBER = struct.Struct("<i")


def serve(descriptor: int, module: str) -> int:
    """Returns only in a worker, with the descriptor of its socket.

    The host sends a worker's scratch folder, socket and console. It gets the worker's process id,
    and its exit status when it has ended.
    """
    # Should this fail, it fails again in the worker, which reports it.
    with contextlib.suppress(Exception):
        importlib.import_module(module)
    control = socket.socket(fileno=descriptor)
    while True:
        scratch, given, _, _ = socket.recv_fds(control, 4096, 2)
        if not given:
            os._exit(0)
        if not (worker := os.fork()):
            control.close()
            os.setsid()
            for stream in (1, 2):
                os.dup2(given[1], stream)
            os.environ["TMPDIR"] = tempfile.tempdir = os.fsdecode(scratch)
            return given[0]
        for copy in given:
            os.close(copy)
        control.sendall(NUMBER.pack(worker))
        control.sendall(NUMBER.pack(os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])))
