# Needs a Secret named catraca: see docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - checkin.yaml
  - sync.yaml
  - analytics.yaml
  - ingress.yaml
  - network-policies.yaml
patches:
  - path: every-deployment.yaml
    target: { kind: Deployment }
# An overlay merges its settings into this, and must give CATRACA_TIME_ZONE.
configMapGenerator:
  - name: catraca-settings
