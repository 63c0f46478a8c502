-- A saved card's latest payments, whose declines say whether the card networks allow another try.
CREATE INDEX payment_intents_by_method ON apipay.payment_intents (payment_method_id, id) WHERE payment_method_id IS NOT NULL;
