// The lab's side in the page: files in and out, progress, and the controls' values.

import { fetchOk, runtimeUrl } from "./assets.js";
import { Python, normalized } from "./python.js";
import { Widget } from "./widget.js";

const DOWNLOADS = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide.asm.mjs"];
const LONGEST_IN_THE_BOX = 100_000; // a browser takes seconds to lay out much more

const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
const NO_PIECE = ["current", ""];

export class Lab extends Widget {
  chosen = NO_PIECE;

  constructor(root) {
    super(root, new Python("pyodide", () => this.download()));
    this.box = this.field("text");
    this.box.addEventListener("paste", (event) => this.paste(event));
    this.python.addEventListener("status", () => {
      if (this.python.status === "failed" || !this.job) this.progress();
    });
  }

  // Fetched here first to show progress; the worker then finds the files in the cache.
  async download() {
    const { downloadBytes, downloading } = this.root.dataset;
    let received = 0;
    const read = async (name) => {
      const reader = (await fetchOk(runtimeUrl(`pyodide/${name}`))).body.getReader();
      for (let chunk; !(chunk = await reader.read()).done; ) {
        received += chunk.value.length;
        if (this.job) this.progress(received, Number(downloadBytes), downloading);
      }
    };
    await Promise.all(DOWNLOADS.map(read));
  }

  progress(value, max, label) {
    const row = this.root.querySelector(".bpe-progress");
    row.hidden = label === undefined;
    if (row.hidden) return;
    row.querySelector(".bpe-label").textContent = label;
    Object.assign(row.querySelector("progress"), { max, value });
  }

  act(action, value, control) {
    if (action === "sample") {
      this.box.value = value;
      this.choose();
      return this.train(new Blob([value]), control.textContent);
    }
    if (action === "train") {
      const typed = new Blob([this.box.value]);
      return this.train(this.file ?? typed, this.file?.name ?? this.root.dataset.typed);
    }
    if (action === "cancel") return this.cancel();
    if (action === "export") return this.export(value);
    this.chosen = [action, value]; // a piece, whose action names the tokenizer that it is from
    return this.refresh().then(() => this.root.querySelector(".bpe-tree-panel").scrollIntoView({ block: "nearest" }));
  }

  change(name, control) {
    if (name === "text") return this.choose();
    if (name === "size" || name === "convention") return;
    if (name === "text_file" || name === "model_file") {
      const [file] = control.files;
      control.value = "";
      if (!file) return;
      if (name === "model_file") return this.run("open", file, { name: file.name });
      this.choose(file);
      return this.train(file, file.name);
    }
    if (name === "current") return this.select();
    if (name === "other") this.chosen = NO_PIECE;
    return this.refresh();
  }

  paste(event) {
    const text = event.clipboardData.getData("text");
    if (text.length <= LONGEST_IN_THE_BOX) return;
    event.preventDefault();
    this.choose(new File([text], this.root.dataset.typed));
  }

  // The file to train on in place of the box, or nothing.
  choose(file) {
    this.file = file;
    const note = this.root.querySelector(".bpe-chosen");
    note.hidden = !file;
    note.lastElementChild.textContent = file?.name ?? "";
  }

  train(blob, name) {
    const [size, convention] = ["size", "convention"].map((field) => this.field(field).value);
    return this.run("train", blob, { name, size, convention });
  }

  async run(action, blob, state) {
    const { maxBytes, unreadable, downloading } = this.root.dataset;
    if (blob.size > maxBytes) return this.refuseAsTooLarge();
    const data = await base64(blob).catch(() => this.draw({ slots: { message: unreadable } }));
    if (data === undefined) return;
    const job = (this.job = {});
    this.draw({ slots: { message: "" } });
    if (this.python.status !== "ready") this.progress(0, 1, downloading);
    this.python.start();
    await this.python.ready;
    if (this.job !== job) return;
    let reply = await this.ask(action, { ...state, data });
    while (reply.progress && this.job === job) {
      this.progress(...reply.progress);
      reply = await this.ask("advance", {});
    }
    if (this.job !== job) return;
    this.job = null;
    this.progress();
    this.draw(reply);
    if (reply.shelf) this.shelve(reply.shelf);
  }

  async cancel() {
    this.job = null;
    this.progress();
    this.root.querySelector('[data-action="train"]').focus();
    if (this.python.status === "ready") this.draw(await this.ask("cancel", {}));
  }

  shelve(shelf) {
    const [current, other] = [this.field("current"), this.field("other")];
    const previous = current.value;
    const options = () => shelf.map(([key, name]) => new Option(name, key));
    current.replaceChildren(...options());
    other.replaceChildren(other.options[0], ...options());
    other.value = shelf.some(([key]) => key === previous) ? previous : "";
    this.select();
  }

  // Shows a tokenizer with all its merges.
  select() {
    this.chosen = NO_PIECE;
    this.isWhole = true;
    return this.refresh();
  }

  state() {
    const value = (name) => this.field(name).value;
    return {
      current: value("current"),
      other: value("other"),
      merges: this.isWhole ? Number.MAX_SAFE_INTEGER : Number(value("merges")),
      sentence: value("sentence").replace(/\p{Cs}/gu, "\ufffd"), // bytes are not normalised
      search: normalized(value("search")),
      chosen: this.chosen,
    };
  }

  refresh() {
    return this.showLatest(this.state(), (view) => {
      this.field("merges").max = view.last;
      if (this.isWhole) this.field("merges").value = view.last;
      this.isWhole = false;
      this.draw(view);
      this.root.querySelector(".bpe-results").hidden = false;
    });
  }

  async export(format) {
    const reply = await this.ask("export", { ...this.state(), format });
    this.draw(reply);
    if (!reply.name) return;
    const href = URL.createObjectURL(new Blob([reply.text]));
    Object.assign(document.createElement("a"), { href, download: reply.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
