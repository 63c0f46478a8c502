"""An account on the plugin of tests/fixtures/careless, which says `rejected` after its charge went through."""

from harness.plugins import fixture, publish
from harness.shop import RETURN_URL
from harness.simulator import press
from webpay_gateway.shop import returned


def add_careless_gateway(tenant, transbank):
    """The account, and a token that pays at it."""
    publish(tenant.hub, fixture("careless"))
    cards = transbank.inscriptions()
    started = cards.start("ana", "ana@example.com", RETURN_URL)
    back = returned(press(started["url_webpay"], "approve", TBK_TOKEN=started["token"]))
    token = f"ana:{cards.finish(back['TBK_TOKEN'])['tbk_user']}"
    return tenant.add_gateway("careless", {"api_key": transbank.credential}, endpoint_override=transbank.url), token


def refuse_reads(transbank, times):
    transbank.fault("respond", "GET", "*/transactions/careless*", times=times, status=401, body="{}")
