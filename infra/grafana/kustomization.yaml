# For Grafana's sidecar. Kustomize reads only files below its folder, so this one lies here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
generatorOptions:
  disableNameSuffixHash: true
  labels:
    grafana_dashboard: '1'
configMapGenerator:
  - name: catraca-dashboards
    files:
      - dashboards/checkin.json
      - dashboards/events.json
      - dashboards/sync.json
