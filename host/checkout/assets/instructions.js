// What a buyer pays elsewhere: copying it, printing it, and the time that is left.

import { main } from "./page.js";

const element = (/** @type {string} */ id) => document.getElementById(id);
const DAY = 86_400;

/** What the hub last said, and when that was by the device's two clocks. Neither need tell the right time. */
let told = { seconds: NaN, wall: 0, steady: 0 };
let ticker = 0;

export function prepareInstructions() {
  for (const button of main().querySelectorAll("button")) {
    const words = button.firstElementChild?.textContent ?? "";
    if (button.dataset.copy) button.addEventListener("click", () => copy(button, words));
  }
  element("print")?.addEventListener("click", () => print());
  setTimeLeft(main());
}

/** @param {HTMLElement} content the page as the hub has just given it */
export function setTimeLeft(content) {
  const seconds = Number(content.querySelector("#instructions")?.getAttribute("data-seconds-left") ?? NaN);
  told = { seconds, wall: Date.now(), steady: performance.now() };
  clearInterval(ticker);
  if (Number.isNaN(seconds)) return;
  ticker = setInterval(tick, 500);
  tick();
}

function tick() {
  // The steady clock stops while a phone sleeps, and the other can be set back.
  const passed = Math.max(Date.now() - told.wall, performance.now() - told.steady) / 1000;
  const left = Math.max(0, Math.ceil(told.seconds - passed));
  const [payable, countdown] = [element("payable"), element("countdown")];
  if (!payable) return;
  if (left === 0 && !payable.hidden) element("other-ways")?.setAttribute("open", "");
  payable.hidden = left === 0;
  element("lapsed")?.toggleAttribute("hidden", left > 0);
  if (!countdown) return;
  countdown.textContent = new Date((left % DAY) * 1000).toISOString().slice(left < 3600 ? 14 : 11, 19);
  countdown.parentElement?.toggleAttribute("hidden", left >= DAY);
  element("deadline")?.toggleAttribute("hidden", left < DAY);
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} words what it says at rest
 */
async function copy(button, words) {
  const source = /** @type {HTMLElement} */ (element(button.dataset.copy ?? ""));
  let copied = true;
  try {
    // A bank's form takes an amount with no symbol or grouping.
    await navigator.clipboard.writeText(source.querySelector("data")?.value ?? source.textContent ?? "");
  } catch {
    // Some apps' browsers have no clipboard API.
    getSelection()?.selectAllChildren(source);
    copied = document.execCommand("copy");
  }
  const label = /** @type {Element} */ (button.firstElementChild);
  label.textContent = button.dataset[copied ? "done" : "failed"] ?? "";
  setTimeout(() => (label.textContent = words), 2500);
}
