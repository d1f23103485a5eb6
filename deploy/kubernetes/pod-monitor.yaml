# For the Prometheus Operator. The secret's `metrics-key` must be one of its `api-keys`.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {name: skyspot, namespace: skyspot}
spec:
  jobLabel: app
  podTargetLabels: [role]
  selector:
    matchLabels: {app: skyspot}
  podMetricsEndpoints:
    - port: http
      authorization:
        credentials: {name: skyspot, key: metrics-key}
