// Reads a chosen file into the text area of a certificate setting.

/** Far more than the hub takes, so that a wrong file gets the hub's refusal without being read whole. */
const MAX_BYTES = 40_000;

/**
 * A file that is not text goes as base64. The hub then says how to convert it.
 * @param {HTMLInputElement} chooser
 * @returns {Promise<void>}
 */
export async function readChosenFile(chooser) {
  const [file, area] = [chooser.files?.[0], chooser.closest(".field")?.querySelector("textarea")];
  if (!file || !area) return;
  const bytes = new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer());
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
  area.value = text.includes("-----BEGIN") ? text : btoa(String.fromCharCode(...bytes));
  area.dispatchEvent(new Event("input", { bubbles: true }));
}
