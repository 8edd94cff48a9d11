apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: order-service}
spec: {cluster: {name: postgres}, name: order-service, owner: order-service}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: warehouse-east}
spec: {cluster: {name: postgres}, name: warehouse-east, owner: warehouse-east}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: warehouse-north}
spec: {cluster: {name: postgres}, name: warehouse-north, owner: warehouse-north}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: warehouse-south}
spec: {cluster: {name: postgres}, name: warehouse-south, owner: warehouse-south}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: warehouse-west}
spec: {cluster: {name: postgres}, name: warehouse-west, owner: warehouse-west}
