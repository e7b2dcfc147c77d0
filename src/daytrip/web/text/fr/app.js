export default {
  title: "Sur cet appareil",
  downloading: "Daytrip s’installe sur cet appareil…",
  starting: "On déballe les jeux…",
  offline: " Prêt à jouer sans Internet.",
  installed: "Daytrip est maintenant sur cet appareil, et marche hors ligne.",
  online: "Daytrip n’a pas pu se copier ici : il lui faut Internet pour démarrer.",
  full: "Cet appareil est plein : ceci n’a pas été enregistré. Supprime des parties ou libère de la place, puis réessaie.",
  blocked:
    "Ce navigateur empêche Daytrip d’enregistrer les parties. Autorise ce site à stocker des données, ou quitte la navigation privée, puis rouvre Daytrip.",
  elsewhere: "Daytrip est ouvert dans une autre fenêtre",
  "elsewhere.detail":
    "Tes parties sont en sécurité. Elles se jouent dans une seule fenêtre à la fois.",
  "elsewhere.button": "Jouer ici",
  broken: "Daytrip n’a pas pu démarrer",
  "broken.detail": "Tes parties sont intactes. Connecte-toi à Internet et réessaie.",
  "broken.button": "Réessayer",
  update: "Passer au nouveau Daytrip",
  add: "Ajouter à l’écran d’accueil",
  "add.share": "1. Touche Partager, à côté de l’adresse.",
  "add.add": "2. Choisis « Sur l’écran d’accueil ».",
  "add.open": "3. Touche le ballon quand tu veux jouer.",
  "add.apart":
    "Ouvre-le une fois avec Internet. Il garde ses propres parties : pour emporter celles-ci, enregistre-les ici dans un fichier, puis restaure-le là-bas.",
  saveAll: "Enregistrer toutes les parties",
  savedNoPhoto: "Tes plateaux sont dans le fichier. Leurs photos restent sur cet appareil.",
  restore: "Restaurer un fichier",
  restored: {
    one: "Une partie a été restaurée, avec les passeports et les plateaux.",
    other: "{count} parties ont été restaurées, avec les passeports et les plateaux.",
  },
  restoredNone:
    "Toutes les parties de ce fichier sont déjà ici. Ses passeports et ses plateaux aussi.",
  "bigScreen.short": "Demande un Daytrip hébergé, que les téléphones peuvent rejoindre.",
  bigScreen:
    "Ce Daytrip ne vit que sur cet appareil : les téléphones ne peuvent pas le rejoindre. Pour un grand écran, il faut un Daytrip hébergé, qui tourne sur un ordinateur que les téléphones peuvent joindre.",
  invite:
    "Ce Daytrip vit sur cet appareil seulement. Pour jouer avec quelqu’un sur un autre appareil, il faut un Daytrip hébergé : il tourne sur un ordinateur que vous pouvez joindre tous les deux.",
};
