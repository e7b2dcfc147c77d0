export default {
  title: "Ton plateau : {game}",
  heading: "Ton plateau",
  toSetup: "Retour à la nouvelle partie",
  toStart: "Retour à tes plateaux",

  // Starting
  carryOn: "Continuer « {name} »",
  photo: "Partir d’une photo de ton plateau",
  "photo.how":
    "Pose le plateau à plat, bien éclairé. Photographie-le en entier, avec ses quatre coins.",
  "photo.take": "Prendre ou choisir une photo",
  "photo.private": "La photo reste sur cet appareil. Ailleurs, on voit un dessin du plateau.",
  otherStart: "Ou partir d’un autre plateau",
  blank: "Un plateau vide",
  kept: "Tes plateaux",
  edit: "Modifier",
  "edit.named": "Modifier {name}",
  delete: "Supprimer {name}",
  "delete.ask": "Supprimer « {name} » ?",
  "delete.means":
    "Sa photo disparaît aussi. Les parties commencées continuent sur le plateau dessiné.",
  "discard.ask": "Jeter ton travail en cours sur « {name} » ?",
  discard: "Le jeter",
  "discard.named": "Jeter « {name} »",
  "photo.carryOn": "Continuer avec la dernière photo",
  "photo.discard": "Jeter cette photo",
  "name.first": "Mon plateau",
  "name.next": "Mon plateau {number}",

  // The photo
  corners: "Où sont les coins ?",
  "corners.how": "Fais glisser chaque anneau sur un coin du plateau.",
  "corners.crossed": "Les anneaux se sont croisés. Donne à chacun son coin.",
  "corners.close": "Les anneaux sont trop proches. Écarte-les, ou photographie de plus près.",
  "corner.0": "Coin en haut à gauche",
  "corner.1": "Coin en haut à droite",
  "corner.2": "Coin en bas à droite",
  "corner.3": "Coin en bas à gauche",
  turn: "Tourner la photo",
  straighten: "La redresser",
  "photo.large": "Cette image dépasse {most} Mo. Choisis-en une plus petite.",
  "photo.unreadable":
    "Ce n’est pas une image, ou ce navigateur ne peut pas l’afficher. Choisis une photo JPEG ou PNG.",
  "photo.huge":
    "Elle fait {width} pixels sur {height}. Choisis-en une de moins de {most} mégapixels.",
  "photo.small":
    "Elle ne fait que {width} pixels sur {height}. Il en faut au moins {least} de chaque côté.",
  "photo.narrow":
    "Elle fait {width} pixels sur {height}, trop étroit pour tout un plateau. Choisis une photo ordinaire.",
  "photo.blank": "Elle est d’une seule couleur. Reprends la photo.",
  "photo.foreign":
    "Ce SVG contient un morceau de page web (un foreignObject). Enregistre-le en PNG.",
  "photo.sizeless": "Ce SVG ne donne pas sa largeur et sa hauteur. Enregistre-le en PNG.",
  "photo.useless": "Cette image ne convient pas",
  "photo.another": "En choisir une autre",
  "photo.own": "La photo de ton plateau",
  "photo.add": "Ajouter une photo",
  "photo.change": "Changer de photo",
  "photo.remove": "Retirer la photo",

  // Working
  undo: "Annuler",
  redo: "Rétablir",
  tools: "Outils",
  kind: "Sorte de case",
  remove: "Retirer",
  minus: "{label} : un de moins",
  plus: "{label} : un de plus",
  keys: "Les flèches déplacent la croix, finement avec Maj. N et P vont à l’élément suivant et précédent. Entrée touche. Espace prend et pose.",
  place: "Vide, à {across} % de la gauche et {down} % du haut",
  holding: "En main. {there}",
  problems: { one: "{count} chose à corriger", other: "{count} choses à corriger" },
  again: "Réessayer",

  // Finishing
  finish: "Terminer",
  checking: "Vérification…",
  ready: "Prêt à jouer",
  notReady: "Presque fini",
  name: "Nom du plateau",
  keep: "Le garder et jouer",
  save: "Enregistrer un fichier",
  unkept: "Le plateau n’a pas pu être gardé",
  playAnyway: "Jouer quand même",

  // Try it
  trial: "Comment se joue-t-il ?",
  "trial.how": "Des robots font quelques centaines de parties sur ton plateau, puis te racontent.",
  players: "Joueurs",
  try: "L’essayer",
  stop: "Arrêter",
  playing: "Les robots jouent…",
  played: {
    one: "Les robots ont fait {count} partie.",
    other: "Les robots ont fait {count} parties.",
  },
  unfinished: { one: "Une partie n’a jamais fini.", other: "{count} parties n’ont jamais fini." },
  minutes: "Compte de {quick} à {slow} minutes sur l’écran.",
  length: {
    one: "Une partie dure environ {count} manche.",
    other: "Une partie dure environ {count} manches.",
  },
  "length.range": "La plupart en prennent de {short} à {long}.",
  "length.round": "Dans une manche, chacun joue une fois.",
  player: "Joueur {number}",
  "seats.fair": "Peu importe qui commence : chacun gagne à peu près autant.",
  "seats.unfair":
    "L’ordre de jeu compte : {best} gagne le plus, et {worst} le moins. Commencez chacun à votre tour.",
  "characters.fair": "Les personnages se valent : chacun gagne à peu près autant.",
  "characters.unfair":
    "Les personnages ne se valent pas : {best} gagne le plus, et {worst} le moins.",
  allUsed: "Toutes les cases ont servi.",
  unused: "Personne ne s’est jamais arrêté ici :",
  seldom: "Presque personne ne s’est arrêté ici :",

  "problem.not_name": "Il lui faut un nom.\nÉcris-en un, de {most} lettres au plus.",
  "problem.not_whole":
    "Cela ne peut pas être {value}.\nChoisis un nombre entier de {least} à {most}.",
  "problem.none_of_kind": "Il manque la case « {kind} ».\nTouche une case, et choisis cette sorte.",
  "problem.many_of_kind": "Il y a {count} cases « {kind} ».\nN’en garde qu’une.",
};
