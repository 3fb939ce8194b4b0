# promtool test rules alerts.test.yml. A case with no exp_alerts expects silence.
rule_files: [alerts.yml]

tests:
  - name: a restart is no outage, and other jobs are not ours
    interval: 1m
    input_series:
      - { series: 'up{job="catraca-sync",instance="a"}', values: 1 0 1 1 0 0 0 0 }
      - { series: 'up{job="other",instance="b"}', values: 0x7 }
    alert_rule_test:
      - { alertname: CatracaDown, eval_time: 2m }
      - alertname: CatracaDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical, job: catraca-sync, instance: a }
            exp_annotations: { summary: 'a cannot be scraped.' }

  - name: a replica that is replaced is no loss, and the last one is
    interval: 1m
    input_series:
      - { series: 'up{job="catraca-sync",instance="old"}', values: 1x3 stale }
      - { series: 'up{job="catraca-sync",instance="new"}', values: _x3 1x10 stale }
    alert_rule_test:
      - { alertname: CatracaGone, eval_time: 12m }
      - alertname: CatracaGone
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: critical, job: catraca-sync }
            exp_annotations: { summary: 'catraca-sync has no replica left.' }

  - name: errors that go on, and not a burst or a full room
    interval: 1m
    input_series:
      - { series: 'checkins_failed_total{reason="unavailable"}', values: 0 50x10 60+10x10 }
      - { series: 'checkins_failed_total{reason="capacity_exceeded"}', values: 0+10x22 }
    alert_rule_test:
      - { alertname: CatracaScansFailing, eval_time: 9m }
      - alertname: CatracaScansFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: 'Scans are getting errors instead of answers.' }

  - name: refusals count against entries, and repeats are not refusals
    interval: 1m
    input_series:
      - { series: 'checkins_performed_total{room_id="r"}', values: 0+100x60 }
      - { series: 'checkins_failed_total{reason="duplicate"}', values: 0+500x60 }
      - { series: 'checkins_failed_total{reason="capacity_exceeded"}', values: 0+10x30 360+60x29 }
    alert_rule_test:
      - { alertname: CatracaRefusalsHigh, eval_time: 30m }
      - alertname: CatracaRefusalsHigh
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: 'More than a fifth of scans are refused.' }

  - name: nobody has got in at all
    interval: 1m
    input_series:
      - { series: 'checkins_failed_total{reason="student_not_found"}', values: 0+1x20 30+10x19 }
    alert_rule_test:
      - { alertname: CatracaRefusalsHigh, eval_time: 20m }
      - alertname: CatracaRefusalsHigh
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: 'More than a fifth of scans are refused.' }

  - name: one alert for an outbox, however many replicas report it
    interval: 1m
    input_series:
      - { series: 'outbox_oldest_seconds{service="checkin",instance="a"}', values: 0 90 0 0+60x6 }
      - { series: 'outbox_oldest_seconds{service="checkin",instance="b"}', values: 0 90 0 0+60x6 }
    alert_rule_test:
      - { alertname: CatracaOutboxOld, eval_time: 3m }
      - alertname: CatracaOutboxOld
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: critical, service: checkin }
            exp_annotations: { summary: 'Events of checkin have waited over a minute to be sent.' }

  - name: parked events and dead letters, until they are dealt with
    interval: 1m
    input_series:
      - { series: 'outbox_parked{service="sync"}', values: 0 1 1 1 0 }
      - { series: 'dead_letters{service="checkin"}', values: 0 2 2 2 0 }
    alert_rule_test:
      - alertname: CatracaEventsParked
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning, service: sync }
            exp_annotations: { summary: 'sync has events that cannot be sent.' }
      - { alertname: CatracaEventsParked, eval_time: 4m }
      - alertname: CatracaDeadLetters
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning, service: checkin }
            exp_annotations: { summary: 'checkin has messages that it could not apply.' }
      - { alertname: CatracaDeadLetters, eval_time: 4m }

  - name: one replica in the group is enough
    interval: 1m
    input_series:
      - { series: 'consumer_connected{consumer="analytics",instance="a"}', values: 0x20 }
      - { series: 'consumer_connected{consumer="analytics",instance="b"}', values: 1x9 0x10 }
    alert_rule_test:
      - { alertname: CatracaConsumerAway, eval_time: 9m }
      - alertname: CatracaConsumerAway
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: critical, consumer: analytics }
            exp_annotations: { summary: 'No replica of analytics is reading from Kafka.' }

  - name: lag that lasts, and not a burst that drains
    interval: 1m
    input_series:
      - {
          series: 'consumer_lag{consumer="analytics",topic="sync.events"}',
          values: 9000-1000x9 2000x12,
        }
    alert_rule_test:
      - { alertname: CatracaConsumerLag, eval_time: 11m }
      - alertname: CatracaConsumerLag
        eval_time: 21m
        exp_alerts:
          - exp_labels: { severity: warning, consumer: analytics, topic: sync.events }
            exp_annotations: { summary: 'analytics is behind on sync.events.' }

  - name: Redis is away from any replica
    interval: 1m
    input_series:
      - { series: 'redis_connected{instance="a"}', values: 1x6 }
      - { series: 'redis_connected{instance="b"}', values: 1 0 1 0 0 0 0 }
    alert_rule_test:
      - { alertname: CatracaRedisAway, eval_time: 2m }
      - alertname: CatracaRedisAway
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              { summary: 'Redis is away, full or a replica, so sync makes no calls.' }

  - name: a quick failover of the database is quiet, and one replica left behind is not
    interval: 1m
    input_series:
      - { series: 'database_writable{service="sync",instance="a"}', values: 1x6 }
      - { series: 'database_writable{service="sync",instance="b"}', values: 1 0 1 1 0 0 0 }
    alert_rule_test:
      - { alertname: CatracaDatabaseAway, eval_time: 1m }
      - alertname: CatracaDatabaseAway
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical, service: sync }
            exp_annotations: { summary: 'The database of sync is away or read-only.' }

  - name: a single wrong statement is told, and then forgotten
    interval: 1m
    input_series:
      - { series: 'database_bad_sql_total{service="sync"}', values: 0x3 1x20 }
      - { series: 'database_bad_sql_total{service="checkin"}', values: 0x24 }
    alert_rule_test:
      - { alertname: CatracaBadSql, eval_time: 3m }
      - { alertname: CatracaBadSql, eval_time: 20m }
      - alertname: CatracaBadSql
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, service: sync }
            exp_annotations: { summary: 'The database refuses a statement of sync as wrong.' }

  - name: Kafka is away from any replica
    interval: 1m
    input_series:
      - { series: 'kafka_connected{instance="a"}', values: 1x6 }
      - { series: 'kafka_connected{instance="b"}', values: 1 0 1 0 0 0 0 }
    alert_rule_test:
      - { alertname: CatracaKafkaAway, eval_time: 2m }
      - alertname: CatracaKafkaAway
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: 'Kafka is away, or lacks the topics.' }

  - name: a broker that stays away, and not one that restarts
    interval: 1m
    input_series:
      - { series: 'kafka_brokers_gone', values: 0 1 1 0 1x8 }
    alert_rule_test:
      - { alertname: CatracaKafkaBrokerGone, eval_time: 2m }
      - alertname: CatracaKafkaBrokerGone
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: 'A Kafka broker has left the cluster.' }

  - name: lost topics are told for an hour
    interval: 1m
    input_series:
      - { series: 'kafka_topics_lost_total', values: 0x3 8x80 }
    alert_rule_test:
      - { alertname: CatracaTopicsLost, eval_time: 3m }
      - { alertname: CatracaTopicsLost, eval_time: 70m }
      - alertname: CatracaTopicsLost
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: 'Kafka has lost topics, with the events that they held.' }

  - name: two Redis primaries, for longer than a failover takes
    interval: 1m
    input_series:
      - { series: 'redis_wrong_primary{instance="a"}', values: 0x6 }
      - { series: 'redis_wrong_primary{instance="b"}', values: 0 1 0 0 1 1 1 }
    alert_rule_test:
      - { alertname: CatracaRedisSplit, eval_time: 1m }
      - alertname: CatracaRedisSplit
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              { summary: 'Replicas of sync are connected to different Redis primaries.' }

  - name: a retention period that nobody confirms
    interval: 1m
    input_series:
      - { series: 'retention_waiting', values: 1x11 0 1x20 }
    alert_rule_test:
      - { alertname: CatracaRetentionWaiting, eval_time: 11m }
      - alertname: CatracaRetentionWaiting
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              { summary: 'CATRACA_RETENTION_DAYS waits for a confirmation, and is not in force.' }

  - name: a full second is normal, and a nearly full hour is news
    interval: 1m
    input_series:
      - { series: 'limiter_quota_used_ratio{connection="sieg"}', values: 1x6 }
      - { series: 'limiter_quota_warning{connection="sieg"}', values: 0 0 0 0 1 1 1 }
    alert_rule_test:
      - { alertname: CatracaQuotaNearlyUsed, eval_time: 3m }
      - alertname: CatracaQuotaNearlyUsed
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: info, connection: sieg }
            exp_annotations: { summary: 'sieg has used 80% of an hourly or longer quota.' }

  - name: a long block, and not short pauses
    interval: 1m
    input_series:
      - { series: 'limiter_blocked_seconds{connection="siscomex"}', values: 30 30 30 3600-60x5 }
    alert_rule_test:
      - { alertname: CatracaProviderBlock, eval_time: 2m }
      - alertname: CatracaProviderBlock
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, connection: siscomex }
            exp_annotations: { summary: 'The provider of siscomex has blocked it.' }

  - name: a job stalls when it neither waits nor ends tasks
    interval: 1m
    input_series:
      - { series: 'sync_jobs{connection="stuck",state="working"}', values: 1x50 }
      - { series: 'sync_job_tasks_ended{connection="stuck"}', values: 0+1x25 25x24 }
      - { series: 'sync_jobs{connection="patient",state="quota"}', values: 1x50 }
      - { series: 'sync_job_tasks_ended{connection="patient"}', values: 7x50 }
    alert_rule_test:
      - { alertname: CatracaJobStalled, eval_time: 25m }
      - alertname: CatracaJobStalled
        eval_time: 48m
        exp_alerts:
          - exp_labels: { severity: warning, connection: stuck }
            exp_annotations: { summary: 'A job of stuck should be working, and ends no task.' }

  - name: a wait that needs a person, and not one for quota
    interval: 1m
    input_series:
      - { series: 'sync_jobs{connection="a",state="quota"}', values: 1x20 }
      - { series: 'sync_jobs{connection="b",state="bad_credentials"}', values: _x10 1x10 }
    alert_rule_test:
      - { alertname: CatracaJobNeedsAttention, eval_time: 9m }
      - alertname: CatracaJobNeedsAttention
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: warning, connection: b, state: bad_credentials }
            exp_annotations: { summary: 'A job of b waits on bad_credentials.' }

  - name: a healthy installation hides nothing of another
    interval: 1m
    input_series:
      - { series: 'consumer_connected{namespace="staging",consumer="sync"}', values: 1x20 }
      - { series: 'consumer_connected{namespace="live",consumer="sync"}', values: 0x20 }
      - { series: 'up{namespace="staging",job="catraca-sync"}', values: 1x20 }
      - { series: 'up{namespace="live",job="catraca-sync"}', values: 1x3 stale }
      - { series: 'checkins_performed_total{namespace="staging"}', values: 0+1000x20 }
      - { series: 'checkins_failed_total{namespace="live",reason="room_closed"}', values: 0+9x20 }
    alert_rule_test:
      - alertname: CatracaConsumerAway
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: live, consumer: sync }
            exp_annotations: { summary: 'No replica of sync is reading from Kafka.' }
      - alertname: CatracaGone
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: live, job: catraca-sync }
            exp_annotations: { summary: 'catraca-sync has no replica left.' }
      - alertname: CatracaRefusalsHigh
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: live }
            exp_annotations: { summary: 'More than a fifth of scans are refused.' }

  - name: a destination that fails or falls behind, and not one that comes back
    interval: 1m
    input_series:
      - { series: 'sync_destination_failing{connection="away"}', values: 1x30 }
      - { series: 'sync_destination_lag_seconds{connection="away"}', values: 0+60x30 }
      - { series: 'sync_destination_failing{connection="back"}', values: 1x5 0x25 }
      - { series: 'sync_destination_failing{connection="slow"}', values: 0x30 }
      - { series: 'sync_destination_lag_seconds{connection="slow"}', values: 0+60x30 }
    alert_rule_test:
      - { alertname: CatracaDestinationBehind, eval_time: 9m }
      - alertname: CatracaDestinationBehind
        eval_time: 28m
        exp_alerts:
          - exp_labels: { severity: warning, connection: away }
            exp_annotations: { summary: 'The destination of away is failing, or far behind.' }
          - exp_labels: { severity: warning, connection: slow }
            exp_annotations: { summary: 'The destination of slow is failing, or far behind.' }
