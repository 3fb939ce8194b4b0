apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: catraca-analytics
spec:
  scaleTargetRef: { name: catraca-analytics }
  minReplicaCount: 2
  # Replicas beyond CATRACA_TOPIC_PARTITIONS would get no partition.
  maxReplicaCount: 4
  triggers:
    # Through Prometheus, so that KEDA needs no Kafka credentials. Each replica reports the whole
    # group's lag, hence the max. The threshold is in events per replica.
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        query: sum(max by (topic) (consumer_lag{namespace="catraca", consumer="analytics"}))
        threshold: '5000'
