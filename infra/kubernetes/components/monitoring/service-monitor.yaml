apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: catraca
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: catraca }
  endpoints:
    - port: http
      path: /metrics
      interval: 15s
      # Some metrics have a label named `service`, which the operator's own would displace.
      honorLabels: true
      authorization:
        credentials: { name: catraca, key: CATRACA_METRICS_TOKEN }
