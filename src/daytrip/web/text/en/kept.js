export default {
  "server.title": "On the server",
  server:
    "For each game played through it: the names typed for the seats, each face and hat, whether each player is a little one, a child or a grown-up, their help and head start, and how their recent games went. Also the board, every move with its time, and which kind of device and browser has each seat. For the toy box, the latest tries, with no name. A nickname does as well as a real name.",
  "device.title": "On this device",
  device:
    "Passports, stamps, settings and photos of your own board. One cookie holds a random number, by which the server knows which seats are yours.",
  "never.title": "Never",
  never:
    "No account, email, birthday, location, chat, advertising or tracking. Daytrip’s log notes when games start, end and are deleted, with no names. Your internet address stays in its memory for about two days, to stop abuse, and Daytrip never writes it down.",
  "seen.title": "Who can see it",
  seen: "Whoever has a game’s link, or is let in with its code, sees that game and its players. Games are listed nowhere else. Whoever runs the server can read all that it keeps, and may have backups and logs of their own.",
  "long.title": "For how long",
  long: "A game stays until it is deleted. One that never starts goes after two weeks, and so do tries in the toy box.",
  "delete.title": "Deleting a game",
  delete:
    "Press the bin beside it under Your games. It is gone at once, and wiped from the server’s disk within a day. If someone on another device played too, they keep the game, with your name, face and moves, and any head start, until they delete it as well. Your age group, your earlier results and your device are taken out of it.",
};
