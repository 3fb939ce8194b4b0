apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: catraca
  # For ingress-nginx. Give another controller the same limits, and let it stream replies.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 65m
    nginx.ingress.kubernetes.io/proxy-read-timeout: '600'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    # A URL may hold a matrícula.
    nginx.ingress.kubernetes.io/enable-access-log: 'false'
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
