resources: [../../warehouse]
transformers: [../../own-logins]
nameSuffix: -south

labels:
  - includeSelectors: true
    pairs: {app.kubernetes.io/name: warehouse-south, sifang.io/region: south}

images:
  - {name: service, newName: localhost/sifang/warehouse-south, newTag: 0.1.0}
