// A figure with controls: sliders pick a pre-generated frame, typed text goes to Python.

import { loadFrames } from "./assets.js";
import { normalized } from "./python.js";
import { Widget } from "./widget.js";

export class Figure extends Widget {
  constructor(root, python) {
    super(root, python);
    this.box = this.field("text");
    if (this.box) {
      this.box.addEventListener("focus", () => python.start(), { once: true });
      if (this.box.value !== this.box.defaultValue) this.change();
    } else {
      this.frames = loadFrames(this.name);
      this.change();
    }
  }

  async change() {
    if (this.box) {
      const state = { text: normalized(this.box.value), decomposed: normalized(this.box.value, "NFD") };
      return this.showLatest(state, (view) => this.draw(view));
    }
    const frames = await this.frames;
    const controls = [...this.root.querySelectorAll("[data-field]")];
    const frame = frames[controls.map((control) => control.value).join(" ")];
    if (!frame) {
      this.frames = loadFrames(this.name);
      return;
    }
    this.draw(frame);
    controls.at(-1).setAttribute("aria-valuetext", frame.label);
  }
}
