// What every page does: write amounts and times as the buyer's locale does, and put new content in place.

export const main = () => /** @type {HTMLElement} */ (document.querySelector("main"));

/** The browser's own variety of the page's language: Chile and Mexico write amounts differently. */
export function locale() {
  const language = document.documentElement.lang;
  return navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
}

export function localize() {
  for (const amount of document.querySelectorAll("data")) {
    // The hub's digits are kept, since browsers disagree with ISO 4217 on some currencies and would round.
    const digits = amount.value.split(".")[1]?.length ?? 0;
    const format = new Intl.NumberFormat(locale(), {
      style: "currency",
      currency: amount.dataset.currency,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    amount.textContent = format.format(/** @type {`${number}`} */ (amount.value));
  }
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  }
}

/**
 * The content of one of the hub's pages.
 * @param {Response} response
 */
export async function contentOf(response) {
  // The page's own style would breach this one's policy just by being parsed, and is not needed.
  const html = await response.text();
  const page = new DOMParser().parseFromString(html.slice(html.indexOf("<main")), "text/html");
  return /** @type {HTMLElement} */ (page.querySelector("main"));
}

/**
 * Puts new content in place, and moves a screen reader to it.
 * @param {HTMLElement} content
 */
export function show(content) {
  main().replaceWith(content);
  // The shell could not know the order's locale.
  document.documentElement.lang = content.lang;
  localize();
  document.getElementById("heading")?.focus({ preventScroll: true });
}
