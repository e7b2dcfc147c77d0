export default {
  title: "On this device",
  starting: "Unpacking the games…",
  installed: "Daytrip is on this device now, and works offline.",
  "copy.arriving": "Putting Daytrip on this device…",
  "copy.whole": " Ready to play with no internet.",
  "copy.stopped": "Part of Daytrip is not on this device. It will come when the internet is back.",
  "copy.refused":
    "Daytrip could not keep a copy of itself here, so it needs the internet to start.",
  internet: "Daytrip has not all arrived. It needs the internet to fetch the rest.",
  again: "Try again",
  stuck: "This is taking a long time. You can wait, or wake Daytrip up.",
  "stuck.button": "Wake it up",
  unsaved: "That could not be saved. Everything before it is safe.",
  full: "This device is full, so that was not saved. Delete some games or free some space, then try again.",
  blocked:
    "This browser will not let Daytrip save games. Allow this site to store data, or leave private browsing, then open Daytrip again.",
  elsewhere: "Daytrip is open in another window",
  "elsewhere.detail": "Your games are safe. They can be played in one window at a time.",
  "elsewhere.button": "Play here",
  unstarted: "Daytrip could not start",
  "memory.detail":
    "This device is short of memory. Close other apps and tabs, then try again. Your games have not been touched.",
  "unreadable.detail": "Your games could not be read just now. They have not been touched.",
  "full.detail": "This device is full. Free some space, then try again.",
  "blocked.detail":
    "This browser will not let Daytrip save games. Allow this site to store data, or leave private browsing.",
  "broken.detail":
    "Your games have not been touched. If it happens again, update this browser or try another.",
  died: "Daytrip keeps stopping",
  "died.detail":
    "This device may be short of memory. Close other apps and tabs, then try again. Every move that you saw is saved.",
  licences: "Licences",

  // In place of the words that speak of a server
  "shell.reconnecting": "One moment…",
  "toy-box.reconnecting": "One moment…",
  "shell.error.unreachable":
    "Part of Daytrip is not on this device. Connect to the internet, then try again.",
  "shell.error.server_error": "Something went wrong in Daytrip. Try that again.",

  update: "Switch to the new Daytrip",
  add: "Add to the home screen",
  "add.share": "1. Tap Share, beside the address.",
  "add.add": "2. Choose “Add to Home Screen”.",
  "add.open": "3. Tap the balloon whenever you want to play.",
  "add.apart":
    "Open it once while you have the internet. It keeps its own games: to bring these along, save them to a file here and restore it there.",

  away: "This game is online, and cannot be reached just now. It will wait for you.",
  "away.listed": "Online: it waits until you are connected again",
  "away.backup": "Your online games could not be reached, so they are not in this file.",
  "lobby.here": "This game is on this device only, so no friend can join it yet.",
  "lobby.alone": "No other device can join here. Under More, give each free seat a player.",
  "share.ask": "Put this game online?",
  "share.means": "Other devices can then reach it, and it will need the internet until it ends.",
  "share.yes": "Put it online",
  "share.no": "Keep it here",
  updating: "Daytrip is updating itself…",
};
