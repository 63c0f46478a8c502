// ApiPay's checkout widget. It shows the hosted checkout in a frame on a shop's page:
//
//   ApiPay.mount("#payment", { checkoutUrl, onEvent: (event) => console.log(event.type) });

(() => {
  /**
   * @typedef {object} WidgetEvent
   * @property {string} type `ready`, `attempt_failed`, `redirect`, `error`, or the intent's status in lower case
   * @property {string} [paymentIntentId]
   * @property {string} [code] for `attempt_failed`, its reason; for `error`, `invalid_link`, `origin_not_allowed` or `unavailable`
   */

  /**
   * @typedef {object} Options
   * @property {string} checkoutUrl
   * @property {string} [lang]
   * @property {string} [title] the frame's
   * @property {boolean} [popup] false takes this whole page to the gateway, in place of opening a window
   * @property {(event: WidgetEvent) => void} [onEvent]
   */

  /** How long a frame that has loaded may stay silent. */
  const GREETING_MS = 3000;

  /**
   * @param {string | Element} target where to put it
   * @param {Options} options
   * @returns {{ destroy: () => void }}
   */
  function mount(target, { checkoutUrl, lang, title = "Checkout", popup = true, onEvent = () => {} }) {
    const holder = typeof target === "string" ? document.querySelector(target) : target;
    if (!holder) throw new Error(`ApiPay.mount: nothing on the page matches ${target}`);
    const url = new URL(checkoutUrl);
    const clientSecret = new URLSearchParams(url.hash.slice(1)).get("client_secret");
    if (!clientSecret) throw new Error("ApiPay.mount: checkoutUrl must be a payment intent's checkout_url, whole");

    const nonce = crypto.getRandomValues(new Uint32Array(4)).join("-");
    url.hash = new URLSearchParams({ origin: location.origin, nonce }).toString();
    url.searchParams.set("origin", location.origin);
    if (lang) url.searchParams.set("lang", lang);
    const frame = Object.assign(document.createElement("iframe"), { src: url.href, title, allow: "clipboard-write" });
    Object.assign(frame.style, { display: "block", width: "100%", height: "420px", border: "0" });
    let heard = false;
    let timer = 0;
    /** @type {{ status?: string, failure?: string }} */
    let told = {};

    // A browser says nothing of a frame that it blocked or could not load.
    frame.addEventListener("load", () => {
      timer = setTimeout(() => heard || onEvent({ type: "error", code: "unavailable" }), GREETING_MS);
    });

    /** @param {{ id: string, status: string, reason?: string, tries?: string }} shown */
    function tell({ id: paymentIntentId, status, reason, tries }) {
      const before = told;
      told = { status, failure: reason ? `${tries} ${reason}` : undefined };
      if (!before.status) onEvent({ type: "ready", paymentIntentId });
      if (reason && told.failure !== before.failure) onEvent({ type: "attempt_failed", paymentIntentId, code: reason });
      if (status !== before.status) onEvent({ type: status.toLowerCase(), paymentIntentId });
    }

    /** @param {MessageEvent} message */
    function receive({ source, origin, data }) {
      if (source !== frame.contentWindow || origin !== url.origin || data?.nonce !== nonce) return;
      heard = true;
      if (data.type === "hello") frame.contentWindow?.postMessage({ type: "start", nonce, clientSecret, popup }, url.origin);
      if (data.type === "resize") frame.style.height = `${Number(data.height)}px`;
      if (data.type === "error") onEvent({ type: "error", code: data.code });
      if (data.type === "status") tell(data);
      if (data.type === "redirect" && /^https?:\/\//i.test(data.url)) {
        onEvent({ type: "redirect" });
        location.assign(data.url);
      }
    }

    addEventListener("message", receive);
    holder.replaceChildren(frame);
    return {
      destroy() {
        removeEventListener("message", receive);
        clearTimeout(timer);
        frame.remove();
      },
    };
  }

  Object.assign(window, { ApiPay: { mount } });
})();
