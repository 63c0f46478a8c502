// A page about one payment: its Pay button, and keeping it up to date. It asks by that payment's token.

import { contentOf, main, show } from "./page.js";

/** @type {import("./embedded.js").Shop | null} */
let shop = null;
let clientSecret = "";
let watching = false;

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
}

function activate() {
  const form = document.getElementById("pay");
  if (form instanceof HTMLFormElement) prepare(form);
  const onward = document.getElementById("continue");
  if (onward instanceof HTMLAnchorElement) {
    onward.addEventListener("click", (event) => {
      event.preventDefault();
      leave(onward.href);
    });
  }
  if (!watching) watch();
  shop?.send({ type: "status", id: main().dataset.id, status: main().dataset.status });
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
  return content !== null;
}

/** Asks for the page again, less and less often, for as long as the hub expects it to change. */
async function watch() {
  watching = true;
  for (let pause = 700; "mayChange" in main().dataset; pause = Math.min(pause * 1.2, 10_000)) {
    await new Promise((resume) => setTimeout(resume, pause));
    const content = await current();
    if (content && content.dataset.facts !== main().dataset.facts) present(content);
  }
  watching = false;
}

/**
 * Gateways refuse to be framed, so the shop's own page goes there.
 * @param {string} url
 */
function leave(url) {
  if (shop) shop.send({ type: "redirect", url });
  else location.assign(url);
}

/** @param {HTMLFormElement} form */
function prepare(form) {
  const askForNeeds = () => {
    const needs = /** @type {HTMLElement} */ (form.querySelector(":checked")).dataset.needs?.split(" ") ?? [];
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
}

/** @param {HTMLFormElement} form */
async function pay(form) {
  form.ariaBusy = "true";
  const { gateway_id, email, ...payer } = Object.fromEntries(new FormData(form));
  const response = await fetch(form.dataset.action ?? "", {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Client-Secret": clientSecret },
    body: JSON.stringify({ gateway_id, email, payer }),
  }).catch(() => null);
  const redirectUrl = response?.ok && (await response.json()).redirect_url;
  if (redirectUrl) return leave(redirectUrl);
  // The payment has moved on, or its gateway refused, and the hub's page says which.
  if (response && [200, 409, 422, 502].includes(response.status) && (await refresh())) return;
  const notice = /** @type {HTMLElement} */ (form.querySelector("#notice"));
  const cause = response?.status === 400 ? "invalid" : response?.status === 403 ? "forbidden" : "offline";
  notice.textContent = form.dataset[cause] ?? "";
  notice.hidden = false;
  if (response?.status === 400) await pointToRefused(form, notice, response);
  form.ariaBusy = "false";
}

/**
 * Names the field that the hub refused, and moves the buyer to it.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} notice
 * @param {Response} response
 */
async function pointToRefused(form, notice, response) {
  const problem = await response.json().catch(() => null);
  const input = form.elements.namedItem(String(problem?.errors?.[0]?.field).replace("payer.", ""));
  if (!(input instanceof HTMLInputElement) || !input.required || input.disabled) return;
  notice.prepend(`${input.parentElement?.textContent?.trim()}: `);
  input.focus();
}
