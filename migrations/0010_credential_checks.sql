-- What the gateway last made of an account's present settings. Null until they have been checked.
ALTER TABLE apipay.gateway_accounts ADD COLUMN credential_check jsonb;
