# Each alert has an entry of its name in docs/runbook.md. Replicas report the same gauges, hence max.
# Installations may share a Prometheus, so every aggregation keeps the namespace.
groups:
  - name: catraca
    rules:
      - alert: CatracaDown
        expr: up{job=~".*catraca.*"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} cannot be scraped.'

      - alert: CatracaGone
        expr: |
          count by (namespace, job) (count_over_time(up{job=~".*catraca.*"}[1d])) unless count by (namespace, job) (up)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.job }} has no replica left.'

      - alert: CatracaDatabaseAway
        expr: min by (namespace, service) (database_writable) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: 'The database of {{ $labels.service }} is away or read-only.'

      - alert: CatracaBadSql
        expr: sum by (namespace, service) (increase(database_bad_sql_total[10m])) > 0
        labels: { severity: critical }
        annotations:
          summary: 'The database refuses a statement of {{ $labels.service }} as wrong.'

      - alert: CatracaScansFailing
        expr: sum by (namespace) (rate(checkins_failed_total{reason=~"unavailable|overloaded|lock_timeout|internal_error"}[2m])) > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'Scans are getting errors instead of answers.'

      - alert: CatracaRefusalsHigh
        expr: |
          sum by (namespace) (increase(checkins_failed_total{reason!~"duplicate|not_checked_in"}[10m]))
            > 20 + (
              sum by (namespace) (increase(checkins_performed_total[10m]))
                or 0 * sum by (namespace) (checkins_failed_total)
            ) / 4
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'More than a fifth of scans are refused.'

      - alert: CatracaKafkaAway
        expr: min by (namespace) (kafka_connected) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'Kafka is away, or lacks the topics.'

      - alert: CatracaKafkaBrokerGone
        expr: max by (namespace) (kafka_brokers_gone) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'A Kafka broker has left the cluster.'

      - alert: CatracaTopicsLost
        expr: sum by (namespace) (increase(kafka_topics_lost_total[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: 'Kafka has lost topics, with the events that they held.'

      - alert: CatracaOutboxOld
        expr: max by (namespace, service) (outbox_oldest_seconds) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'Events of {{ $labels.service }} have waited over a minute to be sent.'

      - alert: CatracaEventsParked
        expr: max by (namespace, service) (outbox_parked) > 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} has events that cannot be sent.'

      - alert: CatracaConsumerAway
        expr: max by (namespace, consumer) (consumer_connected) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of {{ $labels.consumer }} is reading from Kafka.'

      - alert: CatracaConsumerLag
        expr: max by (namespace, consumer, topic) (consumer_lag) > 1000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.consumer }} is behind on {{ $labels.topic }}.'

      - alert: CatracaDeadLetters
        expr: max by (namespace, service) (dead_letters) > 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} has messages that it could not apply.'

      - alert: CatracaRedisAway
        expr: min by (namespace) (redis_connected) == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: 'Redis is away, full or a replica, so sync makes no calls.'

      - alert: CatracaRedisSplit
        expr: max by (namespace) (redis_wrong_primary) == 1
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: 'Replicas of sync are connected to different Redis primaries.'

      - alert: CatracaQuotaNearlyUsed
        expr: max by (namespace, connection) (limiter_quota_warning) == 1
        for: 1m
        labels: { severity: info }
        annotations:
          summary: '{{ $labels.connection }} has used 80% of an hourly or longer quota.'

      - alert: CatracaProviderBlock
        expr: max by (namespace, connection) (limiter_blocked_seconds) > 120
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: 'The provider of {{ $labels.connection }} has blocked it.'

      - alert: CatracaJobStalled
        expr: |
          max by (namespace, connection) (sync_jobs{state="working"}) > 0
            and max by (namespace, connection) (changes(sync_job_tasks_ended[5m])) == 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'A job of {{ $labels.connection }} should be working, and ends no task.'

      - alert: CatracaJobNeedsAttention
        expr: max by (namespace, connection, state) (sync_jobs{state=~"bad_credentials|disk_full|quota_unknown"}) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'A job of {{ $labels.connection }} waits on {{ $labels.state }}.'

      - alert: CatracaRetentionWaiting
        expr: max by (namespace) (retention_waiting) == 1
        # Longer than the 10 minutes in which every replica learns of a confirmation.
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'CATRACA_RETENTION_DAYS waits for a confirmation, and is not in force.'

      - alert: CatracaDestinationBehind
        expr: |
          max by (namespace, connection) (sync_destination_failing) == 1
            or max by (namespace, connection) (sync_destination_lag_seconds) > 900
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'The destination of {{ $labels.connection }} is failing, or far behind.'
