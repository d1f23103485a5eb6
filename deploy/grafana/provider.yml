apiVersion: 1
providers:
  - name: skyspot
    type: file
    options: {path: /etc/grafana/dashboards}
