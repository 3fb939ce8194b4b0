apiVersion: v1
kind: Namespace
metadata:
  name: catraca
  labels:
    pod-security.kubernetes.io/enforce: restricted
