resources:
  - transformer.yaml
