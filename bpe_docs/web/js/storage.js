// Saved work. Storage may be blocked or full; then the page just does not remember.

const VERSION = 1;

export function load(name) {
  try {
    const { version, ...saved } = JSON.parse(localStorage.getItem(`bpe-docs.${name}`));
    return version === VERSION ? saved : {};
  } catch {
    return {};
  }
}

export function save(name, value) {
  try {
    localStorage.setItem(`bpe-docs.${name}`, JSON.stringify({ ...value, version: VERSION }));
  } catch {}
}
