import type { HomeworkText } from "../../en/site/homework.ts";
import { format } from "../format.ts";

const { count, number, plural } = format;

export const text: HomeworkText = {
  rules: {
    isHomework:
      "Cette leçon est un devoir : chaque étudiant a ses propres nombres, et rend son travail",
    total: "Noté sur",
    advice: {
      first:
        "Les étudiants peuvent toujours corriger leurs calculs, mais essayer les réponses une à une ne rapporte rien.",
      best: "Cette règle convient à l’entraînement : en essayant toutes les réponses, on obtient tous les points.",
      hints: "Chaque indice coûte une part des points de sa question. Les essais sont gratuits.",
    },
    outOf: (total) => `Ce devoir est noté sur ${count(total)}.`,
    told: (cost) => ({
      first:
        "C’est la première réponse vérifiée qui compte, alors prenez votre temps. Pour un exercice ou un calcul, vous pourrez ensuite la corriger, pour apprendre.",
      best: "Vous pouvez réessayer autant que vous voulez : c’est votre meilleur essai qui compte.",
      hints: `C’est votre meilleur essai qui compte. Chaque indice coûte ${cost} des points de sa question.`,
    }),
  },
  setter: {
    lead: "Tout le monde reçoit le même lien ou le même fichier, et chacun a ses propres nombres. Vous voyez ensuite ce que la classe a mal compris.",
    choose: "1. Choisissez le travail",
    title: "Titre",
    exampleTitle: "Devoir 1",
    language: "Langue",
    chapters: "Chapitres à lire",
    exercises: "Exercices à la main",
    mark: "2. Fixez le barème",
    give: "3. Distribuez-le",
    blank: "Cochez d’abord un chapitre ou un exercice.",
    routes: {
      link: ["Par un lien", "Il s’ouvre sur tout téléphone ou ordinateur."],
      noLink: [
        "Par un lien",
        "Il faut pour cela que Cutoff Lab soit sur un site web. Cet exemplaire est un fichier de votre appareil.",
      ],
      file: ["Par un fichier", "Les étudiants l’ouvrent sur un ordinateur, sans réseau."],
      scorm: [
        "En activité Moodle",
        "Moodle reconnaît chaque étudiant, et reçoit sa note et chacune de ses réponses.",
      ],
      bank: [
        "En questions Moodle",
        "Pour les notes qui comptent. Moodle tire une variante de chaque exercice, et la corrige sur son serveur.",
      ],
    },
    copyLink: "Copier le lien",
    saveFile: "Enregistrer le devoir (HTML)",
    saveScorm: "Enregistrer pour Moodle (SCORM)",
    variants: "Variantes de chacun",
    saveBank: "Enregistrer la banque de questions (XML)",
    bankNeedsExercise: "Cochez d’abord un exercice.",
    tryIt: "L’essayer comme un étudiant, dans un nouvel onglet",
    collect: "4. Ramassez-le",
    collectHow: "Chaque étudiant vous envoie un petit fichier ou un code.",
    openClass: "Déposez-les tous sur la page de la classe.",
    noExam:
      "L’appareil de l’étudiant contient toutes les réponses : un devoir corrigé sur cet appareil ne peut donc pas servir d’examen sûr.",
  },
  student: {
    untitled: "Devoir",
    name: "Vos prénom et nom",
    number: "Votre numéro d’étudiant",
    numberMatters:
      "Les nombres de vos exercices dépendent de votre numéro : vérifiez-le avant de commencer. Votre travail reste sur cet appareil jusqu’à ce que vous le rendiez.",
    elsewhere: "Vous avez commencé sur un autre appareil ?",
    carryOn:
      "Choisissez-y « Rendre le devoir ». Le code ou le fichier obtenu permet de continuer ici.",
    pasteCode: "Collez le code",
    openFile: "Ou ouvrez le fichier",
    problems: {
      incomplete: "Indiquez votre nom et votre numéro.",
      unreadable:
        "Aucun code complet n’a été trouvé. Copiez-le à nouveau, jusqu’au crochet fermant.",
      otherHomework: "Ce code appartient à un autre devoir.",
    },
    start: "Commencer",
    notYou: "Ce n’est pas vous ?",
    finished: "Quand vous avez fini",
    nothingSent:
      "Cette page n’envoie rien. Elle prépare un fichier ou un code, que vous envoyez vous-même à votre enseignant.",
    onPlatform:
      "La plateforme a déjà votre note. Ne rendez le devoir ici que si votre enseignant demande aussi un fichier ou un code.",
    handIn: "Rendre le devoir",
    unanswered: (left, all) =>
      `${count(left)} ${plural(left, { one: "question", other: "questions" })} sur ${count(all)} ${plural(left, { one: "reste", other: "restent" })} sans réponse vérifiée. Vous pouvez y revenir, puis rendre à nouveau le devoir.`,
    mark: (mark, total) => `Votre note est de ${number(mark, 5)} sur ${count(total)}.`,
    beforeWritten: "Votre enseignant y ajoutera les points des réponses rédigées.",
    send: "Envoyez maintenant le fichier ou le code à votre enseignant. Ils contiennent la même chose : un seul suffit.",
    saveFile: "Enregistrer le fichier",
    copyCode: "Copier le code",
    code: "Votre code",
    holds: "Voir ce que vous rendez",
    holdsOnly:
      "Il contient votre nom, votre numéro, l’heure et les réponses ci-dessous. Il ne dit rien d’autre sur vous.",
  },
  answers: {
    only: "Réponse",
    first: "Première réponse",
    last: "Dernière réponse",
    none: "Aucune réponse vérifiée",
    unmarked: "non notée",
    hints: (hints) => `${count(hints)} ${plural(hints, { one: "indice", other: "indices" })}`,
  },
};
