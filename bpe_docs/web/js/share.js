// The page's side of share links. Python writes and reads the fragment itself.

export const sharedFragment = () => (/^#share(=|$)/.test(location.hash) ? location.hash.slice(1) : "");

export function forgetFragment(widget) {
  if (sharedFragment()) history.replaceState(null, "", location.pathname);
  widget.draw({ slots: { link_message: "" } });
}

export function hideLink(widget) {
  widget.root.querySelector(".bpe-share").hidden = true;
}

export async function linkTo(widget, state, page = "") {
  const reply = await widget.ask("link", state);
  widget.draw(reply);
  return reply.fragment && new URL(`${page}#${reply.fragment}`, location.href).href;
}

export async function copyLink(widget, state) {
  const link = await linkTo(widget, state);
  if (!link) return hideLink(widget);
  const row = widget.root.querySelector(".bpe-share");
  const [box, copied] = row.children;
  row.hidden = false;
  copied.hidden = true;
  box.value = link;
  box.select();
  try {
    await navigator.clipboard.writeText(link);
    copied.hidden = false;
  } catch {} // the link stays selected, to copy by hand
}

// The state in the address, or undefined after telling the reader why there is none.
export async function openShared(widget) {
  const reply = await widget.ask("open", { fragment: sharedFragment() });
  widget.draw(reply);
  return reply.state;
}
