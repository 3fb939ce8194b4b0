apiVersion: apps/v1
kind: Deployment
metadata:
  name: catraca-sync
  labels:
    app.kubernetes.io/name: catraca
    app.kubernetes.io/component: sync
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: catraca
      app.kubernetes.io/component: sync
  template:
    metadata:
      labels:
        app.kubernetes.io/name: catraca
        app.kubernetes.io/component: sync
    spec:
      containers:
        - name: catraca
          args: [start, sync]
          resources:
            requests: { cpu: 250m, memory: 384Mi }
            # Reading one document may take 1 GiB, while 512 MiB of uploads wait.
            limits: { memory: 2Gi }
          volumeMounts:
            - { name: fiscal, mountPath: /srv/fiscal }
      volumes:
        - name: fiscal
          persistentVolumeClaim: { claimName: catraca-fiscal }
---
apiVersion: v1
kind: Service
metadata:
  name: catraca-sync
  labels:
    app.kubernetes.io/name: catraca
    app.kubernetes.io/component: sync
spec:
  selector:
    app.kubernetes.io/name: catraca
    app.kubernetes.io/component: sync
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: catraca-sync
spec:
  maxUnavailable: 1
  # While the database is away no pod is ready, and that must not block a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: catraca
      app.kubernetes.io/component: sync
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: catraca-sync
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: catraca-sync }
  minReplicas: 2
  maxReplicas: 3
  metrics:
    - type: Resource
      resource:
        name: cpu
        # A process has one main thread, so it is full near one core, whatever it requested.
        target: { type: AverageValue, averageValue: 600m }
---
# The SIEG archive and the importer's folders. Every replica must see the same files.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: catraca-fiscal
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: { storage: 20Gi }
