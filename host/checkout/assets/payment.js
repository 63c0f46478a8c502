// A page about one payment: its Pay button, and keeping it up to date. It asks by that payment's token.

import { contentOf, main, show } from "./page.js";
import { closePopup, currentPopup, openPopup } from "./popup.js";

/** @type {import("./embedded.js").Shop | null} */
let shop = null;
let clientSecret = "";
let watching = false;
let paying = false;
let pause = 0;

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
  document.addEventListener("visibilitychange", update);
}

function activate() {
  const form = document.getElementById("pay");
  if (form instanceof HTMLFormElement) prepare(form);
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
  pause = status === "CREATED" ? 2000 : 700;
  if (!watching) watch();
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
  if (content && !paying && main() === before && content.dataset.facts !== before.dataset.facts) present(content);
}

/** Asks for the page again, less and less often, for as long as the hub expects it to change. */
async function watch() {
  watching = true;
  while ("mayChange" in main().dataset) {
    await new Promise((resume) => setTimeout(resume, pause));
    pause = Math.min(pause * 1.2, 10_000);
    await update();
  }
  watching = false;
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
  const askForNeeds = () => {
    const needs = /** @type {HTMLElement} */ (form.querySelector(":checked, [name=another]")).dataset.needs?.split(" ") ?? [];
    for (const input of form.querySelectorAll("input[required]")) {
      const unneeded = !needs.includes(input.getAttribute("name") ?? "");
      input.toggleAttribute("disabled", unneeded);
      input.parentElement?.toggleAttribute("hidden", unneeded);
    }
  };
  askForNeeds();
  form.addEventListener("change", askForNeeds);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form.ariaBusy !== "true") pay(form);
  });
  form.querySelector("button")?.removeAttribute("disabled");
}

/** @param {HTMLFormElement} form */
async function pay(form) {
  form.ariaBusy = "true";
  paying = true;
  if (!("savedCard" in form.dataset)) makeWindow();
  const hadWindow = currentPopup() !== null;
  const { gateway_id, another, email, ...payer } = Object.fromEntries(new FormData(form));
  const response = await fetch(form.dataset.action ?? "", {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Client-Secret": clientSecret },
    body: JSON.stringify({ gateway_id, another: another ? true : undefined, email, payer, lang: document.documentElement.lang }),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  const onward = answer?.redirect_url;
  if (!onward) closePopup();
  else if ("savedCard" in form.dataset) makeWindow();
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
  const refused = status === 400 ? refusedInput(form, problem) : null;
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
  if (refused) notice.prepend(`${refused.parentElement?.textContent?.trim()}: `);
  (refused ?? notice).scrollIntoView({ block: "nearest" });
  refused?.focus();
}

/**
 * The field that the hub refused, if the buyer can mend it.
 * @param {HTMLFormElement} form
 * @param {{ errors?: { field: string }[] } | null | undefined} problem
 */
function refusedInput(form, problem) {
  const input = form.elements.namedItem(String(problem?.errors?.[0]?.field).replace("payer.", ""));
  return input instanceof HTMLInputElement && input.required && !input.disabled ? input : null;
}
