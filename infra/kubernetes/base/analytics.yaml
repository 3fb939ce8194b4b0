apiVersion: apps/v1
kind: Deployment
metadata:
  name: catraca-analytics
  labels:
    app.kubernetes.io/name: catraca
    app.kubernetes.io/component: analytics
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: catraca
      app.kubernetes.io/component: analytics
  template:
    metadata:
      labels:
        app.kubernetes.io/name: catraca
        app.kubernetes.io/component: analytics
    spec:
      containers:
        - name: catraca
          args: [start, analytics]
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: catraca-analytics
  labels:
    app.kubernetes.io/name: catraca
    app.kubernetes.io/component: analytics
spec:
  selector:
    app.kubernetes.io/name: catraca
    app.kubernetes.io/component: analytics
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: catraca-analytics
spec:
  maxUnavailable: 1
  # While the database is away no pod is ready, and that must not block a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: catraca
      app.kubernetes.io/component: analytics
