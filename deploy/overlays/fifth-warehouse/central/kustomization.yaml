# Any warehouse's image serves any region.
resources: [../../../base/warehouse]
transformers: [../../../base/own-logins]
nameSuffix: -central

labels:
  - includeSelectors: true
    pairs: {app.kubernetes.io/name: warehouse-central, sifang.io/region: central}

images:
  - {name: service, newName: registry.example.com/sifang/warehouse-east, newTag: 0.1.0}
