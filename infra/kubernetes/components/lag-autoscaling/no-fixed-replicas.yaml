# Otherwise each apply would undo the autoscaler's work.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: catraca-analytics
spec:
  replicas: null
