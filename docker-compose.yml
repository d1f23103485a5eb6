# export SKYSPOT_API_KEY=$(openssl rand -hex 24) REDIS_PASSWORD=$(openssl rand -hex 24)
# docker compose up --build
# The profiles `gpu` and `monitoring` are described in docs/deployment.md.
name: skyspot

x-settings: &settings
  SKYSPOT_REDIS_URL: redis://:${REDIS_PASSWORD:?set it to a random hex string}@redis:6379
  SKYSPOT_API_KEYS: ${SKYSPOT_API_KEY:?set it to a random string},${SKYSPOT_API_KEYS:-}
  SKYSPOT_ADMIN_TOKEN: ${SKYSPOT_ADMIN_TOKEN:-}
  SKYSPOT_ALLOWED_SOURCES: ${SKYSPOT_ALLOWED_SOURCES:-}

x-role: &role
  build: {context: ., target: cpu}
  environment:
    <<: *settings
    SKYSPOT_METRICS_PORT: "9100"
  volumes: [data:/data]
  depends_on:
    redis: {condition: service_healthy}
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

x-gpu: &gpu
  profiles: [gpu]
  build: {context: ., target: cuda}
  deploy:
    resources:
      reservations:
        devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]

services:
  redis:
    image: redis:7.2-alpine
    # It holds only frames in flight, so nothing is saved, and nothing may be evicted.
    command:
      [redis-server, --save, "", --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
    restart: unless-stopped

  gateway:
    <<: *role
    command: [gateway]
    environment: *settings
    ports:
      - ${PUBLISH_ON:-127.0.0.1}:8000:8000
      - ${PUBLISH_ON:-127.0.0.1}:50051:50051
    # So that it stops first, and its last requests are still answered.
    depends_on:
      redis: {condition: service_healthy}
      worker: {condition: service_started}
      worker-gpu: {condition: service_started, required: false}

  worker:
    <<: *role
    command: [worker]

  ingest:
    <<: *role
    command: [ingest]

  trainer:
    <<: *role
    command: [trainer]
    shm_size: 2gb
    cpu_shares: 2 # the least, as a job's idle priority holds only within its container

  worker-gpu:
    <<: [*gpu, *role]
    command: [worker, --device, cuda]
    networks: {default: {aliases: [worker]}}

  trainer-gpu:
    <<: [*gpu, *role]
    command: [trainer, --train-device, cuda]
    shm_size: 8gb
    cpu_shares: 2
    networks: {default: {aliases: [trainer]}}

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    secrets: [api_key]
    restart: unless-stopped

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/secrets/api_key
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
    volumes:
      - ./deploy/grafana/datasource.yml:/etc/grafana/provisioning/datasources/skyspot.yml:ro
      - ./deploy/grafana/provider.yml:/etc/grafana/provisioning/dashboards/skyspot.yml:ro
      - ./deploy/grafana/dashboard.json:/etc/grafana/dashboards/skyspot.json:ro
    secrets: [api_key]
    ports: ["127.0.0.1:3000:3000"]
    restart: unless-stopped

secrets:
  api_key: {environment: SKYSPOT_API_KEY}

volumes:
  data:
  prometheus:
