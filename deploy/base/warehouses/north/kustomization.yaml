resources: [../../warehouse]
transformers: [../../own-logins]
nameSuffix: -north

labels:
  - includeSelectors: true
    pairs: {app.kubernetes.io/name: warehouse-north, sifang.io/region: north}

images:
  - {name: service, newName: localhost/sifang/warehouse-north, newTag: 0.1.0}
