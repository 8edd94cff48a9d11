# What all services share. Each adds its name, its label app.kubernetes.io/name and its image.
resources:
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml

labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/part-of: sifang
