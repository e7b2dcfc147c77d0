export default {
  code: "Code",
  "code.how":
    "Au téléphone ? L’autre appuie sur « Rejoindre avec un code » à l’accueil de Daytrip. Reste sur cet écran, et dicte :",
  knock: "{name} frappe à la porte !",
  "knock.somebody": "Quelqu’un",
  "knock.careful": "N’ouvre qu’à une personne à qui tu as donné le code.",
  "knock.yes": "Faire entrer",
  "knock.no": "Refuser",
  "join.how": "La personne qui a créé la partie a 8 chiffres sur son écran. Tape-les ici.",
  "join.other": "Quelqu’un d’autre",
  "join.knock": "Frapper",
  "join.knocking": "Toc, toc…",
  "join.waiting": "Toc, toc ! Il ne reste qu’à appuyer sur « Faire entrer » sur l’autre écran.",
  "join.cancel": "Ne plus attendre",

  "seat.begun": "Cette partie a commencé.",
  "seat.elsewhere":
    "Tu joues ? Ta place est dans un autre navigateur ou dans l’appli. Ici, tu ne fais que regarder.",
  "seat.where": "Où est ma place ?",
  "seat.watch": "Regarder",
  "seat.there":
    "Pour jouer, ouvre Daytrip là-bas. La partie t’attend dans Tes parties. Chaque navigateur, comme l’appli de l’écran d’accueil, garde ses propres places, même sur un seul appareil.",
  "seat.move":
    "Pour jouer plutôt ici, ouvre la partie là-bas, appuie sur Menu, Joueurs, Changer d’appareil, puis ouvre ce lien ici.",
  "seat.again":
    "Pour jouer plutôt ici, demande à qui a créé la partie de libérer ta place, puis rassieds-toi.",
  "seat.lost":
    "Si cet appareil est perdu, la personne qui gère ce Daytrip peut te faire un lien vers ta place.",
  "place.phone": "un téléphone",
  "place.tablet": "une tablette",
  "place.computer": "un ordinateur",
  "place.browser": "dans {browser}, sur {device}",
  "place.app": "dans l’appli Daytrip, sur {device}",
  "place.other": "dans un navigateur, sur {device}",
  "place.unknown": "dans le navigateur ou l’appli où la place a été prise",

  left: "{name} a quitté cette partie pour de bon : un robot joue à sa place.",
  "left.maker":
    "La personne qui a créé cette partie l’a supprimée. Tu peux inviter d’autres joueurs, ou la supprimer aussi.",
};
