// A student follows the course's own links, reloads, and comes back.
import { expect, test } from "vitest";
import { openPage, resultAfter, resultOf } from "../../support/browser.js";
import { buttonOn, lessonWith, openSaved } from "../../support/lessons.js";
import { beatOn, goToBeat } from "../../support/scenes.js";
import { signIn } from "../homework/student.js";

const phone = { width: 360, height: 640 };
const goTo = (page, hash) => page.evaluate((wanted) => location.assign(wanted), hash);

test("a chapter's link opens the exercise that it names, and a reload leaves the student's own page", async () => {
  const page = await openPage("#/course/roc");
  await page.getByRole("link", { name: "exercise 5" }).click();
  await page.locator("#q5a").waitFor();
  await goTo(page, "#/course/precision");
  await page.getByRole("link", { name: "exercises 3 and 4" }).click();
  await page.locator("#q3a").waitFor();
  expect(new URL(page.url()).hash).toBe("#/course/exercises");
});

test("a reload finds a laboratory as it was left, and Reset still undoes that", async () => {
  const tag = "cutoff-threshold";
  const lab = { type: "widget", widget: "threshold", settings: { threshold: "0.3" } };
  const page = await openSaved(lessonWith([lab]));
  const thresholdOf = ({ settings }) => settings.threshold;
  const authored = thresholdOf(await resultOf(page, tag));
  expect(authored).toBe(0.3);
  const handle = page.locator(`${tag} .handle`).first();
  const moved = thresholdOf(await resultAfter(page, tag, () => handle.press("ArrowLeft")));
  expect(moved).toBeLessThan(authored);
  await page.reload();
  expect(thresholdOf(await resultOf(page, tag))).toBe(moved);
  await resultAfter(page, tag, () => buttonOn(page.locator(tag), "Reset").click());
  await page.reload();
  expect(thresholdOf(await resultOf(page, tag))).toBe(authored);
});

test("on a phone, a guess keeps the sentence that it is about", async () => {
  const page = await openPage("#/course/threshold", phone);
  await goToBeat(page, "notebook");
  const beat = beatOn(page, "notebook");
  await beat.locator(".choice").first().click();
  await beat.locator(".check").click();
  await beat.locator(".reply p").waitFor();
  expect(await beat.locator(".told").isVisible()).toBe(true);
});

test("after the last page, the opening page leads to the first chapter that is left", async () => {
  const page = await openPage("#/course/exercises");
  await resultOf(page, "cutoff-exercise");
  await page.locator("footer").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => JSON.stringify(localStorage).includes("reachedEnd"));
  await goTo(page, "#/");
  expect(await page.locator("a.action").textContent()).toMatch(/^Carry on.*threshold/i);
});

test("the header has no link out of a homework", async () => {
  const page = await openPage("#/homework/do?exercises=9&marking=first&total=20");
  await signIn(page, "Student 1", "1");
  expect(await page.locator("header").getByRole("link").count()).toBe(0);
});

test("a quiz that is checked at the foot of the screen brings its reply into sight", async () => {
  const page = await openPage("#/course/threshold", phone);
  const quiz = page.locator('[data-place="found"]');
  await quiz.locator(".choice").first().click();
  await quiz.locator(".check").evaluate((button) => button.scrollIntoView({ block: "end" }));
  await quiz.locator(".check").click();
  await quiz.locator(".reply p").waitFor();
  const foot = () =>
    quiz.locator(".reply").evaluate((reply) => reply.getBoundingClientRect().bottom);
  await expect.poll(foot).toBeLessThanOrEqual(phone.height + 1);
});
