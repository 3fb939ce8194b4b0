apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: catraca
spec:
  # Only the listener with TLS, since every request carries a token.
  parentRefs: [{ namespace: gateways, name: public, sectionName: https }]
  hostnames: [catraca.example.com]
