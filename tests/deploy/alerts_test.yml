# For `promtool test rules`: a healthy quarter of an hour, and one in which all goes wrong.
rule_files: [../../deploy/prometheus/alerts.yml]
tests:
  - name: a healthy service is quiet
    interval: 1m
    input_series:
      - {series: skyspot_redis_up, values: 1x20}
      - {series: skyspot_workers, values: 2 0 2x18}
      - {series: 'skyspot_requests_total{route="detect", outcome="200"}', values: 0+1000x20}
      - {series: 'skyspot_requests_total{route="detect", outcome="422"}', values: 0+500x20}
      - {series: 'skyspot_requests_total{route="readiness", outcome="503"}', values: 0+500x20}
      - {series: 'skyspot_jobs{state="failed"}', values: 3x20}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 15m, exp_samples: []}

  - name: each fault raises its alert
    interval: 1m
    input_series:
      - {series: 'skyspot_redis_up{instance="a"}', values: 1x20 stale}
      - {series: 'skyspot_redis_up{instance="b"}', values: 0x20 stale}
      - {series: skyspot_workers, values: 0x20}
      - {series: 'skyspot_requests_total{route="detect", outcome="429"}', values: 0+100x20}
      - {series: 'skyspot_requests_total{route="Detect", outcome="INTERNAL"}', values: 0+100x20}
      - {series: 'skyspot_queue_age_seconds{queue="bulk"}', values: 30x20}
      - {series: 'skyspot_stream_frame_age_seconds_bucket{le="2.5"}', values: 0x20}
      - {series: 'skyspot_stream_frame_age_seconds_bucket{le="5"}', values: 0+100x20}
      - {series: 'skyspot_stream_frame_age_seconds_bucket{le="+Inf"}', values: 0+100x20}
      - {series: 'skyspot_jobs{state="failed"}', values: 0x10 1x10}
    promql_expr_test:
      - expr: count(ALERTS{alertstate="firing", alertname!="SkyspotNoGateway"})
        eval_time: 15m
        exp_samples: [{labels: "{}", value: 7}]
      - expr: count(ALERTS{alertstate="firing", alertname="SkyspotNoGateway"})
        eval_time: 30m
        exp_samples: [{labels: "{}", value: 1}]
