# One PostgreSQL and one RabbitMQ, without TLS or backups.
namespace: sifang

resources:
  - namespace.yaml
  - secrets # made by: deploy/make-secrets deploy/overlays/dev
  - ../../base
  - postgres.yaml
  - rabbitmq.yaml

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres:5432/${quarkus.datasource.username}
      - RABBITMQ_HOST=rabbitmq
      - RABBITMQ_PORT=5672
  - name: rabbitmq
    literals:
      # The watermark must be four times the quorum queues' log, and leave the container room.
      - |
        definitions.conf=load_definitions = /etc/sifang/definitions.json
        raft.wal_max_size_bytes = 67108864
        vm_memory_high_watermark.absolute = 600MiB
