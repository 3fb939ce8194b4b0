# For Compose. Kubernetes has a ServiceMonitor instead.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: catraca
    authorization:
      credentials_file: /tmp/metrics-token
    # Docker's DNS gives the address of each replica.
    dns_sd_configs:
      - names: [checkin, sync, analytics]
        type: A
        port: 3000
        refresh_interval: 10s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: job
        replacement: catraca-$1
