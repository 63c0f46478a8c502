"""Cash Pay, an imaginary gateway: the buyer pays a voucher at a shop, and the gateway posts a signed event."""

from hmac import compare_digest
from typing import Any, NoReturn
from urllib.parse import parse_qsl

from cashpay_api import ORIGIN, event_checksum, post
from componentize_py_types import Err
from wit_world import exports
from wit_world.exports import methods
from wit_world.imports import annotations, context, labels, manifest, types

# Cash Pay knows a voucher by our order id, and gives the same voucher to a repeat within a day.
REPEAT_SECONDS = 24 * 60 * 60
SIGNED_EVENT_FIELDS = ["event", "voucher", "status"]
ENDINGS: dict[str, types.Progress] = {
    "paid": types.Progress_Completed(),
    "void": types.Progress_Canceled(),
    "expired": types.Progress_Expired(),
}


class Methods(exports.Methods):
    def list_methods(self, account: types.Account) -> list[methods.Method]:
        label = _label("Full name", es="Nombre completo", pt="Nome completo")
        name = methods.Field("name", label, methods.FieldKind_Text(80), required=True, options=[])
        cash = _label("Cash", es="Efectivo", pt="Dinheiro")
        return [methods.Method("cash", cash, [], min_amount_minor=None, max_amount_minor=None, fields=[name])]

    def list_options(self, account: types.Account, method: str, field: str) -> list[methods.FieldOption]:
        raise Err(types.GatewayError_Unsupported("Cash Pay has no options to list"))


class PaymentGateway(exports.PaymentGateway):
    def describe(self) -> manifest.PluginManifest:
        return manifest.PluginManifest(
            id="cashpay",
            version="1.0.0",
            name="Cash Pay",
            settings=[
                _setting("merchant", "Merchant number"),
                _setting("secret_key", "Secret key", manifest.SecretUse_Hmac()),
                _setting("events_key", "Events key", manifest.SecretUse_Digest()),
            ],
            test_origins=[ORIGIN],
            live_origins=[],
            test_only=True,
            state_format=1,
            reads_state_formats=[],
            redact=["signature", "email", "name"],
        )

    def capabilities(self, account: types.Account) -> manifest.AccountCapabilities:
        return manifest.AccountCapabilities(
            any_currency=False,
            currencies=[manifest.CurrencyRule("MXN", multiple_of=1)],
            hosted=manifest.Flow(
                automatic_capture=True,
                manual_capture=False,
                max_installments=1,
                payer_fields=[manifest.PayerField.EMAIL],
            ),
            token=None,
            saved_card=None,
            partial_capture=False,
            refunds=False,
            webhooks=True,
            commits_on_return=False,
            repeat_windows=manifest.RepeatWindows(
                create=REPEAT_SECONDS, confirm=0, capture=0, cancel=REPEAT_SECONDS, refund=0
            ),
        )

    def create_payment(self, account: types.Account, payment: types.Payment, *_: object) -> types.Observation:
        fields = {
            "order": payment.order_id,
            "amount": str(payment.amount.minor),
            "currency": payment.amount.currency,
            "email": payment.payer.email or "",
            "events_url": account.webhook_url,
        }
        if chosen := context.method():
            fields["name"] = dict(chosen.fields)["name"]
        return _observe(post(account, "/vouchers/create", fields))

    def fetch_status(self, account: types.Account, payment: types.Payment, *_: object) -> types.Observation:
        return _observe(post(account, "/vouchers/get", {"order": payment.order_id}))

    def confirm_payment(self, account: types.Account, payment: types.Payment, *_: object) -> types.Observation:
        return self.fetch_status(account, payment)

    def cancel(self, account: types.Account, payment: types.Payment, *_: object) -> types.Observation:
        return _observe(post(account, "/vouchers/void", {"order": payment.order_id}))

    def check_credentials(self, account: types.Account) -> None:
        post(account, "/ping", {})

    def identify_webhook(self, webhook: types.Webhook) -> types.PaymentHint:
        voucher = _event(webhook).get("voucher")
        return types.PaymentHint(payment_id=None, references=[voucher] if voucher else [])

    def verify_webhook(self, account: types.Account, webhook: types.Webhook) -> types.Verification:
        event = _event(webhook)
        expected = event_checksum([event.get(name, "") for name in SIGNED_EVENT_FIELDS])
        if not compare_digest(expected.encode(), event.get("checksum", "").encode()):
            return types.Verification(types.Verdict_Invalid("the checksum is wrong"), None, None, None)
        acknowledgement = types.Acknowledgement("text/plain", b"OK")
        return types.Verification(types.Verdict_Valid(), event.get("status"), event.get("event"), acknowledgement)

    def resolve_webhook(self, account: types.Account, webhook: types.Webhook) -> list[types.Notice]:
        # With no observation the host asks `fetch_status`, which is right whatever order events come in.
        return [types.Notice(self.identify_webhook(webhook), observation=None)]

    def _unsupported(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise Err(types.GatewayError_Unsupported("Cash Pay has no such call"))

    capture = refund = start_inscription = finish_inscription = revoke_method = _unsupported


def _observe(voucher: dict[str, Any]) -> types.Observation:
    if not {"id", "status"} <= voucher.keys():
        raise Err(types.GatewayError_Unknown("Cash Pay's answer is not a voucher"))
    return types.Observation(
        payment_id=None,
        gateway_reference=voucher["id"],
        progress=_progress(voucher),
        charges=[_charge(voucher)] if voucher["status"] == "paid" else [],
        refunds=[],
        disputes=[],
        references=[voucher["id"]],
        state=None,
        look_again=None,
        not_performed=False,
    )


def _progress(voucher: dict[str, Any]) -> types.Progress:
    if voucher["status"] != "open":
        return ENDINGS.get(voucher["status"], types.Progress_Undetermined())
    # The voucher's deadline is days away, and extends the payment's.
    kind, deadline = types.InstructionsKind.VOUCHER, voucher["expires"] * 1000
    instructions = types.Instructions(kind, code=voucher["barcode"], url=voucher["url"], expires_at=deadline)
    shops = annotations.Detail(_label("Pay at", es="Paga en", pt="Pague em"), voucher["shops"])
    annotations.instruction_details(
        annotations.Presentation.PLAIN, [shops], annotations.Barcode_Code128(voucher["barcode"])
    )
    return types.Progress_AwaitingBuyer(types.NextAction_Instructions(instructions))


def _charge(voucher: dict[str, Any]) -> types.Charge:
    return types.Charge(
        reference=voucher["id"],
        status=types.ChargeStatus.CAPTURED,
        raw_status=voucher["status"],
        amount=types.Money(voucher["amount"], voucher["currency"]),
        refunded_total_minor=None,
        partial_refunds=False,
        card=None,
        receipt=None,
        failure=None,
        capture_before=None,
    )


def _event(webhook: types.Webhook) -> dict[str, str]:
    return dict(parse_qsl(webhook.body.decode(errors="replace")))


def _label(text: str, **translations: str) -> labels.Label:
    return labels.Label(text, list(translations.items()))


def _setting(name: str, label: str, secret_use: manifest.SecretUse | None = None) -> manifest.Setting:
    return manifest.Setting(
        name,
        label,
        help="",
        required=True,
        default_value=None,
        choices=[],
        secret_uses=[secret_use] if secret_use else [],
        identifies_account=secret_use is None,
    )
