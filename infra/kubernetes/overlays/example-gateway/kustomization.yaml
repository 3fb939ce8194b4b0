# The example, behind a Gateway. Copy this folder beside itself, and put in your own names.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: catraca
resources:
  - ../example
components:
  - ../../components/gateway-api
patches:
  - path: gateway.yaml
