// The example shop's page. The order's number is in its address, so a reload, Back or the return link finds the order.

const WORDS = {
  en: {
    mug: "Enamel camping mug",
    payIn: "Pay in",
    simulators: "To pay a code, a voucher or a transfer as a buyer would, open its gateway's simulator:",
    samples: "Details to try:",
    about: "An example shop. Every gateway here is simulated, so no money moves.",
    hosted: "Buy on the hosted checkout",
    widget: "Buy here, with the widget",
    again: "Buy another",
    event: "Widget event",
    error: "We could not open the payment. Try again in a moment.",
    tried: "The payment did not go through. You can try again.",
    CREATED: "Your order is waiting for its payment.",
    REQUIRES_ACTION: "Your payment is not finished.",
    PROCESSING: "Your payment is being confirmed. Please do not pay again.",
    SUCCEEDED: "Paid. Thank you for your order!",
    FAILED: "The payment was declined. You can try again.",
    CANCELED: "The payment was canceled. You can try again.",
    EXPIRED: "The time to pay ran out. You can try again.",
  },
  es: {
    mug: "Taza esmaltada de camping",
    payIn: "Pagar en",
    simulators: "Para pagar un código, un cupón o una transferencia como lo haría un comprador, abre el simulador de su pasarela:",
    samples: "Datos para probar:",
    about: "Una tienda de ejemplo. Todos sus medios de pago son simulados, así que no se mueve dinero.",
    hosted: "Comprar en la página de pago",
    widget: "Comprar aquí, con el widget",
    again: "Comprar otra",
    event: "Evento del widget",
    error: "No pudimos abrir el pago. Inténtalo de nuevo en un momento.",
    tried: "El pago no se completó. Puedes intentarlo de nuevo.",
    CREATED: "Tu pedido está esperando su pago.",
    REQUIRES_ACTION: "Tu pago no ha terminado.",
    PROCESSING: "Tu pago se está confirmando. No vuelvas a pagar.",
    SUCCEEDED: "Pagado. ¡Gracias por tu compra!",
    FAILED: "El pago fue rechazado. Puedes intentarlo de nuevo.",
    CANCELED: "El pago fue cancelado. Puedes intentarlo de nuevo.",
    EXPIRED: "Se acabó el tiempo para pagar. Puedes intentarlo de nuevo.",
  },
  pt: {
    mug: "Caneca esmaltada de camping",
    payIn: "Pagar em",
    simulators: "Para pagar um código, um boleto ou uma transferência como um comprador faria, abra o simulador do gateway:",
    samples: "Dados para testar:",
    about: "Uma loja de exemplo. Todas as formas de pagamento são simuladas, então nenhum dinheiro é movimentado.",
    hosted: "Comprar na página de pagamento",
    widget: "Comprar aqui, com o widget",
    again: "Comprar outra",
    event: "Evento do widget",
    error: "Não foi possível abrir o pagamento. Tente novamente em instantes.",
    tried: "O pagamento não foi concluído. Você pode tentar novamente.",
    CREATED: "Seu pedido está aguardando o pagamento.",
    REQUIRES_ACTION: "Seu pagamento ainda não foi concluído.",
    PROCESSING: "Seu pagamento está sendo confirmado. Não pague de novo.",
    SUCCEEDED: "Pago. Obrigado pela sua compra!",
    FAILED: "O pagamento foi recusado. Você pode tentar novamente.",
    CANCELED: "O pagamento foi cancelado. Você pode tentar novamente.",
    EXPIRED: "O prazo para pagar acabou. Você pode tentar novamente.",
  },
};
const ENDED_UNPAID = ["FAILED", "CANCELED", "EXPIRED"];

const element = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);
const wanted = [query.get("lang"), ...navigator.languages].map((tag) => tag?.split("-")[0]);
const lang = wanted.find((code) => Object.hasOwn(WORDS, code)) ?? "en";
const words = WORDS[lang];
const { prices, pay_pages: payPages } = await (await fetch("/catalogue")).json();
const [currency, priceMinor] = prices.find(([code]) => code === query.get("currency")) ?? prices[0];
// A real shop's server numbers its orders. What matters is that every click on this page names the same one.
const number = query.get("order") || crypto.randomUUID().slice(-12).toUpperCase();
let widget = null;
let requests = 0;

/** Asks the shop's server about the order, and shows the answer unless a later request has been made. */
async function order(options) {
  const request = ++requests;
  const response = await fetch(`/orders/${encodeURIComponent(number)}`, options).catch(() => null);
  const found = response?.ok ? await response.json() : { status: "error" };
  if (request === requests) show(found);
  return found.checkout_url;
}

function show({ status, tried }) {
  element("note").textContent = words[status === "CREATED" && tried ? "tried" : status] ?? "";
  element("note").className = status ?? "";
  element("again").hidden = status !== "SUCCEEDED";
  element("buy").hidden = ["PROCESSING", "SUCCEEDED"].includes(status) || (widget && !ENDED_UNPAID.includes(status));
  if (status === "PROCESSING" && !widget) setTimeout(order, 3000);
}

function place(form) {
  history.replaceState(null, "", `?${new URLSearchParams({ order: number, lang, currency, form })}`);
  return order({ method: "PUT", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ lang, currency }) });
}

function leaveFor(checkoutUrl) {
  const url = new URL(checkoutUrl);
  url.searchParams.set("lang", lang);
  location.assign(url);
}

function mount(checkoutUrl) {
  widget?.destroy();
  widget = ApiPay.mount("#payment", { checkoutUrl, lang, onEvent });
  element("buy").hidden = true;
}

/** An event only says when to look. The shop's server says how the order stands. */
function onEvent({ type, code }) {
  const line = element("events").appendChild(document.createElement("li"));
  line.textContent = `${words.event}: ${type}${code ? ` (${code})` : ""}`;
  if (type !== "error") return order();
  widget.destroy();
  widget = null;
  show({ status: "error" });
}

function addLink(list, textContent, href, more) {
  element(list).append(Object.assign(document.createElement("a"), { textContent, href }, more));
}

document.documentElement.lang = lang;
const price = new Intl.NumberFormat(lang, { style: "currency", currency, currencyDisplay: "code" });
element("price").textContent = price.format(currency === "CLP" ? priceMinor : priceMinor / 100);
// An order has one currency, so these links begin another.
for (const [code] of prices) addLink("currencies", code, `?lang=${lang}&currency=${code}`, code === currency && { ariaCurrent: "true" });
for (const [gateway, url] of payPages) addLink("simulators", gateway, url, { target: "_blank" });
for (const link of element("languages").children) link.search += `&currency=${currency}`;
for (const text of document.querySelectorAll("[data-text]")) text.textContent = words[text.dataset.text];
element("again").search = `lang=${lang}&currency=${currency}`;
element("hosted").onclick = () => place("hosted").then((url) => url && leaveFor(url));
element("widget").onclick = () => place("widget").then((url) => url && mount(url));
// Back may restore the page as it was left.
addEventListener("pageshow", (event) => event.persisted && order());

if (!query.has("order")) show({});
else order().then((url) => url && query.get("form") === "widget" && mount(url));
