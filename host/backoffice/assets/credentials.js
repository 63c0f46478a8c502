// The button that tries a gateway account's settings as they stand in its form, saved or not.

import { valuesOf } from "./fields.js";
import { clearFaults, send, showFaults } from "./forms.js";

/** @typedef {{ ok: boolean, saved: boolean, error: { message: string } | null }} Check */

/**
 * @param {HTMLFormElement} form
 * @param {string} api
 * @returns {Promise<void>}
 */
async function verify(form, api) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  clearFaults(form);
  try {
    const { settings, endpoint_override } = valuesOf(form);
    const response = await send(form, api, { settings, endpoint_override });
    const answer = await response.json();
    if (response.ok) report(form, answer);
    else showFaults(form, answer);
  } catch {
    showFaults(form, { detail: "The hub did not answer. Try again." });
  }
  form.ariaBusy = "false";
}

/**
 * The account keeps the result for its saved settings, and the page shows it. One for others stays until they change.
 * @param {HTMLFormElement} form
 * @param {Check} check
 */
function report(form, { ok, saved, error }) {
  if (saved) {
    if (ok) sessionStorage.setItem("toast", "The gateway accepted the credentials");
    return location.reload();
  }
  const textContent = ok
    ? "The gateway accepted what you typed. It is not saved yet."
    : `The check did not accept what you typed: ${error?.message}`;
  const className = `notice ${ok ? "good" : "bad"}`;
  const note = Object.assign(document.createElement("p"), { role: "alert", className, textContent });
  form.querySelector("footer")?.before(note);
  form.addEventListener("input", () => note.remove(), { once: true });
}

for (const button of document.querySelectorAll("button")) {
  const { form, dataset } = button;
  const api = dataset.verifies;
  if (form && api) button.addEventListener("click", () => void verify(form, api));
}
