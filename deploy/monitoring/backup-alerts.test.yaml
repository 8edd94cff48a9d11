# promtool test rules backup-alerts.test.yaml
rule_files: [backup-alerts.yaml]

tests:
  # A backup fails after ten minutes, and the next one succeeds.
  - interval: 1m
    input_series:
      - {series: 'barman_cloud_cloudnative_pg_io_last_available_backup_timestamp{namespace="sifang"}', values: 1x19 1200x10}
      - {series: 'barman_cloud_cloudnative_pg_io_last_failed_backup_timestamp{namespace="sifang"}', values: 0x9 600x20}
      - {series: 'barman_cloud_cloudnative_pg_io_last_failed_backup_timestamp{namespace="other"}', values: 9000x30}
    alert_rule_test:
      - {alertname: SifangBackupFailed, eval_time: 14m}
      - alertname: SifangBackupFailed
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: "warning"}
            exp_annotations:
              summary: "The last base backup failed"
              runbook: docs/runbook.md#sifangbackupfailed
      - {alertname: SifangBackupFailed, eval_time: 21m}

  # Backups stop without failing.
  - interval: 4m
    input_series:
      - {series: 'barman_cloud_cloudnative_pg_io_last_available_backup_timestamp{namespace="sifang"}', values: 1x420}
    alert_rule_test:
      - {alertname: SifangBackupMissing, eval_time: 26h55m}
      - alertname: SifangBackupMissing
        eval_time: 27h5m
        exp_alerts:
          - exp_labels: {severity: "critical"}
            exp_annotations:
              summary: "No base backup of the last 26 hours is known"
              runbook: docs/runbook.md#sifangbackupmissing

  # Nothing reports.
  - interval: 1m
    input_series: []
    alert_rule_test:
      - alertname: SifangBackupMissing
        eval_time: 65m
        exp_alerts:
          - exp_labels: {severity: "critical"}
            exp_annotations:
              summary: "No base backup of the last 26 hours is known"
              runbook: docs/runbook.md#sifangbackupmissing

  # The primary's archiving fails after ten minutes. The standby's failed once, long ago.
  - interval: 1m
    input_series:
      - {series: 'cnpg_pg_stat_archiver_last_archived_time{namespace="sifang",pod="postgres-1"}', values: 100x30}
      - {series: 'cnpg_pg_stat_archiver_last_failed_time{namespace="sifang",pod="postgres-1"}', values: -1x9 600+60x20}
      - {series: 'cnpg_pg_stat_archiver_last_archived_time{namespace="sifang",pod="postgres-2"}', values: 10x30}
      - {series: 'cnpg_pg_stat_archiver_last_failed_time{namespace="sifang",pod="postgres-2"}', values: 20x30}
    alert_rule_test:
      - {alertname: SifangLogArchiveFailing, eval_time: 19m}
      - alertname: SifangLogArchiveFailing
        eval_time: 21m
        exp_alerts:
          - exp_labels: {severity: "critical"}
            exp_annotations:
              summary: "The write-ahead log does not reach the bucket"
              runbook: docs/runbook.md#sifanglogarchivefailing
