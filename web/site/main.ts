import "../elements.ts";
import { dispatch } from "../engine/pool.ts";
import { sharing } from "../ui/share/share.ts";
import { newBlockId, newLessonId } from "../work/ids.ts";
import { createLesson } from "../work/lesson.ts";
import { offerInstall } from "./install/index.ts";
import { fileNameOf, lessonHolder, pageWith } from "./own-file.ts";
import { adoptRemembered } from "./preferences.ts";
import { Site } from "./site.ts";

const holder = lessonHolder(document);

// A platform serves a SCORM package only to the student who launched it.
if (/^https?:$/.test(location.protocol) && !holder?.hasAttribute("data-scorm")) {
  sharing.address = location.href.replace(/[?#].*/, "");
}
sharing.lessonFile = ({ language }, title, setup, data) => {
  const blocks = [{ id: newBlockId(), type: "widget", ...setup } as const];
  const lesson = { ...createLesson(newLessonId(), language, { title, blocks }), data };
  return { name: fileNameOf(lesson, "html"), content: () => pageWith(lesson) };
};

// Workers that started now would only slow the first picture, which seldom needs them.
addEventListener("cutoff-change", () => setTimeout(dispatch, 50, 2), { once: true });
// A notebook runs this script for its elements alone.
if (!document.currentScript?.hasAttribute("data-elements-only")) {
  adoptRemembered();
  addEventListener("load", offerInstall);
  document.body.prepend(new Site(holder));
}
// The message follows this script, so that it is not shown while the script downloads.
addEventListener("DOMContentLoaded", () => {
  for (const id of ["loading", "unsupported"]) document.getElementById(id)?.remove();
});
