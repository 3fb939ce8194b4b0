# For any controller. docs/deploying.md says what it must let through.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: catraca
spec:
  rules:
    - http:
        paths:
          - path: /api/v1/connections
            pathType: Prefix
            backend: { service: { name: catraca-sync, port: { name: http } } }
          - path: /api/v1/connectors
            pathType: Prefix
            backend: { service: { name: catraca-sync, port: { name: http } } }
          - path: /api/v1/jobs
            pathType: Prefix
            backend: { service: { name: catraca-sync, port: { name: http } } }
          - path: /api/v1/projects
            pathType: Prefix
            backend: { service: { name: catraca-sync, port: { name: http } } }
          - path: /api/v1/quotas
            pathType: Prefix
            backend: { service: { name: catraca-sync, port: { name: http } } }
          - path: /api/v1/events/sync
            pathType: Prefix
            backend: { service: { name: catraca-sync, port: { name: http } } }
          - path: /api/v1/analytics
            pathType: Prefix
            backend: { service: { name: catraca-analytics, port: { name: http } } }
          - path: /api/v1/events/analytics
            pathType: Prefix
            backend: { service: { name: catraca-analytics, port: { name: http } } }
          - path: /
            pathType: Prefix
            backend: { service: { name: catraca-checkin, port: { name: http } } }
