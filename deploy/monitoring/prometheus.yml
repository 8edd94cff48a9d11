# For compose.yaml.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: sifang
    metrics_path: /q/metrics
    static_configs:
      - targets:
          - order-service:9000
          - warehouse-east:9000
          - warehouse-north:9000
          - warehouse-south:9000
          - warehouse-west:9000
