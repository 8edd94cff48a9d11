# Any warehouse. Each adds its name, its image and the label sifang.io/region.
resources: [../service]

patches:
  - target: {name: service}
    options: {allowNameChange: true}
    patch: |
      - {op: replace, path: /metadata/name, value: warehouse}
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - name: SIFANG_WAREHOUSE_REGION
            valueFrom:
              fieldRef:
                fieldPath: metadata.labels['sifang.io/region']
      - op: add
        path: /spec/template/spec/containers/0/resources
        value:
          requests: {cpu: 200m, memory: 320Mi}
          limits: {cpu: "1", memory: 448Mi}
