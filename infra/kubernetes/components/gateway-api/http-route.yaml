apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: catraca
spec:
  # 0s turns off the gateway's own timeout, which would cut imports, exports and live streams.
  rules:
    - matches:
        - path: { type: PathPrefix, value: /api/v1/connections }
        - path: { type: PathPrefix, value: /api/v1/connectors }
        - path: { type: PathPrefix, value: /api/v1/jobs }
        - path: { type: PathPrefix, value: /api/v1/projects }
        - path: { type: PathPrefix, value: /api/v1/quotas }
        - path: { type: PathPrefix, value: /api/v1/events/sync }
      backendRefs: [{ name: catraca-sync, port: 80 }]
      timeouts: { request: 0s }
    - matches:
        - path: { type: PathPrefix, value: /api/v1/analytics }
        - path: { type: PathPrefix, value: /api/v1/events/analytics }
      backendRefs: [{ name: catraca-analytics, port: 80 }]
      timeouts: { request: 0s }
    - matches:
        - path: { type: PathPrefix, value: / }
      backendRefs: [{ name: catraca-checkin, port: 80 }]
      timeouts: { request: 0s }
