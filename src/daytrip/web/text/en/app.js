export default {
  title: "On this device",
  downloading: "Putting Daytrip on this device…",
  starting: "Unpacking the games…",
  offline: " Ready to play with no internet.",
  installed: "Daytrip is on this device now, and works offline.",
  online: "Daytrip could not keep a copy of itself here, so it needs the internet to start.",
  full: "This device is full, so that was not saved. Delete some games or free some space, then try again.",
  blocked:
    "This browser will not let Daytrip save games. Allow this site to store data, or leave private browsing, then open Daytrip again.",
  elsewhere: "Daytrip is open in another window",
  "elsewhere.detail": "Your games are safe. They can be played in one window at a time.",
  "elsewhere.button": "Play here",
  broken: "Daytrip could not start",
  "broken.detail": "Your games have not been touched. Connect to the internet and try again.",
  "broken.button": "Try again",
  update: "Switch to the new Daytrip",
  add: "Add to the home screen",
  "add.share": "1. Tap Share, beside the address.",
  "add.add": "2. Choose “Add to Home Screen”.",
  "add.open": "3. Tap the balloon whenever you want to play.",
  "add.apart":
    "Open it once while you have the internet. It keeps its own games: to bring these along, save them to a file here and restore it there.",
  saveAll: "Save all games to a file",
  savedNoPhoto: "Your boards are in the file. Their photos stay on this device.",
  restore: "Restore from a file",
  restored: {
    one: "One game was restored, with the passports and boards.",
    other: "{count} games were restored, with the passports and boards.",
  },
  restoredNone: "Every game in that file is already here. Its passports and boards are too.",
  "bigScreen.short": "Needs a hosted Daytrip, which phones can join.",
  bigScreen:
    "This Daytrip lives on this device alone, so phones cannot join it. For a big screen you need a hosted Daytrip: one that runs on a computer that the phones can reach.",
  invite:
    "This Daytrip lives on this device alone. To play with a friend on another device, you need a hosted Daytrip: one that runs on a computer that you can both reach.",
};
