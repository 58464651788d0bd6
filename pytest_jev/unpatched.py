"""Functions of the standard library, bound before any test can replace them.

Our code runs while users' tests mock whatever they like. pyfakefs and freezegun even replace the names that
a module has imported, but they do not look inside classes, so the functions are held in one.
"""

import _thread
import marshal
import os
import time


class Unpatched:
    open = os.open
    read = os.read
    write = os.write
    close = os.close
    dup = os.dup
    pipe = os.pipe
    mkdir = os.mkdir
    rmdir = os.rmdir
    replace = os.replace
    unlink = os.unlink
    fstat = os.fstat
    lstat = os.lstat

    time_ns = time.time_ns
    monotonic = time.monotonic
    sleep = time.sleep

    dumps = marshal.dumps
    loads = marshal.loads
    start_thread = _thread.start_new_thread
    lock = _thread.allocate_lock
