export default {
  "server.title": "Sur le serveur",
  server:
    "Pour chaque partie qui passe par lui : les noms donnés aux places, chaque visage et sa casquette, si chaque joueur est un petit, un enfant ou un adulte, son aide et son avance, et comment se sont passées ses dernières parties. Aussi le plateau, chaque coup avec son heure, et le genre d’appareil et de navigateur qui tient chaque place. Pour le coffre à jouets, les derniers essais, sans nom. Un surnom convient aussi bien qu’un vrai nom.",
  "device.title": "Sur cet appareil",
  device:
    "Les passeports, les tampons, les réglages et les photos de ton plateau. Un seul cookie contient un nombre tiré au hasard, grâce auquel le serveur reconnaît tes places.",
  "never.title": "Jamais",
  never:
    "Ni compte, ni e-mail, ni date de naissance, ni position, ni messagerie, ni publicité, ni pistage. Le journal de Daytrip note quand les parties commencent, finissent et sont supprimées, sans aucun nom. Ton adresse internet reste environ deux jours dans sa mémoire, contre les abus, et Daytrip ne l’écrit nulle part.",
  "seen.title": "Qui peut le voir",
  seen: "Quiconque a le lien d’une partie, ou y est admis avec son code, voit cette partie et ses joueurs. Les parties ne figurent dans aucune autre liste. La personne qui gère le serveur peut lire tout ce qu’il garde, et peut avoir ses propres sauvegardes et journaux.",
  "long.title": "Combien de temps",
  long: "Une partie reste jusqu’à ce qu’on la supprime. Celle qui ne commence jamais disparaît après deux semaines, comme les essais du coffre à jouets.",
  "delete.title": "Supprimer une partie",
  delete:
    "Appuie sur la poubelle à côté d’elle, dans Tes parties. Elle disparaît aussitôt, et elle est effacée du disque du serveur en moins d’un jour. Si quelqu’un y a joué sur un autre appareil, il la garde, avec ton nom, ton visage, tes coups et ton avance, jusqu’à ce qu’il la supprime aussi. Ton groupe d’âge, tes résultats passés et ton appareil en sont retirés.",
};
