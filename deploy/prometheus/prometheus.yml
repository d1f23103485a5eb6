# For docker-compose.yml, whose DNS gives every replica of a service.
global:
  scrape_interval: 10s
  evaluation_interval: 10s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: skyspot
    authorization:
      credentials_file: /run/secrets/api_key
    dns_sd_configs:
      - {names: [gateway], type: A, port: 8000}
      - {names: [worker, ingest, trainer], type: A, port: 9100}
    relabel_configs:
      - {source_labels: [__meta_dns_name], target_label: role}
