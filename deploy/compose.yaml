# One hub with PostgreSQL and Kafka, published on loopback. docs/operations/containers.md makes the .env it needs.
name: apipay

x-apipay: &apipay
  build: {context: .., dockerfile: deploy/Dockerfile}
  read_only: true
  cap_drop: [ALL]
  tmpfs: [/tmp]

# No TLS, since PostgreSQL is reachable only on the project's own network.
x-logins: &logins
  APIPAY_DATABASE_URL: postgres://apipay_app:${APP_PASSWORD:?}@postgres/apipay?sslmode=disable
  APIPAY_WORKER_DATABASE_URL: postgres://apipay_worker:${WORKER_PASSWORD:?}@postgres/apipay?sslmode=disable

services:
  postgres:
    image: postgres:17
    # docs/scaling.md has the reasons.
    command: postgres -c autovacuum_naptime=5s -c bgwriter_delay=50ms -c bgwriter_lru_maxpages=1000
    restart: unless-stopped
    environment:
      POSTGRES_DB: apipay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, which the image's temporary first server does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]
      interval: 2s
      retries: 60

  kafka:
    image: apache/kafka:4.1.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: [kafka:/var/lib/kafka/data]

  migrate:
    <<: *apipay
    command: [migrate]
    environment:
      <<: *logins
      APIPAY_MIGRATION_DATABASE_URL: postgres://postgres:${POSTGRES_PASSWORD:?}@postgres/apipay?sslmode=disable
    depends_on:
      postgres: {condition: service_healthy}

  hub:
    <<: *apipay
    restart: unless-stopped
    stop_grace_period: 60s
    environment:
      <<: *logins
      APIPAY_MASTER_KEY: ${MASTER_KEY:?}
      APIPAY_PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
      APIPAY_KAFKA_BROKERS: kafka:9092
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:8081:8081", "127.0.0.1:8090:8090"]
    depends_on:
      migrate: {condition: service_completed_successfully}
      kafka: {condition: service_started}

volumes:
  postgres:
  kafka:
