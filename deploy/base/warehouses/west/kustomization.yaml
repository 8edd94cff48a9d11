resources: [../../warehouse]
transformers: [../../own-logins]
nameSuffix: -west

labels:
  - includeSelectors: true
    pairs: {app.kubernetes.io/name: warehouse-west, sifang.io/region: west}

images:
  - {name: service, newName: localhost/sifang/warehouse-west, newTag: 0.1.0}
