-- Health is kept for each method, and plugins choose their ids.
ALTER TABLE apipay.gateway_health DROP CONSTRAINT gateway_health_method_check;
