FAULTY = """
import os, pathlib, re, signal, sys, time

class Faulty:
    '''Fails in seat 1, at its second move.'''
    def __init__(self, how):
        self.how, self.moves = how, 0
    def choose(self, view):
        self.moves += 1
        os.write(1, b"noise")
        if (view.seat, self.moves) == (1, 2):
            return getattr(self, self.how)()
        return view.legal[0]
    def sleep(self):
        pathlib.Path("asleep").touch()
        time.sleep(1000)
    def spin(self):
        re.match("(a+)+b", "a" * 100)  # never lets go of the GIL
    def exit(self):
        os._exit(0)
    def die(self):
        os.kill(os.getpid(), signal.SIGTERM)
    def quit(self):
        sys.exit(0)
    def fail(self):
        raise RuntimeError("\\x1b[2J\\udcff")
    def cheat(self):
        return 7
"""
