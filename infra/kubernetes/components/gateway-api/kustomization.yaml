# An HTTPRoute in place of the Ingress. An overlay names its Gateway: see overlays/example-gateway.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - http-route.yaml
patches:
  - path: no-ingress.yaml
