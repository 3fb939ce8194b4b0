# Copy this folder beside itself, and put in your own names.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: catraca
resources:
  - namespace.yaml
  - ../../base
components:
  - ../../components/monitoring
  - ../../components/lag-autoscaling
images:
  - name: catraca
    newName: registry.example.com/catraca
    newTag: 0.2.0
configMapGenerator:
  - name: catraca-settings
    behavior: merge
    literals:
      - CATRACA_TIME_ZONE=America/Sao_Paulo
      - KAFKA_BROKERS=kafka.example.com:9093
      - KAFKA_SASL_MECHANISM=scram-sha-512
      - CATRACA_TOPIC_PARTITIONS=6
      - CATRACA_TOPIC_REPLICATION=3
      # For single sign-on, with CATRACA_OIDC_CLIENT_SECRET in the Secret:
      # - CATRACA_PUBLIC_URL=https://catraca.example.com
      # - CATRACA_OIDC_ISSUER=https://id.example.com/realms/campus
      # - CATRACA_OIDC_CLIENT_ID=catraca
patches:
  - path: host.yaml
    target: { kind: Ingress, name: catraca }
