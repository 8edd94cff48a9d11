# The whole system on one machine, with every port on loopback.
#
#   scripts/images && deploy/make-secrets deploy/compose
#   docker compose up --wait                         # orders on 8080, the warehouses on 8081 to 8084
#   docker compose --profile monitoring up --wait    # and Prometheus on 9090, Grafana on 3000
name: sifang

x-settings: &settings
  QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/$${quarkus.datasource.username}
  RABBITMQ_HOST: rabbitmq

x-service: &service
  environment: *settings
  depends_on:
    databases: {condition: service_completed_successfully}
    rabbitmq: {condition: service_started}
  restart: unless-stopped
  stop_grace_period: 30s
  mem_limit: 448m
  read_only: true
  volumes: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  healthcheck:
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/9000 && printf 'GET /q/health/ready HTTP/1.0\r\nHost:localhost\r\n\r\n' >&3 && read -r _ status _ <&3 && [ "$$status" = 200 ]
    interval: 3s
    start_period: 5m

services:
  order-service:
    <<: *service
    image: ${SIFANG_REGISTRY:-localhost/sifang}/order-service:${SIFANG_TAG:-0.1.0}
    env_file: [deploy/compose/secrets/order-service.env, deploy/compose/secrets/api-keys.env]
    ports: ["127.0.0.1:${SIFANG_PORT:-8080}:8080"]
    mem_limit: 640m

  warehouse-east:
    <<: *service
    image: ${SIFANG_REGISTRY:-localhost/sifang}/warehouse-east:${SIFANG_TAG:-0.1.0}
    env_file: [deploy/compose/secrets/warehouse-east.env, deploy/compose/secrets/api-keys.env]
    ports: ["127.0.0.1:${SIFANG_EAST_PORT:-8081}:8080"]

  warehouse-north:
    <<: *service
    image: ${SIFANG_REGISTRY:-localhost/sifang}/warehouse-north:${SIFANG_TAG:-0.1.0}
    env_file: [deploy/compose/secrets/warehouse-north.env, deploy/compose/secrets/api-keys.env]
    ports: ["127.0.0.1:${SIFANG_NORTH_PORT:-8082}:8080"]

  warehouse-south:
    <<: *service
    image: ${SIFANG_REGISTRY:-localhost/sifang}/warehouse-south:${SIFANG_TAG:-0.1.0}
    env_file: [deploy/compose/secrets/warehouse-south.env, deploy/compose/secrets/api-keys.env]
    ports: ["127.0.0.1:${SIFANG_SOUTH_PORT:-8083}:8080"]

  warehouse-west:
    <<: *service
    image: ${SIFANG_REGISTRY:-localhost/sifang}/warehouse-west:${SIFANG_TAG:-0.1.0}
    env_file: [deploy/compose/secrets/warehouse-west.env, deploy/compose/secrets/api-keys.env]
    ports: ["127.0.0.1:${SIFANG_WEST_PORT:-8084}:8080"]

  postgres:
    image: &postgres ${SIFANG_POSTGRES_IMAGE:-postgres:17}
    entrypoint: [sh, /copy-detector]
    command: [postgres, -c, max_connections=300, -c, shared_buffers=512MB]
    env_file: [deploy/compose/secrets/postgres-admin.env]
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./deploy/compose/copy-detector:/copy-detector:ro
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, pg_isready --host=127.0.0.1 && sh /copy-detector renew]
      interval: 2s
      start_period: 5m

  # Gives each service its role and its database, and ends.
  databases:
    image: *postgres
    entrypoint:
      - sh
      - -c
      - PGPASSWORD=$$POSTGRES_PASSWORD psql -q -h postgres -U postgres -v ON_ERROR_STOP=1 -f /databases.sql
    env_file: [deploy/compose/secrets/postgres-admin.env]
    volumes: [./deploy/compose/secrets/databases.sql:/databases.sql:ro]
    depends_on:
      postgres: {condition: service_healthy}

  rabbitmq:
    image: ${SIFANG_RABBITMQ_IMAGE:-rabbitmq:4.1}
    environment:
      # The node's data is filed under its name, which would else change with the container.
      RABBITMQ_NODENAME: sifang@localhost
    volumes:
      - rabbitmq:/var/lib/rabbitmq
      - ./deploy/compose/rabbitmq.conf:/etc/rabbitmq/conf.d/20-definitions.conf:ro
      - ./deploy/compose/secrets/definitions.json:/etc/sifang/definitions.json:ro
    restart: unless-stopped

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - prometheus:/prometheus
      - ./deploy/monitoring:/etc/prometheus:ro
    restart: unless-stopped

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:12.1.1
    ports: ["127.0.0.1:3000:3000"]
    environment:
      # Anyone on this machine may look, and nobody signs in, so there is no default password.
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/sifang/dashboard.json
    volumes:
      - ./deploy/compose/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/sifang.yaml:ro
      - ./deploy/compose/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/sifang.yaml:ro
      - ./deploy/monitoring/dashboard.json:/etc/sifang/dashboard.json:ro
    restart: unless-stopped

volumes:
  postgres:
  rabbitmq:
  prometheus:
