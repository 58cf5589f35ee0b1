// Where the build put things. Both folders are named after their content.

export const setting = (name) => document.querySelector(`meta[name="bpe-${name}"]`)?.content;
export const runtimeUrl = (path) => new URL(setting("runtime") + path, location.href).href;
export const assetUrl = (path) => new URL(`../${path}`, import.meta.url).href;
export const languageUrl = (name) => assetUrl(`${document.documentElement.lang}/${name}.json`);

export async function fetchOk(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

// The build's pre-generated views. Without them, widgets fall back on Python.
export const loadFrames = (name) =>
  fetchOk(languageUrl(name)).then((response) => response.json()).catch(() => ({}));
