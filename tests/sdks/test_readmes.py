"""The example in each SDK's README, as it is written, against a hub."""

import json
import sqlite3

import pytest

from harness import ROOT
from sdks.projects import INSTALLERS, run, snippets

# Each runs the example, hands its handler every delivery in the file `deliveries`, and prints the SQL that this runs.
CALLERS = {
    "typescript": """
        import { readFileSync } from "node:fs";
        import { receiveWebhook } from "./example.js";
        for (const [body, ...signed] of JSON.parse(readFileSync("deliveries")))
            await receiveWebhook(Buffer.from(body), ...signed, async (...sql) => console.log(JSON.stringify(sql)));""",
    "python": """import json, example
for body, *signed in json.load(open("deliveries")):
    example.receive_webhook(body.encode(), *signed, lambda *sql: print(json.dumps(sql)))""",
    "php": """<?php require 'example.php';
        foreach (json_decode(file_get_contents('deliveries')) as [$body, $signature, $secret])
            receiveWebhook($body, $signature, $secret, fn (...$sql) => print(json_encode($sql) . "\\n"));""",
    "java": """public class Caller {
        public static void main(String[] arguments) throws Exception {
            Example.main(arguments);
            var json = new com.fasterxml.jackson.databind.ObjectMapper();
            for (String[] one : json.readValue(new java.io.File("deliveries"), String[][].class))
                Example.receiveWebhook(one[0].getBytes("UTF-8"), one[1], one[2], (sql, values) ->
                    System.out.println(json.valueToTree(java.util.List.of(sql, values)).toString()));
        }}""",
}
FILES = {"typescript": "caller.js", "python": "caller.py", "php": "caller.php", "java": "Caller.java"}


def caller(language, project):
    (project.folder / FILES[language]).write_text(CALLERS[language])
    if language == "java":
        run(project.folder, "javac", "-cp", ".:lib/*", FILES[language])
    return [*project.example[:-1], FILES[language].removesuffix(".java")]


@pytest.mark.parametrize("language", INSTALLERS)
def test_the_example_run_twice_pays_refunds_and_ships_once(language, project_of, hub, tenant, receiver):
    project, environment = project_of(language), {"APIPAY_URL": hub.api_url, "APIPAY_SECRET_KEY": tenant.secret_key}
    secret = tenant.subscribe(receiver.url)["secret"]
    aborted = tenant.intent(amount_minor=1990, reference="order-1042", unique_reference=True)
    tenant.api.create(f"/v1/payment-intents/{aborted['id']}/cancel")

    output = run(project.folder, *project.example, **environment).splitlines()

    paid, _ = tenant.api.all("/v1/payment-intents")
    assert output == ["SUCCEEDED", f"{paid['id']} 500", "422 amount_exceeds_refundable"]

    for _ in range(2):
        tenant.pay(reference="twice", amount_minor=1990)
    tenant.pay(reference="cheaper", amount_minor=50)
    tenant.pay(reference="held", amount_minor=1990, capture_method="manual")
    receiver.wait("payment_intent.succeeded", 4)
    receiver.wait("payment_intent.requires_capture")
    deliveries = [[one.body.decode(), one.headers["ApiPay-Signature"], secret] for one in receiver.requests]
    (project.folder / "deliveries").write_text(json.dumps(deliveries * 2))

    again = run(project.folder, *caller(language, project), **environment).splitlines()

    assert (again[:3], len(tenant.api.all("/v1/payment-intents"))) == (output, 6)
    db = sqlite3.connect(":memory:")
    db.executescript(*snippets(ROOT / "docs/integration.md", "sql"))
    db.executemany(
        "INSERT INTO orders VALUES (?, 1990, 'USD', NULL)", [["order-1042"], ["twice"], ["cheaper"], ["held"]]
    )
    assert sum(db.execute(*json.loads(line)).rowcount for line in again[3:]) == 2
    assert db.execute("SELECT id FROM orders WHERE paid_by NOTNULL ORDER BY id").fetchall() == [
        ("order-1042",),
        ("twice",),
    ]
