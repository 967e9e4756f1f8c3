import { format } from "../format.ts";

const { count, number, plural } = format;

export const text = {
  rules: {
    isHomework:
      "This lesson is homework: each student gets their own numbers, and hands the work in",
    total: "Marked out of",
    advice: {
      first:
        "Students can still correct their calculations, but trying each option in turn earns nothing.",
      best: "This suits practice: a student who tries every option in turn gets full marks.",
      hints: "Each hint costs a share of its question’s points. Attempts are free.",
    },
    outOf: (total: number) => `This homework is marked out of ${count(total)}.`,
    told: (cost: string) => ({
      first:
        "The first answer that you check is the one that counts, so take your time. On an exercise or a number, you can then correct it, to learn.",
      best: "You can try again as often as you like, and your best attempt counts.",
      hints: `Your best attempt counts. Each hint costs ${cost} of its question’s points.`,
    }),
  },
  setter: {
    lead: "Everybody gets the same link or file, and each student gets their own numbers. You then see what the class misunderstood.",
    choose: "1. Choose the work",
    title: "Title",
    exampleTitle: "Homework 1",
    language: "Language",
    chapters: "Chapters to read",
    exercises: "Exercises by hand",
    mark: "2. Say how it is marked",
    give: "3. Give it out",
    blank: "Tick a chapter or an exercise first.",
    routes: {
      link: ["As a link", "It opens on any phone or computer."],
      noLink: [
        "As a link",
        "A link needs Cutoff Lab to be on a website. This copy is a file on your device.",
      ],
      file: ["As a file", "Students open it on a computer, with no network."],
      scorm: [
        "As a Moodle activity",
        "Moodle knows each student, and gets their mark and each of their answers.",
      ],
      bank: [
        "As Moodle questions",
        "For marks that count. Moodle draws a variant of each exercise, and marks it on its own server.",
      ],
    },
    copyLink: "Copy the link",
    saveFile: "Save the homework (HTML)",
    saveScorm: "Save for Moodle (SCORM)",
    variants: "Variants of each",
    saveBank: "Save the question bank (XML)",
    bankNeedsExercise: "Tick an exercise first.",
    tryIt: "Try it as a student, in a new tab",
    collect: "4. Collect it",
    collectHow: "Each student sends you a small file or a code.",
    openClass: "Drop them all on the class page.",
    noExam:
      "A student’s own device holds every answer, so homework that is marked there cannot secure an exam.",
  },
  student: {
    untitled: "Homework",
    name: "Your name",
    number: "Your student number",
    numberMatters:
      "Your number decides which figures you get, so check it before you start. Your work stays on this device until you hand it in.",
    elsewhere: "Did you start on another device?",
    carryOn: "Choose Hand in there. Its code or its file lets you carry on here.",
    pasteCode: "Paste the code",
    openFile: "Or open the file",
    problems: {
      incomplete: "Give both your name and your number.",
      unreadable: "This holds no whole code. Copy it again, up to its closing bracket.",
      otherHomework: "This code belongs to other homework.",
    },
    start: "Start",
    notYou: "Not you?",
    finished: "When you have finished",
    nothingSent:
      "This page sends nothing. It makes a file or a code, which you send to your teacher yourself.",
    onPlatform:
      "The platform already has your mark. Hand in only if your teacher has also asked for a file or a code.",
    handIn: "Hand in",
    unanswered: (left: number, all: number) =>
      `${count(left)} of the ${count(all)} questions ${plural(left, { one: "has", other: "have" })} no checked answer. You can go back, and then hand in again.`,
    mark: (mark: number, total: number) =>
      `Your mark is ${number(mark, 5)} out of ${count(total)}.`,
    beforeWritten: "Your teacher will add the points for what you wrote.",
    send: "Now send your teacher the file or the code. They hold the same thing, so one is enough.",
    saveFile: "Save the file",
    copyCode: "Copy the code",
    code: "Your code",
    holds: "See what you are handing in",
    holdsOnly:
      "It holds your name, your number, the time and the answers below. It holds nothing else about you.",
  },
  answers: {
    only: "Answer",
    first: "First answer",
    last: "Last answer",
    none: "No checked answer",
    unmarked: "not marked",
    hints: (hints: number) => `${count(hints)} ${plural(hints, { one: "hint", other: "hints" })}`,
  },
};

export type HomeworkText = typeof text;
