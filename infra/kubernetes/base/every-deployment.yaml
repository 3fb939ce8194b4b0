# What the three Deployments share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-deployment
spec:
  strategy:
    type: RollingUpdate
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The pause before SIGTERM, then 25 s to finish what is under way.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        # Otherwise each start would walk the whole archive.
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: catraca }
          matchLabelKeys: [pod-template-hash]
      # No probe cuts a long migration short here. A lock lets one pod migrate while the others wait.
      initContainers:
        - name: migrate
          image: catraca
          args: [migrate]
          # Named, so that no pod starts without it: a container's own zone is UTC.
          env:
            - name: CATRACA_TIME_ZONE
              valueFrom: { configMapKeyRef: { name: catraca-settings, key: CATRACA_TIME_ZONE } }
          envFrom:
            - configMapRef: { name: catraca-settings }
            - secretRef: { name: catraca }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: ca, mountPath: /etc/catraca/ca, readOnly: true }
      containers:
        - name: catraca
          image: catraca
          envFrom:
            - configMapRef: { name: catraca-settings }
            - secretRef: { name: catraca }
          ports:
            - { name: http, containerPort: 3000 }
          startupProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 2
            failureThreshold: 60
          # Asks only the database, so a pod stays ready while Redis or Kafka is away.
          readinessProbe:
            httpGet: { path: /health/ready, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # The ingress goes on sending requests until it hears that the pod is leaving.
            preStop:
              exec: { command: [sleep, '5'] }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: ca, mountPath: /etc/catraca/ca, readOnly: true }
      volumes:
        # Private certificate authorities, for the *_CA_FILE settings.
        - name: ca
          configMap: { name: catraca-ca, optional: true }
