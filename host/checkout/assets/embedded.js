// The checkout's half of the widget's handshake.

/** @typedef {{ clientSecret: string, popup: boolean, send: (message: object) => void }} Shop */

const fragment = new URLSearchParams(location.hash.slice(1));
const origin = fragment.get("origin") ?? "";
const nonce = fragment.get("nonce");
const inWidget = window.parent !== window && Boolean(origin && nonce);

/** @param {object} message */
const send = (message) => window.parent.postMessage({ ...message, nonce }, origin);

function fitFrame() {
  document.documentElement.classList.add("embedded");
  new ResizeObserver(() => send({ type: "resize", height: document.body.offsetHeight })).observe(document.body);
}

/**
 * Waits for the page around this frame to hand over the client secret. Every message, either way, names one of the
 * tenant's origins and carries the nonce that the widget put in the frame's address.
 * @param {string[]} allowedOrigins
 * @returns {Promise<Shop | null>} null if no widget on an allowed origin made this frame
 */
export async function connect(allowedOrigins) {
  if (!inWidget || !allowedOrigins.includes(origin)) return null;
  fitFrame();
  return new Promise((resolve) => {
    addEventListener("message", ({ source, origin: sender, data }) => {
      if (source === window.parent && sender === origin && data?.nonce === nonce && data.type === "start") {
        resolve({ clientSecret: String(data.clientSecret), popup: data.popup === true, send });
      }
    });
    send({ type: "hello" });
  });
}

/**
 * Tells a widget why it has no checkout. Any site may learn that, since the page holds nothing else.
 * @param {string} code
 */
export function reportError(code) {
  if (!inWidget) return;
  fitFrame();
  send({ type: "error", code });
}
