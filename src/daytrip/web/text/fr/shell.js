export default {
  "seat.0": "étoile rouge",
  "seat.1": "couronne jaune",
  "seat.2": "lune violette",
  "seat.3": "goutte turquoise",
  seeAll: "Voir tout le plateau",
  zoomIn: "Zoomer",
  roll: "Lance le dé !",
};
