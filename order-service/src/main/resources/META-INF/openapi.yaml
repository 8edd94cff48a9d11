# What the service sends, which no resource shows. Quarkus merges this into the document.
openapi: 3.1.0
webhooks:
  orderEvent:
    post:
      operationId: receiveEvent
      summary: One event of the feed, signed by the Standard Webhooks specification
      tags: [Webhooks]
      security: []
      parameters:
        - { in: header, name: webhook-id, required: true, schema: { type: string }, description: The event's id }
        - { in: header, name: webhook-timestamp, required: true, schema: { type: integer }, description: Of this attempt }
        - { in: header, name: webhook-signature, required: true, schema: { type: string }, description: 'v1,<base64>' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/CloudEventOrderEvent' }
      responses:
        2XX: { description: Delivered }
        '410': { description: Disables the webhook }
        '429': { description: 'Pauses the webhook, for as long as Retry-After says' }
        default: { description: Tried again for three days }
