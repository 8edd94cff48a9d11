apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: postgres
spec:
  instances: 3
  imageName: ghcr.io/cloudnative-pg/postgresql:17-minimal-trixie
  primaryUpdateMethod: switchover
  storage: {size: 50Gi}
  resources:
    requests: {cpu: "1", memory: 4Gi}
    limits: {memory: 4Gi}
  affinity:
    podAntiAffinityType: required
  postgresql:
    # A 201 means that the order is on the disks of two instances. Without the quorum check, a
    # failover could promote the third, which lacks it.
    synchronous: {method: any, number: 1, failoverQuorum: true}
    parameters:
      # 12 for each pod, at the most pods that KEDA and a rolling update make together: 276 with
      # four warehouses, and 60 more for each further one, up to 16.
      max_connections: "1000"
      shared_buffers: 1GB
    # Each role reaches the database of its own name, and only over TLS.
    pg_hba:
      - hostssl sameuser all all scram-sha-256
      - host all all all reject
  plugins:
    - name: barman-cloud.cloudnative-pg.io
      isWALArchiver: true
      parameters: {barmanObjectName: backups}
  bootstrap:
    initdb:
      database: order-service
      owner: order-service
      secret: {name: order-service-role}
  managed:
    roles:
      - {name: order-service, login: true, passwordSecret: {name: order-service-role}}
      - {name: warehouse-east, login: true, passwordSecret: {name: warehouse-east-role}}
      - {name: warehouse-north, login: true, passwordSecret: {name: warehouse-north-role}}
      - {name: warehouse-south, login: true, passwordSecret: {name: warehouse-south-role}}
      - {name: warehouse-west, login: true, passwordSecret: {name: warehouse-west-role}}
