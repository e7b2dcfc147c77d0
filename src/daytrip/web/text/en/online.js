export default {
  code: "Code",
  "code.how":
    "On the telephone? They press “Join with a code” on Daytrip’s front page. Stay on this screen, and read out:",
  knock: "{name} is knocking!",
  "knock.somebody": "Somebody",
  "knock.careful": "Only let in someone you gave the code to.",
  "knock.yes": "Let in",
  "knock.no": "Not them",
  "join.how": "Whoever made the game has 8 numbers on their screen. Type them here.",
  "join.other": "Someone else",
  "join.knock": "Knock",
  "join.knocking": "Knocking…",
  "join.waiting": "Knock, knock! Now they press “Let in” on their screen.",
  "join.cancel": "Stop waiting",

  "seat.begun": "This game has begun.",
  "seat.elsewhere": "Are you playing? Your seat is in another browser or app. Here you only watch.",
  "seat.where": "Where is my seat?",
  "seat.watch": "Just watch",
  "seat.there":
    "To play, open Daytrip there. The game is waiting under Your games. Each browser, and the app on the home screen, keeps its own seats, even on one device.",
  "seat.move":
    "To play here instead, open the game there, press Menu, Players, Move to another device, and open that link here.",
  "seat.again": "To play here instead, ask whoever made the game to free your seat, and sit again.",
  "seat.lost":
    "If that device is lost, whoever runs this Daytrip can make you a link to your seat.",
  "place.phone": "a phone",
  "place.tablet": "a tablet",
  "place.computer": "a computer",
  "place.browser": "in {browser}, on {device}",
  "place.app": "in the Daytrip app, on {device}",
  "place.other": "in a browser, on {device}",
  "place.unknown": "in the browser or app where they sat down",

  left: "{name} has left this game for good, so a bot plays that seat.",
  "left.maker": "Whoever made this game has deleted it. You can invite others, or delete it too.",
};
