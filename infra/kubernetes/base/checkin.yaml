apiVersion: apps/v1
kind: Deployment
metadata:
  name: catraca-checkin
  labels:
    app.kubernetes.io/name: catraca
    app.kubernetes.io/component: checkin
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: catraca
      app.kubernetes.io/component: checkin
  template:
    metadata:
      labels:
        app.kubernetes.io/name: catraca
        app.kubernetes.io/component: checkin
    spec:
      containers:
        - name: catraca
          args: [start, checkin]
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: catraca-checkin
  labels:
    app.kubernetes.io/name: catraca
    app.kubernetes.io/component: checkin
spec:
  selector:
    app.kubernetes.io/name: catraca
    app.kubernetes.io/component: checkin
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: catraca-checkin
spec:
  maxUnavailable: 1
  # While the database is away no pod is ready, and that must not block a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: catraca
      app.kubernetes.io/component: checkin
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: catraca-checkin
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: catraca-checkin }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        # A process has one main thread, so it is full near one core, whatever it requested.
        target: { type: AverageValue, averageValue: 600m }
