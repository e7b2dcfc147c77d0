// By code: what is wrong, a line break, and how to mend it.

export default {
  file: "Le fichier",

  // Files
  large_record: "Il dépasse {most} Mo.\nEst-ce le bon fichier ?",
  large_edition: "Il dépasse {most} ko.\nEst-ce le bon fichier ?",
  not_utf8: "Ce n’est pas du texte en UTF-8.\nEnregistre-le avec l’encodage UTF-8.",
  too_deep: "Ses listes ont trop de niveaux.\nEst-ce le bon fichier ?",
  long_key: "Une clé a trop de parties séparées par des points.\nTrois suffisent.",
  curly_quotes:
    'La ligne {line} a des guillemets typographiques.\nMets des guillemets droits ("), dans un éditeur de texte brut.',
  bad_syntax:
    "La ligne {line} n’est pas du {syntax} valide.\nVérifie ses guillemets, virgules et crochets.",
  newer_format: "Il est au format {format}, celui d’un Daytrip plus récent.\nMets Daytrip à jour.",
  more: "Il a d’autres problèmes.\nCorrige ceux-ci et réessaie.",

  // Records
  damaged_record: "Cet élément manque ou est abîmé.\nCe fichier vient-il bien de Daytrip ?",
  bad_step: "{words} est impossible à l’étape {step}.\nLe fichier a-t-il été modifié à la main ?",
  long_game: "La page montre au plus {most} coups.\nUtilise « daytrip replay » dans un terminal.",

  extra_cards: "Cela fait {count} cartes, et la boîte en a {most}.\nRecompte-les.",
  extra_tokens: "Cela fait {count} jetons, et la boîte en a {most}.\nRecompte-les.",
  dear_seat: "{points} points, c’est beaucoup pour une place.\nVérifie le nombre imprimé dessus.",
  shared_seat: "Deux joueurs ont la place qui vaut {points}.\nDonne à chacun sa propre place.",

  // Keys and values
  no_game: "Cette clé manque.\nCommence le fichier par l’une de ces lignes : {known}.",
  missing_key: "La clé « {key} » manque.\nAjoute-la, comme dans le plateau fourni.",
  misspelt_key: "La clé {key} n’existe pas.\nVoulais-tu dire « {guess} » ?",
  unknown_key: "La clé {key} n’existe pas.\nLes clés sont : {known}.",
  repeated_key: "La clé « {key} » figure deux fois.\nRetires-en une.",
  misspelt: "Cela ne peut pas être {value}.\nVoulais-tu dire « {guess} » ?",
  bad_choice: "Cela ne peut pas être {value}.\nChoisis parmi : {known}.",
  not_table: "Cela ne peut pas être {value}.\nÉcris une table avec {known}.",
  not_list: "Cela ne peut pas être {value}.\nÉcris une liste, entre crochets.",
  not_point: "Cela ne peut pas être {value}.\nÉcris deux nombres, par exemple [120, 80].",
  not_text: "Cela ne peut pas être {value}.\nÉcris un texte entre guillemets.",
  not_name:
    "Cela ne peut pas être {value}.\nÉcris un texte entre guillemets, de 1 à {most} caractères.",
  not_whole:
    "Cela ne peut pas être {value}.\nÉcris un nombre entier de {least} à {most}, sans guillemets.",
  not_number:
    "Cela ne peut pas être {value}.\nÉcris un nombre de {least} à {most}, sans guillemets.",
  exact_length: "Nombre d’éléments : {count}.\nMets-en {most}.",
  length: "Nombre d’éléments : {count}.\nMets-en de {least} à {most}.",

  // Spaces
  off_drawing: "[{x}, {y}] est hors du dessin.\nReste dans [{width}, {height}].",
  overlap: "Elle est dessinée par-dessus {other}.\nDéplace-la.",
  none_of_kind: "Aucune case n’est de type « {kind} ».\nIl en faut exactement une.",
  many_of_kind: "{count} cases sont de type « {kind} ».\nIl en faut exactement une.",

  // Goofy
  seat_order: "Chaque place doit valoir moins que la précédente.\nCommence par la meilleure.",
  small_deck: "La pioche serait vide dès le départ.\nMets plus de {slots} cartes en tout.",
  tokens:
    "Jetons : {count}. Cases Bonus : {piles}.\nMets deux jetons par case Bonus, avec {most} de ces cases au plus.",
  twin_card:
    "Le {number} de {owner} est le double d’une carte de {other}.\nChange le numéro ou la couleur de l’une d’elles, pour éviter toute égalité.",
  same_name: "Une autre case porte le même nom.\nRenomme l’une des deux.",
  colourless_pin: "Il faut une couleur à une punaise.\nDonne-lui-en une.",
  stray_colour: "Seule une punaise a une couleur.\nRetire la couleur, ou fais-en une punaise.",
  road_to_itself: "Elle mène de {name} à la même case.\nRetire la répétition.",
  misspelt_road: "Aucune case ne s’appelle « {name} ».\nVoulais-tu dire « {guess} » ?",
  road_to_nowhere:
    "Aucune case ne s’appelle « {name} ».\nAjoute cette case, ou retire-la de la route.",
  many_roads: "{count} routes s’y rejoignent.\nN’en mets pas plus de {most}.",
  unreachable: "Aucune route n’y mène depuis le départ.\nRelie-la à une route, avant le concert.",

  // Disneyland
  odds_total: "Le total des trois fait {total}.\nIl doit faire 1.",
  hopeless_toy:
    "Personne ne réussirait ce jouet : la partie ne peut pas finir.\nDonne au joueur une probabilité d’au moins {least}.",
  odd_loop:
    "Les rails ne peuvent pas se rejoindre avec {count} cases.\nAjoute une case ou retires-en une.",
  late_start: "Main Street n’est pas en premier.\nÉnumère les cases à partir de là.",
  missing_rail:
    "Elle est foncée, mais n’a pas de « rail ».\nLa première case en a un, puis une case sur deux.",
  stray_rail:
    "Elle n’est pas foncée, mais a un « rail ».\nLa première case en a un, puis une case sur deux.",
  maze_size: "Il est vide ou trop grand.\nDessine-le sur {most} cases de côté au plus.",
  ragged_maze:
    "La ligne {row} a une longueur de {count}, et la première de {first}.\nDonne la même longueur à toutes les lignes.",
  strange_square:
    "À la ligne {row}, {mark} n’est pas une sorte de case.\nUtilise seulement : {known}",
  gateways: "Entrées du jardin (G) : {count}.\nDessines-en exactement une.",
  rabbits: "Lapins Blancs (R) : {count}.\nDessines-en exactement un.",
  circles: "Cercles à flacon (o) : {count}.\nDessines-en exactement {wanted}.",
  walled_in:
    "Des haies séparent le Lapin Blanc de l’entrée.\nRelie-les par un chemin ou une porte.",
  shut_in:
    "Alice reste enfermée dans {count} des {layouts} dispositions des flacons.\nAjoute une porte ou un chemin, ou déplace un cercle.",
};
