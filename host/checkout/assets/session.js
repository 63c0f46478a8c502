// What a checkout_url opens, as a page of its own or inside the widget's frame.

import { connect } from "./embedded.js";
import { contentOf, main, show } from "./page.js";
import { start } from "./payment.js";

const shell = main();
const shop = window.parent === window ? null : await connect(shell.dataset.origins?.split(" ") ?? []);

async function load() {
  const secret = shop?.clientSecret ?? new URLSearchParams(location.hash.slice(1)).get("client_secret") ?? "";
  if (!/^\w+$/.test(secret)) return fail("invalid");
  const response = await fetch(`view${location.search}`, { headers: { "X-Client-Secret": secret } }).catch(() => null);
  if (!response?.ok) return fail(response && response.status < 429 ? "invalid" : "passing");
  show(await contentOf(response));
  // A saved card is charged only with the secret, so until then the address stays the whole link.
  if (!shop && !document.querySelector("[data-saved-card]")) takePaymentsAddress();
  start(shop, secret);
}

/** The secret leaves the tab's history, and a reload, Back or another tab opens this payment and no other. */
function takePaymentsAddress() {
  const lang = new URLSearchParams(location.search).has("lang") ? `?lang=${document.documentElement.lang}` : "";
  history.replaceState(null, "", `${main().dataset.result}${lang}`);
}

/** @param {"invalid" | "passing"} kind */
function fail(kind) {
  const message = /** @type {HTMLTemplateElement} */ (shell.querySelector(`#${kind}`));
  shell.querySelector("#loading")?.replaceChildren(message.content.cloneNode(true));
  show(shell);
  shop?.send({ type: "error", code: kind === "invalid" ? "invalid_link" : "unavailable" });
}

// A link that differs from this one only in its fragment loads no page by itself.
addEventListener("hashchange", () => location.reload());
load();
