// Keeps the simulator's controls, and draws a pre-generated frame or one from Python.

import { loadFrames } from "./assets.js";
import { takeLongPastes } from "./paste.js";
import { projector } from "./projector.js";
import { normalized } from "./python.js";
import { copyLink, forgetFragment, hideLink, openShared, sharedFragment } from "./share.js";
import { load, save } from "./storage.js";
import { Widget } from "./widget.js";

const PLAY_MS = 1400;
const MOST_SAVED = 1_000_000;

export class Simulator extends Widget {
  step = 0;
  guess = "";
  turn = 0; // counts the reader's changes, so that slow work can tell it is outdated

  constructor(root, python) {
    super(root, python);
    this.box = this.field("text");
    this.picker = this.field("preset");
    this.last = Number(this.field("step").max);
    this.good = { text: this.box.defaultValue, step: 0 };
    this.frames = loadFrames("simulator");
    this.toggleProjector = projector(root, (action) => this.act(action));
    takeLongPastes(this, this.box);
    document.addEventListener("click", (event) => this.followLink(event));
    addEventListener("hashchange", () => this.openLink());

    const { text, active } = load("corpus");
    this.own = typeof text === "string" ? text : undefined;
    if (this.box.value !== this.box.defaultValue) this.change("text");
    else if (sharedFragment()) this.openLink();
    else if (active && this.own !== undefined) this.load({ text: this.own });
    this.offer(this.picker.value);
  }

  act(action, value) {
    if (action === "link") return copyLink(this, this.state());
    if (action === "projector") return this.toggleProjector();
    if (action === "play") return this.playing ? this.pause() : this.play();
    this.pause();
    if (action === "guess") {
      this.guess = value;
      return this.refresh();
    }
    return this.goTo({ next: this.step + 1, back: this.step - 1, reset: 0 }[action]);
  }

  async change(name, control) {
    if (!name) return;
    this.pause();
    this.guess = "";
    if (name === "step") return this.goTo(Number(control.value));
    if (name === "preset") {
      const chosen = control.value;
      const text = chosen ? this.presetText(chosen) : this.own;
      this.remember(!chosen);
      return this.load({ ...this.options(), text });
    }
    if (name === "text") {
      this.own = this.box.value;
      this.remember(true);
      this.offer("");
      this.step = 0;
    }
    if (name !== "word" && name !== "predict") this.last = Infinity;
    return this.refresh();
  }

  remember(active) {
    forgetFragment(this);
    if (this.own?.length < MOST_SAVED) save("corpus", { text: this.own, active });
  }

  presetText(name) {
    return [...this.picker.options].find((option) => option.value === name)?.dataset.text;
  }

  // Select a corpus in the picker, which lists the reader's own only if there is one.
  offer(value) {
    for (const option of this.picker.options) {
      if (option.value === "") option.hidden = option.disabled = this.own === undefined;
      if (option.value === "?") option.hidden = option.disabled = value !== "?";
    }
    this.picker.value = value;
  }

  load({ text, step = 0, marker = "separate", tie = "first", predict = false, word = "" }) {
    if (this.box.value !== text) this.box.value = text;
    this.offer(this.presetOf(text) ?? (text === this.own ? "" : "?"));
    this.field("marker").value = marker;
    this.field("tie").value = tie;
    this.field("word").value = word;
    this.field("predict").checked = predict;
    if (marker !== "separate" || tie !== "first") this.field("tie").closest("details").open = true;
    this.pause();
    Object.assign(this, { step, last: Infinity, guess: "" });
    return this.refresh();
  }

  presetOf(text) {
    return [...this.picker.options].find((option) => option.dataset.text === text)?.value;
  }

  options() {
    return {
      marker: this.field("marker").value,
      tie: this.field("tie").value,
      predict: this.field("predict").checked,
      word: normalized(this.field("word").value),
    };
  }

  state() {
    const text = this.isOversized(this.box.value) ? this.good.text : normalized(this.box.value);
    return { ...this.options(), text, step: this.step, guess: this.guess, good: this.good };
  }

  goTo(step) {
    this.step = this.good.step = Math.max(0, Math.min(step, this.last));
    this.guess = "";
    return this.refresh();
  }

  async refresh() {
    const turn = ++this.turn;
    this.dropPending();
    hideLink(this);
    this.enable(this.step, this.last);
    const state = this.state();
    const refusal = this.isOversized(this.box.value) && this.refuseAsTooLarge();
    if (refusal) state.step = this.good.step;
    const preset = this.presetOf(state.text);
    const isPlain = state.marker === "separate" && state.tie === "first" && !state.predict;
    const frames = preset && isPlain && (await this.frames)[preset];
    if (turn !== this.turn) return;
    const apply = (view) => this.apply({ ...view, slots: { ...view.slots, ...refusal } }, state);
    if (frames) {
      const frame = frames[Math.min(state.step, frames.length - 1)];
      const cleared = state.word ? { message: "" } : { message: "", word: "" };
      apply({ ...frame, accepted: true, slots: { ...frame.slots, ...cleared } });
      if (!state.word) return;
    }
    const answered = this.showLatest(state, apply);
    if (!frames) await answered;
  }

  apply(view, state) {
    this.draw(view);
    Object.assign(this, { step: view.step, last: view.last });
    this.good = { text: view.accepted ? state.text : this.good.text, step: view.step };
    this.box.setAttribute("aria-invalid", view.slots.message.includes("bpe-error"));
    Object.assign(this.field("step"), { max: view.last, value: view.step });
    this.enable(view.step, view.last);
  }

  enable(step, last) {
    const disabled = { next: step >= last, back: step === 0, reset: step === 0 };
    for (const [action, value] of Object.entries(disabled)) {
      this.root.querySelector(`[data-action="${action}"]`).setAttribute("aria-disabled", value);
    }
  }

  async play() {
    const run = (this.playing = {});
    this.root.classList.add("bpe-playing");
    await this.goTo(this.step >= this.last ? 0 : this.step + 1);
    while (this.playing === run && this.step < this.last) {
      await new Promise((resolve) => setTimeout(resolve, PLAY_MS));
      if (this.playing === run) await this.goTo(this.step + 1);
    }
    if (this.playing === run) this.pause();
  }

  pause() {
    this.playing = null;
    this.root.classList.remove("bpe-playing");
  }

  // Without a script these links lead to the step's tables; their query says what to show here.
  followLink(event) {
    const link = event.target.closest('a[href*="?simulate="]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const query = new URL(link.href).searchParams;
    const text = query.get("text") ?? this.presetText(query.get("simulate"));
    forgetFragment(this);
    this.load({ text, step: Number(query.get("step")), word: query.get("word") ?? "" });
    this.reveal();
  }

  async openLink() {
    if (!sharedFragment()) return;
    const turn = ++this.turn;
    this.reveal();
    const state = await openShared(this);
    if (turn === this.turn) this.load(state ?? { text: this.box.defaultValue });
  }

  reveal() {
    this.root.scrollIntoView();
    this.root.focus({ preventScroll: true });
  }
}
