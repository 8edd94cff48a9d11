# The five services. An overlay adds the servers, their addresses and the secrets.
resources:
  - order-service
  - warehouses/east
  - warehouses/north
  - warehouses/south
  - warehouses/west
  - network-policies.yaml

configMapGenerator:
  - name: settings
    literals:
      - QUARKUS_HTTP_PORT=8080
      - QUARKUS_MANAGEMENT_PORT=9000
