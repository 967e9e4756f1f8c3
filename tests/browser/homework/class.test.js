import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { codeOf, codesIn, readCode } from "../../../web/work/hand-in.ts";
import { accessibilityProblems } from "../../support/accessibility.js";
import { fileUrl, openPage, openUrl, serve } from "../../support/browser.js";
import { referenceBytes } from "../../support/data.js";
import { builderWith, buttonOn, lessonWith, savedBy, tracesOf } from "../../support/lessons.js";
import { distUrl, temporaryFolder } from "../../support/paths.js";
import { textsOf } from "../../support/widgets.js";
import { addFiles, asFile, handIn, marksOn, signIn } from "./student.js";

const students = Array.from({ length: 30 }, (_, at) => ({
  name: at === 4 ? "=Étudiant; “5”" : `Student ${at + 1}`,
  number: `24A${100 + at}`,
  swapsMetrics: at % 3 === 0,
  keepsSwapping: at % 9 === 0,
  swapsErrors: at % 5 === 1,
  takesPlainMean: at % 10 === 7,
}));

// Exercise 3 has 16 points. A swap spoils two blanks of a point each, and the plain mean one.
const lostAtFirst = (student) =>
  2 * student.swapsMetrics + 2 * student.swapsErrors + student.takesPlainMean;
const lostAtBest = (student) => 2 * student.keepsSwapping + student.takesPlainMean;
const marksWith = (lost) =>
  Object.fromEntries(students.map((each) => [each.name, String(20 - 1.25 * lost(each))]));

/** Runs in the page. The student works out exercise 3 from the patients that it shows. */
function doExercise({ shadowRoot: sheet }, student) {
  const [p, y] = [...sheet.querySelectorAll(".people tr")]
    .slice(1)
    .map((row) => [...row.querySelectorAll("td")].map(({ textContent }) => Number(textContent)));
  const boxes = p.map((score, at) => ["tn", "fn", "fp", "tp"][2 * (score >= 0.5) + y[at]]);
  const [tn, fp, fn, tp] = ["tn", "fp", "fn", "tp"].map(
    (box) => boxes.filter((each) => each === box).length,
  );
  const answer = (id, values) => {
    sheet.querySelectorAll(`#q${id} :is(input, select)`).forEach((field, at) => {
      if (field.value === String(values[at])) return;
      field.value = values[at];
      field.dispatchEvent(new Event(field.matches("select") ? "change" : "input"));
    });
    sheet.querySelector(`#q${id} .check`).click();
  };
  answer(
    "3a",
    boxes.flatMap((box) => [Number(box.endsWith("p")), box]),
  );
  if (student.swapsErrors) answer("3b", [tn, fn, fp, tp]);
  answer("3b", [tn, fp, fn, tp]);
  const [precision, recall] = [tp / (tp + fp), tp / (tp + fn)];
  const f1 = student.takesPlainMean ? (precision + recall) / 2 : (2 * tp) / (2 * tp + fp + fn);
  const metrics = (second, third) =>
    [(tp + tn) / 8, second, third, f1].map((value) => value.toFixed(3));
  if (student.swapsMetrics) answer("3c", metrics(recall, precision));
  if (!student.keepsSwapping) answer("3c", metrics(precision, recall));
  answer("3d", ["recall", "accuracy", "f1", "precision"]);
  return p.join();
}

const altered = (message, changes) => codeOf({ ...readCode(codesIn(message)[0].code), ...changes });

/** As an e-mail or a chat app leaves it. */
const forwarded = (message, at) =>
  `[12/03 21:0${at}] Student: here’s mine “${message.trim().replace(/.{37}/g, "$&\r\n> ")}” thanks :)`;

test("thirty students hand in by every route, and the teacher finds their misconceptions and marks", async () => {
  const origin = await serve({ "index.html": readFileSync(new URL(distUrl("cutoff-lab.html"))) });
  const teacher = await openUrl(`${origin}/#/homework`, { origins: [origin] });
  await teacher.getByLabel("Title").fill("Week 3");
  await teacher.getByLabel("3. The confusion matrix").check();
  await teacher.reload();
  const link = await teacher.getByLabel("As a link").inputValue();
  const saved = await savedBy(teacher, "Save the homework (HTML)");

  // They share one computer. Half follow the link, and half open the file.
  const computer = await openUrl(link, { origins: [origin] });
  const messages = [];
  const patients = new Set();
  for (const [at, student] of students.entries()) {
    if (at === 15) await computer.goto(fileUrl(saved.bytes));
    else if (at > 0) await buttonOn(computer, "Not you?").dispatchEvent("click");
    await signIn(computer, student.name, student.number);
    await computer.locator("#q3a").waitFor();
    patients.add(await computer.locator("cutoff-exercise").evaluate(doExercise, student));
    messages.push(await handIn(computer));
  }
  expect(patients.size).toBe(students.length);
  expect(await computer.getByText(/Variants and printing|Start again|edit a copy/).count()).toBe(0);
  const lastFile = await savedBy(computer, "Save the file");
  expect([lastFile.name, String(lastFile.bytes)]).toEqual(["Student-30-24A129.txt", messages[29]]);
  expect(Math.max(...messages.map(({ length }) => length))).toBeLessThan(600);

  await teacher.getByRole("link", { name: "Drop them all" }).click();
  await addFiles(
    teacher,
    messages.slice(0, 8).map((message, at) => asFile(`${at}.txt`, message)),
  );
  const { folder, remove } = temporaryFolder(
    Object.fromEntries(messages.slice(8, 14).map((message, at) => [`${at}.txt`, message])),
  );
  onTestFinished(remove);
  await addFiles(teacher, folder, "input.folder");
  const inMoodle = messages
    .slice(14, 22)
    .map((message, at) =>
      at < 5
        ? [`Student ${at + 15}_${at}_assignsubmission_file/work.txt`, strToU8(message)]
        : [
            `Student ${at + 15}_${at}_assignsubmission_onlinetext/onlinetext.html`,
            strToU8(`<p>${message.replaceAll(" ", "&nbsp;<br>")}</p>`),
          ],
    );
  await addFiles(teacher, asFile("submissions.zip", zipSync(Object.fromEntries(inMoodle))));
  const strays = [
    messages[0],
    altered(messages[1], { handedAt: 1, sheets: {} }),
    altered(messages[2], { lessonId: "other", title: "Week 2" }),
    altered(messages[3], { name: "Student 31", number: "24A130" }),
    messages[5].slice(0, -40),
  ];
  await teacher
    .getByLabel("paste a whole conversation")
    .fill([...strays, ...messages.slice(22)].map(forwarded).join("\n"));
  await buttonOn(teacher, "Read the codes").click();
  await teacher.getByText("The work of 30 students is counted").waitFor();

  expect(await textsOf(teacher, ".headline")).toEqual([
    "10 of 30 first swapped precision and recall; 4 still do.",
    "6 of 30 first swapped false positives and false negatives; none still does.",
    "3 of 30 first took F1 for an ordinary mean; 3 still do.",
  ]);
  expect((await textsOf(teacher, ".difficulties b")).slice(0, 2)).toEqual(["3c.", "3b."]);
  expect(await marksOn(teacher)).toEqual(marksWith(lostAtFirst));
  const reasons = await teacher
    .locator("[data-reason]")
    .evaluateAll((rows) => rows.map(({ dataset }) => dataset.reason));
  expect(reasons.sort()).toEqual(["copy", "damaged", "otherAssignment", "otherVariant", "second"]);

  await teacher
    .getByLabel("Paste your class list")
    .fill(
      [
        "Name;Number",
        "Student 99;24A199",
        ...students.map(({ number }) => `x;${number.toLowerCase()}`),
      ].join("\n"),
    );
  expect(await textsOf(teacher, "#roster li")).toEqual(["Student 99 24A199"]);
  const moodle = String((await savedBy(teacher, "Save for Moodle’s gradebook (CSV)")).bytes).split(
    "\r\n",
  );
  // Numbers are spelt as in the class list.
  expect(moodle.slice(0, 3)).toEqual([
    "Student number,Name,Week 3 (out of 20)",
    `24a104,"'=Étudiant; “5”",20`,
    "24a100,Student 1,17.5",
  ]);

  const offers = teacher.getByText("No file was saved?");
  await offers.waitFor();
  await teacher.getByLabel("What counts").selectOption("best");
  await expect.poll(() => marksOn(teacher)).toEqual(marksWith(lostAtBest));
  // It would hold the marks of the earlier rule.
  expect(await offers.count()).toBe(0);
  await teacher.getByRole("link", { name: "Show the scene" }).first().click();
  await expect
    .poll(() =>
      teacher
        .getByRole("heading", { name: "Row or column?" })
        .evaluate((title) => Math.abs(title.getBoundingClientRect().top) < innerHeight),
    )
    .toBe(true);
  await teacher.goBack();
  await teacher.getByRole("button", { name: "FR" }).first().click();
  expect(String((await savedBy(teacher, "Enregistrer pour un tableur (CSV)")).bytes)).toMatch(
    /^\ufeffNuméro d’étudiant;Nom;.*\r\n24a100;Student 1;17,5\r\n/s,
  );

  expect(await tracesOf(teacher)).not.toMatch(/Student|CUTOFF2/);
  await teacher.getByLabel("Conserver cette classe").check();
  await teacher.reload();
  await teacher.getByText("30 copies sont comptées").waitFor();
  await buttonOn(teacher, "Effacer cette classe").click();
  expect(await tracesOf(teacher)).not.toMatch(/Student|CUTOFF2/);
}, 180_000);

test("a lesson from the builder is collected with its guesses, its slips and its written answers", async () => {
  const choice = {
    question: "Which?",
    choices: ["This", "That"],
    replies: ["", "Not that."],
    answer: 0,
  };
  const lesson = lessonWith(
    [
      {
        type: "experiment",
        widget: "threshold",
        settings: {},
        ...choice,
        task: "",
        explanation: "",
      },
      {
        type: "numeric",
        question: "Recall?",
        answer: "3/4",
        tolerance: "",
        explanation: "",
        slips: [{ value: "0.6", reply: "Precision." }],
        points: 2,
      },
      { type: "written", question: "Why?", guide: "Because.", points: 6 },
    ],
    { assignment: { marking: "best", total: 10 } },
  );
  const student = await builderWith(lesson);
  const saved = await savedBy(student, "Save the lesson (HTML)");
  await student.goto(fileUrl(saved.bytes));
  await signIn(student, "Student 1", "1");
  await buttonOn(student, "That").click();
  for (const typed of ["0,6", "75%"]) {
    await student.locator(".numeric-block input").fill(typed);
    await student.keyboard.press("Enter");
  }
  await student.locator(".written-block textarea").fill("<b>It is rare.</b>");
  await student.reload();
  const message = await handIn(student);
  await student.getByText("Your mark is 2.5 out of 10").waitFor();
  // A code that is older than the answers is taken away.
  await student.locator(".written-block textarea").fill("Another idea");
  await student.getByLabel("Your code").waitFor({ state: "detached" });

  const teacher = await openPage("#/class");
  await addFiles(teacher, asFile("work.txt", message));
  await teacher.getByText("Add its own file too").waitFor();
  await addFiles(teacher, asFile("lesson.html", saved.bytes));
  await expect
    .poll(() => textsOf(teacher, ".headline"))
    .toEqual(["1 of 1 first answered 0.6; none still does.", "1 of 1 guessed That."]);
  expect([await textsOf(teacher, ".essay"), await marksOn(teacher)]).toEqual([
    ["<b>It is rare.</b>"],
    { "Student 1": "2.5 + ?" },
  ]);
  await teacher.getByLabel("Points for Student 1").fill("4,5");
  await teacher.keyboard.press("Enter");
  // 6.5 of 8 points is 8.125 out of 10.
  await expect.poll(() => marksOn(teacher)).toEqual({ "Student 1": "8.13" });
});

test("the example class is labelled, and gives way to real work, such as a file of version 1", async () => {
  const page = await openPage("#/class", { width: 360, height: 640 });
  await buttonOn(page, "See an example class").click();
  await page.getByText("This class is invented").waitFor();
  await page.locator(".misconception").first().waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await addFiles(page, [
    asFile("Student 8.json", referenceBytes("stored/exercise-progress.json")),
    asFile("photo.jpg", "\xff\xd8"),
  ]);
  await page.getByText("The work of 1 student is counted").waitFor();
  expect(Object.keys(await marksOn(page))).toEqual(["Student 8"]);
  expect(await textsOf(page, "[data-reason=nothing] b, .example")).toEqual(["photo.jpg"]);
});
