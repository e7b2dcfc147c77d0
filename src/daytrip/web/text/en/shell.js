export default {
  "seat.0": "red star",
  "seat.1": "yellow crown",
  "seat.2": "purple moon",
  "seat.3": "teal drop",
  seeAll: "See the whole board",
  zoomIn: "Zoom in",
  roll: "Tap to roll!",
};
