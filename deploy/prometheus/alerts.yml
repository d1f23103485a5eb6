groups:
  - name: skyspot
    rules:
      - alert: SkyspotNoGateway
        expr: absent(skyspot_redis_up)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No gateway can be scraped. Check that one runs, and Prometheus's API key.

      - alert: SkyspotRedisDown
        expr: min(skyspot_redis_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A gateway cannot reach Redis, so its callers get 503. Its log gives the cause.

      - alert: SkyspotNoWorker
        expr: max(skyspot_workers) == 0 and max(skyspot_redis_up) == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No worker is ready, so callers get 503. See the workers' logs.

      - alert: SkyspotRequestsFailing
        expr: >
          sum(rate(skyspot_requests_total{route!~"health|readiness|metrics", outcome=~"5..|INTERNAL|UNAVAILABLE|DEADLINE_EXCEEDED"}[5m]))
          / sum(rate(skyspot_requests_total{route!~"health|readiness|metrics"}[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Over 1% of requests fail. Search the logs for their request ids.

      - alert: SkyspotOverloaded
        expr: >
          sum(rate(skyspot_requests_total{outcome=~"429|RESOURCE_EXHAUSTED"}[5m]))
          / sum(rate(skyspot_requests_total{route!~"health|readiness|metrics"}[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of requests are turned away. Add workers.

      - alert: SkyspotQueueSlow
        expr: max by (queue) (skyspot_queue_age_seconds) > 10
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Frames spend over 10 s in the {{ $labels.queue }} queue. Add workers.

      - alert: SkyspotStreamsLate
        expr: >
          histogram_quantile(0.5, sum by (le) (rate(skyspot_stream_frame_age_seconds_bucket[5m]))) > 2.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Half of the video frames are answered over 2.5 s after they arrive. Add workers.

      - alert: SkyspotJobFailed
        expr: max(delta(skyspot_jobs{state="failed"}[15m])) > 0
        labels: {severity: info}
        annotations:
          summary: A training job failed. GET /v1/admin/jobs gives the reason.
