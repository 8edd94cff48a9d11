extends: [recommended-strict]
rules:
  info-license: off
  no-invalid-schema-examples: error
  no-invalid-parameter-examples: error
  operation-operationId: error
  operation-tag-defined: error
  tag-description: off
