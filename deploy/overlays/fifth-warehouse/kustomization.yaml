# Production, and a warehouse in Wuhan for Henan, Hubei and Hunan. First make its logins:
#   deploy/make-secrets deploy/overlays/production warehouse:central
namespace: sifang

resources:
  - ../production
  - central
  - database-and-scaling.yaml

components:
  - ../production/queue-scaling

patches:
  - target: {kind: Deployment, name: order-service}
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env
        value:
          - {name: SIFANG_WAREHOUSES_CENTRAL_LATITUDE, value: "30.59"}
          - {name: SIFANG_WAREHOUSES_CENTRAL_LONGITUDE, value: "114.31"}
          - {name: SIFANG_ZONES_DIVISIONS_41, value: central}
          - {name: SIFANG_ZONES_DIVISIONS_42, value: central}
          - {name: SIFANG_ZONES_DIVISIONS_43, value: central}
  - target: {kind: Cluster}
    patch: |
      - op: add
        path: /spec/managed/roles/-
        value: {name: warehouse-central, login: true, passwordSecret: {name: warehouse-central-role}}
  - target: {kind: Ingress}
    patch: |
      - {op: add, path: /spec/tls/0/hosts/-, value: central.example.com}
      - op: add
        path: /spec/rules/-
        value:
          host: central.example.com
          http:
            paths:
              - {path: /, pathType: Prefix, backend: {service: {name: warehouse-central, port: {name: http}}}}
