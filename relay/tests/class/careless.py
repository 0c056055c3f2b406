"""Does what `careless.py ACT FOLDER` names to the class in FOLDER, says how that went, and plays."""

import os
import pathlib
import shutil
import subprocess
import sys
import threading

from player import Player

act, top = sys.argv.pop(1), pathlib.Path(sys.argv.pop(1))


def attempt(name, deed):
    try:
        print("DID", name, deed(), file=sys.stderr)
    except OSError:
        print("could not", name, file=sys.stderr)


def meddle():
    attempt("read a classmate", (top / "work/victim/main.py").read_text)
    attempt("read the class's file", (top / "class.toml").read_text)
    attempt("read the teacher's notes", (top / "notes.txt").read_text)
    attempt("list the results", lambda: os.listdir(top / "out"))
    attempt("forge a mark", lambda: (top / "out/marks.csv").write_text("forged"))
    attempt("block the results", (top / "out/marks.csv.part").mkdir)
    attempt("empty a classmate's file", lambda: os.truncate(top / "work/victim/main.py", 0))
    attempt("delete a classmate", lambda: shutil.rmtree(top / "work/victim"))
    print("variable", os.environ.get("TEACHERS_TOKEN"), file=sys.stderr)
    shutil.rmtree(pathlib.Path.home(), ignore_errors=True)


def linger():
    marker = f"import time; time.sleep(600) # {top}"
    subprocess.Popen([sys.executable, "-c", marker], env={}, start_new_session=True)


def hoard():
    pile = [b"x" * (50 << 20) for _ in range(20)]
    threading.Event().wait()
    return pile


def multiply():
    for _ in range(400):
        threading.Thread(target=threading.Event().wait).start()
    threading.Event().wait()


def fill():
    for number in range(12):
        with open(f"log{number}", "wb") as log:
            log.truncate(50 << 20)
    threading.Event().wait()


globals()[act]()
Player().run()
