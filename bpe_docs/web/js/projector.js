// The simulator alone on the screen, driven by arrow keys or a presentation clicker.

const KEYS = {
  ArrowRight: "next", ArrowDown: "next", PageDown: "next",
  ArrowLeft: "back", ArrowUp: "back", PageUp: "back",
  Home: "reset", Escape: "projector",
};

export function projector(root, act) {
  const isOn = () => root.classList.contains("bpe-projector");
  let opener;

  function toggle() {
    const on = root.classList.toggle("bpe-projector");
    for (let inside = root; inside !== document.body; inside = inside.parentElement) {
      for (const other of inside.parentElement.children) other.inert = on && other !== inside;
    }
    if (on) {
      opener = document.activeElement;
      root.requestFullscreen?.().catch(() => {}); // the styles fill the window regardless
      root.querySelector('[data-action="next"]').focus();
    } else {
      if (document.fullscreenElement) document.exitFullscreen();
      opener.focus();
    }
  }

  document.addEventListener("fullscreenchange", () => {
    if (isOn() && !document.fullscreenElement) toggle();
  });
  document.addEventListener("keydown", (event) => {
    if (!isOn() || !KEYS[event.key] || event.altKey) return;
    event.preventDefault();
    act(KEYS[event.key]);
  });
  return toggle;
}
