"""A visitor at a toy."""

import json

import msgspec
from pymunk import Vec2d

from daytrip.games.disneyland.toys import spacepath
from daytrip.games.disneyland.toys.scenes import GalleonScene

READY = ".toy[data-ready]"


class Player:
    """A visitor's hands on a toy, and what their page has been told of it."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.scene = self.frame = self.outcome = None
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        if visitor.touch:
            self._screen = visitor.context.new_cdp_session(self.page)

    def _hear(self, text):
        message = json.loads(text)
        self.outcome = message.get("outcome") or message.get("toy_outcome") or self.outcome
        if message.get("toy"):
            self.scene = message["toy"]["scene"]
            self.frame = self.scene["frame"]
        elif message.get("frames"):
            self.frame = message["frames"][-1]

    def sit(self, game, level="none"):
        """Play this game's toy from a table, beside someone else on the same device."""
        self.visitor.resume(game, *[{"player": "human", "help": level}] * 2)
        return self.ready()

    def practise(self, toy, easy=False, level=0):
        self.visitor.open("practice/disneyland")
        self.page.set_checked(".toy-shelf input", easy)
        self.page.click(f"[data-pick={toy}]")
        if toy in ("galleon", "orbitron"):
            self.page.click(f'[data-level="{level}"]')
        return self.ready()

    def ready(self):
        self.page.wait_for_selector(READY)
        self.until(lambda: self.scene)
        self._matrix = self.page.eval_on_selector(
            ".toy-stage > svg", "svg => ['a', 'e', 'f'].map((n) => svg.getScreenCTM()[n])"
        )
        return self

    def until(self, holds):
        for _ in range(2000):
            if holds():
                return
            self.page.wait_for_timeout(10)
        raise AssertionError(f"The toy stayed at {self.frame}.")

    def result(self):
        self.until(lambda: self.outcome)
        return self.outcome

    def pointer(self, action, at):
        """Press, move or release, with a finger or the mouse, at a point of the drawing."""
        scale, left, top = self._matrix
        x, y = left + scale * at[0], top + scale * at[1]
        if self.visitor.touch:
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[action]
            fingers = [] if action == "up" else [{"x": x, "y": y}]
            self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        else:
            self.page.mouse.move(x, y)
            if action != "move":
                getattr(self.page.mouse, action)()

    def drag(self, start, end):
        for action, at in ("down", start), ("move", end), ("up", end):
            self.pointer(action, at)

    @property
    def chests(self):
        return len(self.frame[2:]) // 3

    def load(self, choose, chest):
        """Lift a chest off the raft, see its weight, and drag it to where `choose` says."""
        before = self.ready().chests
        self.pointer("down", (64 * chest - 32 * (len(self.scene["weights"]) - 1), 125))
        self.until(lambda: self.scene["weights"][chest])
        x, y = choose(msgspec.convert(self.scene | {"held": chest}, GalleonScene))
        under_it = Vec2d(x, y - 12).rotated_degrees(self.frame[1] / 10) + Vec2d(0, 30)
        for action in "move", "up":
            self.pointer(action, under_it)
        self.until(lambda: self.chests > before)

    @property
    def ship(self):
        return Vec2d(*self.frame[1:3]) / 10

    @property
    def module(self):
        return Vec2d(*self.frame[3:5]) / 10

    @property
    def contacts(self):
        return self.frame[5]

    def ram(self):
        before = self.ready().contacts
        self.drag(self.ship, self.ship + Vec2d(130, 0))
        self.until(lambda: self.contacts > before)

    def fly(self):
        """Keep the ship behind the module, with the hand below it, until a contact or the X."""
        below, before = Vec2d(0, 40), self.ready().contacts
        self.pointer("down", self.ship + below)
        path, along = spacepath.COURSES[0].path, self.scene["along"]
        while not self.outcome and self.contacts == before:
            along = path.follow(self.module, along)
            way = (path.point(along + 50) - self.module).normalized()
            self.pointer("move", hand := self.module - way * 40 + below)
        self.pointer("up", hand)
