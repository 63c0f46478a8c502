-- The hub compresses an event's body. PostgreSQL would only past 2 kB, and finds little to save in one document.
ALTER TABLE apipay.events ALTER body TYPE bytea USING convert_to(body, 'UTF8');
ALTER TYPE apipay.event_write ALTER ATTRIBUTE body TYPE bytea;
