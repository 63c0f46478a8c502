// The window in which a widget's buyer is at the gateway. Gateways refuse to be framed, and the shop's page has to stay
// open to hear the outcome.

/** @type {Window | null} */
let popup = null;

/** @param {Window | null} next */
function keep(next) {
  popup = next;
  document.documentElement.classList.toggle("window-open", next !== null);
}

/**
 * Opens it with only a line of text. A browser allows that during a click, and perhaps not once the hub has answered.
 * @param {string} text
 * @param {() => void} whenBack called once the buyer is back from the gateway, or has closed the window
 */
export function openPopup(text, whenBack) {
  closePopup();
  const opened = window.open("", "_blank", "popup,width=520,height=760");
  if (!opened) return;
  keep(opened);
  // No page on the buyer's way gets a handle on the shop's.
  opened.opener = null;
  opened.document.body.textContent = text;
  opened.document.body.style.cssText = "margin: 30vh 1rem; font: 16px system-ui, sans-serif; text-align: center";
  const timer = setInterval(() => {
    if (popup === opened && !opened.closed && !showsPayment(opened)) return;
    clearInterval(timer);
    if (popup !== opened) return;
    closePopup();
    whenBack();
  }, 200);
}

/** @param {Window} opened */
function showsPayment(opened) {
  try {
    return opened.document.querySelector("main[data-payment]") !== null;
  } catch {
    // It is on another origin: the gateway's, or a bank's.
    return false;
  }
}

/** The window, while it is open. */
export const currentPopup = () => (popup?.closed ? null : popup);

export function closePopup() {
  popup?.close();
  keep(null);
}
