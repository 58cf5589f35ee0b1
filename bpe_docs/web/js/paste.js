// On a page with a <details>, Chromium's paste takes time that grows with the square of the lines:
// five seconds for a full corpus. So a corpus box refuses or inserts a long paste itself.

const MOST_LINES_LEFT_TO_THE_BROWSER = 3000;

export function takeLongPastes(widget, box) {
  let last;
  const put = (text, start, end) => {
    box.setRangeText(text, start, end, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };

  box.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").replaceAll("\r\n", "\n");
    const { value: before, selectionStart: start, selectionEnd: end } = box;
    if (widget.isOversized(text)) {
      event.preventDefault();
      widget.refuseAsTooLarge();
    } else if (text.split("\n").length > MOST_LINES_LEFT_TO_THE_BROWSER) {
      event.preventDefault();
      put(text, start, end);
      last = { before, after: box.value };
    }
  });

  // The browser's undo does not know of an insertion by script.
  box.addEventListener("keydown", (event) => {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    if (!isUndo || box.value !== last?.after) return;
    event.preventDefault();
    put(last.before, 0, box.value.length);
  });
}
