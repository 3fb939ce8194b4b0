apiVersion: 1
providers:
  - name: catraca
    folder: Catraca
    type: file
    options:
      path: /etc/grafana/dashboards
