"""Amounts as staff type them, in browsers of several languages."""

import pytest

# Typed, currency, its decimals, and the amount or the cause of the refusal.
EVERYWHERE = [
    *((typed, "CLP", 0, "5000") for typed in ("5000", "5.000", "5,000", "$5.000", "$ 5.000.-", "5 000", "5\u00a0000")),
    *((typed, "CLP", 0, "5000") for typed in ("CLP 5.000", "5.000 clp", "CLP$5.000", "5.000,00", "\uff15000")),
    *((typed, "USD", 2, "1234.56") for typed in ("1.234,56", "1,234.56", "1234,56", "US$ 1,234.56", "1\u2019234.56")),
    ("1.234.567", "COP", 2, "1234567.00"),
    ("R$ 19,9", "BRL", 2, "19.90"),
    ("S/. 19.90", "PEN", 2, "19.90"),
    ("19,90 €", "EUR", 2, "19.90"),
    ("1,23,456.50", "INR", 2, "123456.50"),
    (".5", "USD", 2, "0.50"),
    ("0,125", "KWD", 3, "0.125"),
    ("19,90", "CLP", 0, "CLP has no decimals"),
    ("5.00", "CLP", 0, "CLP has no decimals"),
    ("0.125", "USD", 2, "USD has 2 decimals"),
    ("1234.567", "USD", 2, "USD has 2 decimals"),
    ("5 USD", "CLP", 0, "“USD” does not stand for CLP"),
    ("€5", "USD", 2, "“€” does not stand for USD"),
    ("5k", "USD", 2, "“k” does not stand for USD"),
    ("-5", "USD", 2, "It must be more than zero"),
    *((typed, "USD", 2, "Write it like") for typed in ("", "$", "1.23.4", "1,234,56", "12 34", "1e3", "1.234,567.8")),
]
AMBIGUOUS = "could mark thousands or decimals"


@pytest.mark.parametrize(("locale", "point"), [("en-US", "."), ("es-419", "."), ("es-CL", ","), ("fr-FR", ",")])
def test_an_amount_is_read_or_refused_with_the_cause(open_office, locale, point):
    other = ",."[point == ","]
    cases = [
        *EVERYWHERE,
        (f"5{other}000", "USD", 2, "5000.00"),
        (f"5{point}000", "USD", 2, AMBIGUOUS),
        (f"5{point}000", "KWD", 3, "5.000"),
        (f"5{other}000", "KWD", 3, AMBIGUOUS),
    ]
    read = """async (cases) => {
        const { parseAmount } = await import("/assets/amounts.js");
        return cases.map((each) => parseAmount(...each));
    }"""
    for case, reading in zip(cases, open_office(locale=locale).page.evaluate(read, cases), strict=True):
        expected = case[3]
        if expected[0].isdigit():
            assert reading == {"amount": expected}, case
        else:
            assert expected in reading.get("fault", ""), (case, reading)
