ALTER TABLE apipay.gateway_accounts
    -- The earliest of its client certificates', in clear so that it can be watched.
    ADD COLUMN certificate_expires_at timestamptz,
    -- The shortest notice of that expiry that has been given, in days.
    ADD COLUMN certificate_notice_days smallint,
    -- How the last try at registering its webhook ended. Null if there was none.
    ADD COLUMN webhook_registration jsonb;
CREATE INDEX gateway_accounts_certificate ON apipay.gateway_accounts (certificate_expires_at)
    WHERE certificate_expires_at IS NOT NULL;
