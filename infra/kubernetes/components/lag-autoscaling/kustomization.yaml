# Needs KEDA, and the monitoring component.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - scaled-object.yaml
patches:
  - path: no-fixed-replicas.yaml
