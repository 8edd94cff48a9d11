apiVersion: v1
kind: Service
metadata:
  name: service
spec:
  ports:
    - {name: http, port: 80, targetPort: http}
