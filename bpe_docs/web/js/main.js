// Starts the widgets on this page, then Python, then the offline copy: the page comes first.

import { setting } from "./assets.js";
import { QuestionSet, Quiz } from "./exercises.js";
import { Figure } from "./figure.js";
import { Lab } from "./lab.js";
import { Python } from "./python.js";
import { Simulator } from "./simulator.js";

const NEED_PYTHON = { simulator: Simulator, quiz: Quiz, practice: QuestionSet, worksheet: QuestionSet };
const WIDGETS = { ...NEED_PYTHON, figure: Figure, lab: Lab };

const python = new Python("micropython");
const roots = [...document.querySelectorAll("[data-widget]")].filter((r) => r.dataset.widget in WIDGETS);
for (const root of roots) new WIDGETS[root.dataset.widget](root, python);

for (const link of document.querySelectorAll("a[hreflang]")) {
  link.addEventListener("click", () => (link.hash = location.hash));
}

addEventListener("load", async () => {
  // The theme frames each table; one that scrolls must be reachable by keyboard.
  for (const frame of document.querySelectorAll(".md-typeset__scrollwrap")) {
    if (frame.scrollWidth > frame.clientWidth) frame.tabIndex = 0;
  }
  if (roots.some((root) => root.dataset.widget in NEED_PYTHON)) await python.start();
  if (setting("offline")) navigator.serviceWorker?.register(setting("offline")).catch(() => {});
});
