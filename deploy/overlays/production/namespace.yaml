apiVersion: v1
kind: Namespace
metadata:
  name: sifang
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/warn: restricted
