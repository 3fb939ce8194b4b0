# What is not listed here is refused. The services never call each other.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: catraca
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: catraca }
  policyTypes: [Ingress, Egress]
  ingress:
    # Give this label to the namespaces of the ingress controller and of Prometheus.
    - from:
        - namespaceSelector:
            matchLabels: { catraca-access: allowed }
      ports:
        - { protocol: TCP, port: 3000 }
  egress:
    # DNS, at any address, since some clusters answer it on each node.
    - ports:
        - { protocol: UDP, port: 53 }
        - { protocol: TCP, port: 53 }
    # MySQL, Redis, Sentinel and Kafka at their usual ports. Narrow it to your servers in an overlay.
    - ports:
        - { protocol: TCP, port: 3306 }
        - { protocol: TCP, port: 6379, endPort: 6380 }
        - { protocol: TCP, port: 26379 }
        - { protocol: TCP, port: 9092, endPort: 9096 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: catraca-providers
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: catraca
      app.kubernetes.io/component: sync
  policyTypes: [Egress]
  egress:
    # Providers and webhooks, over HTTPS. Link-local and unique local ranges hold clouds' metadata.
    - to:
        - ipBlock: { cidr: 0.0.0.0/0, except: [169.254.0.0/16] }
        - ipBlock: { cidr: '2000::/3' }
      ports:
        - { protocol: TCP, port: 443 }
        # Destinations in PostgreSQL.
        - { protocol: TCP, port: 5432 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: catraca-single-sign-on
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: catraca
      app.kubernetes.io/component: checkin
  policyTypes: [Egress]
  egress:
    # The sign-in provider, over HTTPS. Without single sign-on, an overlay can delete this policy.
    - to:
        - ipBlock: { cidr: 0.0.0.0/0, except: [169.254.0.0/16] }
        - ipBlock: { cidr: '2000::/3' }
      ports:
        - { protocol: TCP, port: 443 }
