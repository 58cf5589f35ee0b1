// Starts the widgets on this page, then Python, then the offline copy: the page comes first.

import { setting } from "./assets.js";
import { Python } from "./python.js";

const WIDGETS = {
  simulator: ["./simulator.js", "Simulator"],
  quiz: ["./exercises.js", "Quiz"],
  practice: ["./exercises.js", "QuestionSet"],
  worksheet: ["./exercises.js", "QuestionSet"],
  figure: ["./figure.js", "Figure"],
  lab: ["./lab.js", "Lab"],
};
const NEED_PYTHON = ["simulator", "practice", "worksheet"];

const python = new Python("micropython");
const roots = [...document.querySelectorAll("[data-widget]")].filter((r) => r.dataset.widget in WIDGETS);
const loaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve();
  else addEventListener("load", resolve);
});

for (const link of document.querySelectorAll("a[hreflang]")) {
  link.addEventListener("click", () => (link.hash = location.hash));
}

await Promise.all(
  roots.map(async (root) => {
    const [module, name] = WIDGETS[root.dataset.widget];
    new (await import(module))[name](root, python);
  }),
);
await loaded;
if (roots.some((root) => NEED_PYTHON.includes(root.dataset.widget))) await python.start();
if (setting("offline")) navigator.serviceWorker?.register(setting("offline")).catch(() => {});
