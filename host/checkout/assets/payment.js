// A page about one payment: its Pay button, and keeping it up to date. It asks by that payment's token.

import { choice, goesAway, isComplete, prepareChoice, refuse } from "./form.js";
import { prepareInstructions, setTimeLeft } from "./instructions.js";
import { contentOf, locale, main, show } from "./page.js";
import { closePopup, currentPopup, openPopup } from "./popup.js";

/** @type {import("./embedded.js").Shop | null} */
let shop = null;
let clientSecret = "";
let paying = false;
let pause = 0;
let timer = 0;
/** When the page last changed, or the buyer came back to it. */
let since = 0;

/**
 * Brings the payment that is on the page to life.
 * @param {import("./embedded.js").Shop | null} around the page that holds this one, if this is the widget's frame
 * @param {string} secret the client secret, if the link had it. Only a saved card needs it
 */
export function start(around, secret = "") {
  shop = around;
  clientSecret = secret;
  activate();
  // The browser's Back button restores the page as it was left.
  addEventListener("pageshow", (event) => event.persisted && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || watch(0));
}

function activate() {
  const form = document.getElementById("pay");
  if (form instanceof HTMLFormElement) prepare(form);
  prepareInstructions();
  const onward = document.getElementById("continue");
  if (onward instanceof HTMLAnchorElement) {
    onward.addEventListener("click", (event) => {
      event.preventDefault();
      if (currentPopup()) return currentPopup()?.focus();
      makeWindow();
      leave(onward.href);
    });
  }
  const { id, status, reason, tries } = main().dataset;
  // While the buyer is still choosing, only another tab or the shop can change anything.
  if ("mayChange" in main().dataset) watch(status === "CREATED" ? 2000 : 700);
  shop?.send({ type: "status", id, status, reason, tries });
}

/** The payment as it stands, or null if the hub did not say. */
async function current() {
  try {
    const response = await fetch(`${main().dataset.result}?lang=${document.documentElement.lang}`);
    return response.ok ? await contentOf(response) : null;
  } catch {
    return null;
  }
}

/** @param {HTMLElement} content */
function present(content) {
  show(content);
  activate();
}

async function refresh() {
  const content = await current();
  if (content) present(content);
}

/** Shows what has changed, if anything has. An answer that was overtaken, or comes during a Pay, is dropped. */
async function update() {
  if (document.hidden && !shop) return;
  const before = main();
  const content = await current();
  if (!content || paying || main() !== before) return;
  if (content.dataset.facts === before.dataset.facts) setTimeLeft(content);
  else present(content);
}

/**
 * Asks for the page again for as long as the hub expects it to change: every 3 s in the first minutes, when a code is
 * likely to be paid, and once a minute after an hour.
 * @param {number} first how long to wait before the first time
 */
function watch(first) {
  since = performance.now();
  pause = Math.max(first, 700);
  askAfter(first);
}

/** @param {number} wait */
function askAfter(wait) {
  clearTimeout(timer);
  const own = setTimeout(async () => {
    await update();
    if (timer !== own || !("mayChange" in main().dataset)) return;
    pause = Math.min(pause * 1.2, Math.max(3000, (performance.now() - since) / 60), 60_000);
    askAfter(pause);
  }, wait);
  timer = own;
}

/** A merchant's own `return_url` expects to be the whole page, so such an order gets no window. */
function makeWindow() {
  if (shop?.popup && !("ownReturn" in main().dataset)) openPopup(main().dataset.leaving ?? "", refresh);
}

/**
 * Goes to the gateway: in the window if there is one, and otherwise with the whole page.
 * @param {string} address
 */
function leave(address) {
  const url = new URL(address);
  if (url.origin === location.origin) url.searchParams.set("lang", document.documentElement.lang);
  const popup = currentPopup();
  if (popup) popup.location.replace(url);
  else if (shop) shop.send({ type: "redirect", url: url.href });
  else location.assign(url);
}

/** @param {HTMLFormElement} form */
function prepare(form) {
  prepareChoice(form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form.ariaBusy !== "true" && isComplete(form)) pay(form);
  });
  form.querySelector("button")?.removeAttribute("disabled");
}

/** @param {HTMLFormElement} form */
async function pay(form) {
  form.ariaBusy = "true";
  paying = true;
  const expectsWindow = goesAway(form);
  if (expectsWindow) makeWindow();
  const hadWindow = currentPopup() !== null;
  const response = await fetch(form.dataset.action ?? "", {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Client-Secret": clientSecret },
    body: JSON.stringify({ ...choice(form), lang: locale() }),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  const onward = answer?.redirect_url;
  if (!onward) closePopup();
  else if (!expectsWindow) makeWindow();
  // A buyer who has closed the window meanwhile stays on this page.
  if (onward && (currentPopup() || !hadWindow)) leave(onward);
  if (!onward || hadWindow || currentPopup()) {
    await explain(form, response?.status ?? 0, answer);
    form.ariaBusy = "false";
  }
  paying = false;
}

/**
 * Shows what came of a Pay that did not take this page away.
 * @param {HTMLFormElement} form
 * @param {number} status the answer's, or 0 if there was none
 * @param {{ code?: string, errors?: { field: string }[] } | null | undefined} problem
 */
async function explain(form, status, problem) {
  const refused = status === 400 ? refuse(form, problem?.errors ?? []) : null;
  // The payment, its gateways or its shop may have changed, and the hub's page says how.
  const content = refused || status === 0 || status === 429 ? null : await current();
  if (content && (status === 200 || content.dataset.facts !== main().dataset.facts)) return present(content);
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  /** @type {Record<number, string>} */
  const causes = { 0: "offline", 200: "offline", 400: "invalid", 403: "forbidden", 429: "busy", 503: "busy" };
  /** @type {Record<string, string>} */
  const codes = { gateway_required: "refused", card_not_retryable: "spent" };
  notice.textContent = form.dataset[codes[problem?.code ?? ""] ?? causes[status] ?? "refused"] ?? "";
  notice.hidden = false;
  if (refused) notice.prepend(`${refused.labels?.[0]?.textContent?.trim()}: `);
  (refused?.parentElement ?? notice).scrollIntoView({ block: "nearest" });
  refused?.focus();
}
