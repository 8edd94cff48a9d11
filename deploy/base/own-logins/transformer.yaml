# A service logs in with the secret that has its name.
apiVersion: builtin
kind: ReplacementTransformer
metadata:
  name: own-logins
replacements:
  - source: {kind: Deployment, fieldPath: metadata.name}
    targets:
      - select: {kind: Deployment}
        fieldPaths: [spec.template.spec.containers.0.envFrom.0.secretRef.name]
