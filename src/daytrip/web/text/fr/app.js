export default {
  title: "Sur cet appareil",
  starting: "On déballe les jeux…",
  installed: "Daytrip est maintenant sur cet appareil, et marche hors ligne.",
  "copy.arriving": "Daytrip s’installe sur cet appareil…",
  "copy.whole": " Prêt à jouer sans Internet.",
  "copy.stopped": "Il manque une partie de Daytrip sur cet appareil. Elle arrivera avec Internet.",
  "copy.refused": "Daytrip n’a pas pu se copier ici : il lui faut Internet pour démarrer.",
  internet: "Daytrip n’est pas arrivé en entier. Il lui faut Internet pour la suite.",
  again: "Réessayer",
  stuck: "C’est bien long. Tu peux attendre, ou réveiller Daytrip.",
  "stuck.button": "Le réveiller",
  unsaved: "Ceci n’a pas pu être enregistré. Tout ce qui précède est en sécurité.",
  full: "Cet appareil est plein : ceci n’a pas été enregistré. Supprime des parties ou libère de la place, puis réessaie.",
  blocked:
    "Ce navigateur empêche Daytrip d’enregistrer les parties. Autorise ce site à stocker des données, ou quitte la navigation privée, puis rouvre Daytrip.",
  elsewhere: "Daytrip est ouvert dans une autre fenêtre",
  "elsewhere.detail":
    "Tes parties sont en sécurité. Elles se jouent dans une seule fenêtre à la fois.",
  "elsewhere.button": "Jouer ici",
  unstarted: "Daytrip n’a pas pu démarrer",
  "memory.detail":
    "Cet appareil manque de mémoire. Ferme d’autres applis et onglets, puis réessaie. Tes parties sont intactes.",
  "unreadable.detail": "Tes parties n’ont pas pu être lues pour l’instant. Elles sont intactes.",
  "full.detail": "Cet appareil est plein. Libère de la place, puis réessaie.",
  "blocked.detail":
    "Ce navigateur empêche Daytrip d’enregistrer les parties. Autorise ce site à stocker des données, ou quitte la navigation privée.",
  "broken.detail":
    "Tes parties sont intactes. Si cela recommence, mets ce navigateur à jour ou essaies-en un autre.",
  died: "Daytrip s’arrête sans cesse",
  "died.detail":
    "Cet appareil manque peut-être de mémoire. Ferme d’autres applis et onglets, puis réessaie. Tous les coups que tu as vus sont enregistrés.",
  licences: "Licences",

  // In place of the words that speak of a server
  "shell.reconnecting": "Un instant…",
  "toy-box.reconnecting": "Un instant…",
  "shell.error.unreachable":
    "Il manque une partie de Daytrip sur cet appareil. Connecte-toi à Internet, puis réessaie.",
  "shell.error.server_error": "Quelque chose s’est mal passé dans Daytrip. Réessaie.",

  update: "Passer au nouveau Daytrip",
  add: "Ajouter à l’écran d’accueil",
  "add.share": "1. Touche Partager, à côté de l’adresse.",
  "add.add": "2. Choisis « Sur l’écran d’accueil ».",
  "add.open": "3. Touche le ballon quand tu veux jouer.",
  "add.apart":
    "Ouvre-le une fois avec Internet. Il garde ses propres parties : pour emporter celles-ci, enregistre-les ici dans un fichier, puis restaure-le là-bas.",

  away: "Cette partie est en ligne, et injoignable pour l’instant. Elle t’attend.",
  "away.listed": "En ligne : elle attend le retour de la connexion",
  "away.backup": "Tes parties en ligne sont injoignables : elles ne sont pas dans ce fichier.",
  "lobby.here": "Cette partie n’est que sur cet appareil. Aucun ami ne peut encore la rejoindre.",
  "lobby.alone":
    "Ici, aucun autre appareil ne peut se joindre à la partie. Sous Plus, choisis un joueur pour chaque place libre.",
  "share.ask": "Mettre cette partie en ligne ?",
  "share.means":
    "D’autres appareils pourront la rejoindre, et il lui faudra Internet jusqu’à la fin.",
  "share.yes": "La mettre en ligne",
  "share.no": "La garder ici",
  updating: "Daytrip se met à jour…",
};
