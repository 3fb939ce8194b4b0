# Run `infra/compose/write-env.sh TIME_ZONE` once, then `docker compose up`. See docs/deploying.md.
x-defaults: &defaults
  restart: unless-stopped
  logging:
    driver: local

x-catraca: &catraca
  <<: *defaults
  build: .
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 30s
  # Further settings go in this file.
  env_file: infra/compose/settings.env
  environment:
    DATABASE_URL: mysql://catraca:${MYSQL_PASSWORD:?run infra/compose/write-env.sh}@mysql:3306/catraca
    REDIS_URL: redis://:${REDIS_PASSWORD:?run infra/compose/write-env.sh}@redis:6379
    KAFKA_BROKERS: kafka:9092
    CATRACA_TIME_ZONE: ${CATRACA_TIME_ZONE:?put the time zone of the campus in .env, such as America/Sao_Paulo}
    CATRACA_ADMIN_TOKEN: ${CATRACA_ADMIN_TOKEN:?run infra/compose/write-env.sh}
    CATRACA_METRICS_TOKEN: ${CATRACA_METRICS_TOKEN:?run infra/compose/write-env.sh}
    CATRACA_SECRET: ${CATRACA_SECRET:?run infra/compose/write-env.sh}
  depends_on:
    mysql: { condition: service_healthy }
    redis: { condition: service_healthy }
    kafka: { condition: service_healthy }

x-patience: &patience
  interval: 10s
  timeout: 10s
  retries: 6
  start_period: 120s

services:
  checkin:
    <<: *catraca
    command: [start, checkin]
    env_file:
      - infra/compose/settings.env
      # The settings of docs/single-sign-on.md, which hold a secret. Git ignores this file.
      - { path: infra/compose/single-sign-on.env, required: false }

  sync:
    <<: *catraca
    command: [start, sync]
    volumes: ['fiscal:/srv/fiscal']

  analytics:
    <<: *catraca
    command: [start, analytics]

  proxy:
    <<: *defaults
    image: nginxinc/nginx-unprivileged:1.28-alpine
    ports: ['${CATRACA_ADDRESS:-127.0.0.1:3000}:8080']
    volumes: ['./infra/compose/proxy.conf:/etc/nginx/conf.d/default.conf:ro']
    healthcheck:
      <<: *patience
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8080/health/ready']
    depends_on:
      checkin: { condition: service_healthy }
      sync: { condition: service_healthy }
      analytics: { condition: service_healthy }

  mysql:
    <<: *defaults
    image: mysql:8.4
    # A binary log would double the disk flushes, and keep erased personal data for 30 days.
    command: [--skip-log-bin, --innodb-buffer-pool-size=512M]
    stop_grace_period: 60s
    environment:
      MYSQL_DATABASE: catraca
      MYSQL_USER: catraca
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?run infra/compose/write-env.sh}
      MYSQL_ROOT_PASSWORD: ${MYSQL_ROOT_PASSWORD:?run infra/compose/write-env.sh}
      MYSQL_ROOT_HOST: localhost
    volumes: ['mysql:/var/lib/mysql']
    healthcheck:
      <<: *patience
      # Over TCP, which the image keeps closed until it has made the database.
      test: [CMD, mysqladmin, ping, --silent, --host=127.0.0.1]

  redis:
    <<: *defaults
    image: redis:7.2-alpine
    command:
      - --appendonly
      - 'yes'
      - --maxmemory
      - 512mb
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${REDIS_PASSWORD:?run infra/compose/write-env.sh}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run infra/compose/write-env.sh}
    volumes: ['redis:/data']
    healthcheck:
      <<: *patience
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  kafka:
    <<: *defaults
    image: apache/kafka:4.1.1
    stop_grace_period: 60s
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      # With no other broker to hold a copy, what is acknowledged must be on the disk.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ['kafka:/var/lib/kafka/data']
    healthcheck:
      <<: *patience
      # Kafka's own tools would start a JVM at each check.
      test: [CMD, bash, -c, ': < /dev/tcp/127.0.0.1/9092']

  prometheus:
    <<: *defaults
    image: prom/prometheus:v3.5.0
    # Prometheus reads a token only from a file.
    entrypoint:
      - sh
      - -ec
      - |
        printenv CATRACA_METRICS_TOKEN > /tmp/metrics-token
        exec prometheus --config.file=/etc/prometheus/prometheus.yml --storage.tsdb.path=/prometheus
    environment:
      CATRACA_METRICS_TOKEN: ${CATRACA_METRICS_TOKEN:?run infra/compose/write-env.sh}
    volumes: ['./infra/prometheus:/etc/prometheus:ro', 'prometheus:/prometheus']
    healthcheck:
      <<: *patience
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:9090/-/ready']

  grafana:
    <<: *defaults
    image: grafana/grafana:12.1.0
    ports: ['${GRAFANA_ADDRESS:-127.0.0.1:3001}:3000']
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run infra/compose/write-env.sh}
      GF_SECURITY_SECRET_KEY: ${GRAFANA_SECRET:?run infra/compose/write-env.sh}
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      GF_ANALYTICS_CHECK_FOR_UPDATES: 'false'
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: 'false'
    volumes:
      - ./infra/grafana/datasource.yml:/etc/grafana/provisioning/datasources/catraca.yml:ro
      - ./infra/grafana/provider.yml:/etc/grafana/provisioning/dashboards/catraca.yml:ro
      - ./infra/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    healthcheck:
      <<: *patience
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:3000/api/health']
    depends_on:
      prometheus: { condition: service_healthy }

volumes:
  fiscal:
  mysql:
  redis:
  kafka:
  prometheus:
  grafana:
