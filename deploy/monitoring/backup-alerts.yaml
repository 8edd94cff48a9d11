# For the production overlay, from the metrics of CloudNativePG and its Barman Cloud plugin.
# Each alert has an entry of its name in docs/runbook.md.
groups:
  - name: sifang-backups
    rules:
      - alert: SifangBackupFailed
        expr: >-
          max(barman_cloud_cloudnative_pg_io_last_failed_backup_timestamp{namespace="sifang"})
          > max(barman_cloud_cloudnative_pg_io_last_available_backup_timestamp{namespace="sifang"})
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The last base backup failed"
          runbook: docs/runbook.md#sifangbackupfailed

      # Also when nothing reports, since a backup that is not known of cannot be counted on.
      - alert: SifangBackupMissing
        expr: >-
          absent(time() - max(barman_cloud_cloudnative_pg_io_last_available_backup_timestamp{namespace="sifang"} > 0) < 26 * 3600)
        for: 1h
        labels: {severity: critical}
        annotations:
          summary: "No base backup of the last 26 hours is known"
          runbook: docs/runbook.md#sifangbackupmissing

      # Over all instances, as a standby keeps its figures from when it was the primary.
      - alert: SifangLogArchiveFailing
        expr: >-
          max(cnpg_pg_stat_archiver_last_failed_time{namespace="sifang"})
          > max(cnpg_pg_stat_archiver_last_archived_time{namespace="sifang"})
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "The write-ahead log does not reach the bucket"
          runbook: docs/runbook.md#sifanglogarchivefailing
