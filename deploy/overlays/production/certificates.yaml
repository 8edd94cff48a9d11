# A private authority for the broker. CloudNativePG keeps its own, in the secret postgres-ca.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: self-signed
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: authority
spec:
  isCA: true
  commonName: Sifang broker authority
  secretName: broker-authority
  duration: 87600h
  # With the same key, services that hold the old certificate still trust a renewed one.
  privateKey: {algorithm: ECDSA, rotationPolicy: Never}
  issuerRef: {name: self-signed}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: authority
spec:
  ca: {secretName: broker-authority}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: rabbitmq
spec:
  secretName: rabbitmq-tls
  issuerRef: {name: authority}
  dnsNames:
    - rabbitmq
    - rabbitmq.sifang.svc
    - "*.rabbitmq-nodes.sifang.svc"
