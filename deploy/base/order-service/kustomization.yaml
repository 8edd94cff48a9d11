resources: [../service]
transformers: [../own-logins]
namePrefix: order-

labels:
  - includeSelectors: true
    pairs: {app.kubernetes.io/name: order-service}

images:
  - {name: service, newName: localhost/sifang/order-service, newTag: 0.1.0}

patches:
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/resources
        value:
          requests: {cpu: 500m, memory: 480Mi}
          limits: {cpu: "2", memory: 640Mi}
