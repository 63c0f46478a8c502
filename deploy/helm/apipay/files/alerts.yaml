# Prometheus rules. They expect the management port to be scraped as the job `apipay`.
groups:
  - name: apipay
    rules:
      - alert: ApiPayDown
        expr: absent(up{job="apipay"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No node answers. Read the last log lines, and run `apipay doctor`.
      - alert: ApiPayRequestsFailing
        expr: |
          sum(rate(apipay_http_requests_total{status=~"500|503"}[5m])) / sum(rate(apipay_http_requests_total[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Over 1% of requests fail in the hub itself. Search the logs for "request failed".
      - alert: ApiPayDatabasePoolFull
        expr: apipay_db_connections{state="busy"} >= ignoring(state) apipay_db_connections_max
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Every connection of the {{ $labels.pool }} pool is busy. Look for slow statements before you enlarge it.
      - alert: ApiPayGatewayFailing
        expr: |
          sum by (plugin, version) (rate(apipay_gateway_calls_total{outcome=~"unavailable|unknown|timeout|fault"}[10m]))
            / sum by (plugin, version) (rate(apipay_gateway_calls_total[10m])) > 0.1
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Over 10% of the calls of {{ $labels.plugin }} {{ $labels.version }} fail. See GET /admin/v1/gateway-calls.
      - alert: ApiPayGatewayDegraded
        expr: max(apipay_gateways_degraded{livemode="true"}) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A live gateway account fails, or approves far less than the others. See its tenant's gateway-health.
      - alert: ApiPayGatewayHealthChangingOften
        expr: sum by (plugin) (increase(apipay_gateway_health_changes_total{livemode="true", to="degraded"}[30m])) > 5
        labels: {severity: warning}
        annotations:
          summary: Live accounts on {{ $labels.plugin }} keep becoming degraded. The gateway may be unsteady, or down for many.
      - alert: ApiPayGatewayHealthNotShared
        expr: sum(rate(apipay_health_signals_dropped_total[10m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A node cannot store gateway health as fast as it learns it. Search the logs for "share gateway health".
      - alert: ApiPayUnknownOutcomes
        expr: sum(increase(apipay_unknown_outcomes_total[15m])) > 10
        labels: {severity: warning}
        annotations:
          summary: Gateways' answers are being lost. The reconciler is asking again; check that a node has that role.
      - alert: ApiPayReviewsOpen
        expr: max(apipay_open_reviews) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: A payment or refund needs a person. See GET /admin/v1/reviews.
      - alert: ApiPayOutboxBehind
        expr: max(apipay_outbox_lag_seconds) > 120
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Events are waiting in the outbox. Check that a node has the relay role, and that Kafka answers.
      - alert: ApiPayKafkaBypassed
        expr: sum(increase(apipay_kafka_bypassed_total[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: Kafka or its consumers are slow or away, so webhooks are being queued without it.
      - alert: ApiPayKafkaDeadLetters
        expr: sum(increase(apipay_kafka_dead_letters_total[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: A Kafka message could not be read, and was set aside.
      - alert: ApiPayWebhooksNotSent
        expr: |
          sum(rate(apipay_webhook_deliveries_created_total[10m])) > 0
            unless sum(rate(apipay_webhook_attempts_total[10m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Deliveries are queued and none is attempted. Check that a node has the dispatcher role.
      - alert: ApiPayGatewayWebhooksRefused
        expr: sum(increase(apipay_inbound_webhooks_total{status="refused"}[15m])) > 20
        labels: {severity: warning}
        annotations:
          summary: Gateways' webhooks fail their signature. An account's webhook_secret may be wrong.
      - alert: ApiPayRolloutRolledBack
        expr: |
          increase(apipay_rollouts_rolled_back_total[1h]) > 0
            or (apipay_rollouts_rolled_back_total unless apipay_rollouts_rolled_back_total offset 1h)
        labels: {severity: warning}
        annotations:
          summary: A new version of {{ $labels.plugin }} failed more than the old one, and was rolled back.
