resources: [../../warehouse]
transformers: [../../own-logins]
nameSuffix: -east

labels:
  - includeSelectors: true
    pairs: {app.kubernetes.io/name: warehouse-east, sifang.io/region: east}

images:
  - {name: service, newName: localhost/sifang/warehouse-east, newTag: 0.1.0}
