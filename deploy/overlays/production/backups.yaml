# The write-ahead log goes to the bucket as it is written, and a base backup every night.
apiVersion: barmancloud.cnpg.io/v1
kind: ObjectStore
metadata:
  name: backups
spec:
  retentionPolicy: 30d
  configuration:
    destinationPath: s3://backups.example.com/sifang
    s3Credentials: {inheritFromIAMRole: true}
    wal: {compression: gzip}
    data: {compression: gzip}
---
apiVersion: postgresql.cnpg.io/v1
kind: ScheduledBackup
metadata:
  name: nightly
spec:
  cluster: {name: postgres}
  schedule: 0 0 19 * * * # with seconds, in UTC: 03:00 in China
  immediate: true
  method: plugin
  pluginConfiguration: {name: barman-cloud.cloudnative-pg.io}
