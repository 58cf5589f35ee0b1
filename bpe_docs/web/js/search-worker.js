// Wraps the theme's search worker so that accents and Unicode form do not matter.

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/đ/gi, "d").normalize();

// Registered first, so the theme's listener sees the folded query.
addEventListener("message", ({ data: message }) => {
  if (typeof message.data === "string") message.data = fold(message.data);
});

importScripts(`../../javascripts/workers/${new URL(location.href).searchParams.get("theme")}`);

// The index runs every token through the trimmer, whose own version knows only ASCII.
lunr.trimmer = (token) => token.update((text) => fold(text).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ""));
lunr.Pipeline.registerFunction(lunr.trimmer, "fold");
