// A box with `data-max-bytes` refuses an oversized text at once, even before Python is up.

const MOST_LINES_LEFT_TO_THE_BROWSER = 3000;

export default function guardCorpusBoxes(host) {
  host.root.addEventListener("input", ({ target: box }) => {
    if (isOversized(box, box.value)) {
      host.display.say(box.dataset.tooLarge);
    }
  });
  for (const box of host.root.querySelectorAll("textarea[data-max-bytes]")) {
    takeLongPastes(host, box);
  }
}

function isOversized(box, text) {
  if (!box.dataset.maxBytes) {
    return false;
  }
  const maxBytes = Number(box.dataset.maxBytes);
  // The length is quicker to get, and never more than the size.
  return text.length > maxBytes || new Blob([text]).size > maxBytes;
}

// On a page with a <details>, Chromium's paste takes time that grows with the square of the lines:
// five seconds for a full corpus. So a corpus box refuses or inserts a long paste itself.
function takeLongPastes(host, box) {
  let lastPaste; // the box's text `before` and `after` it

  box.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").replaceAll("\r\n", "\n");
    if (isOversized(box, text)) {
      event.preventDefault();
      host.display.begin(box);
      host.display.say(box.dataset.tooLarge);
    } else if (text.split("\n").length > MOST_LINES_LEFT_TO_THE_BROWSER) {
      event.preventDefault();
      const before = box.value;
      replaceRange(box, text, box.selectionStart, box.selectionEnd, "insertFromPaste");
      lastPaste = { before, after: box.value };
    }
  });

  // The browser's undo does not know of an insertion by script.
  box.addEventListener("keydown", (event) => {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    if (isUndo && box.value === lastPaste?.after) {
      event.preventDefault();
      replaceRange(box, lastPaste.before, 0, box.value.length, "historyUndo");
    }
  });
}

function replaceRange(box, text, start, end, inputType) {
  box.setRangeText(text, start, end, "end");
  box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType }));
}
