asyncapi: 3.0.0
info:
  title: Sifang messages
  version: 0.1.0
  description: |
    What the order service and the warehouses tell each other. Operations are from the order
    service's side. Each message is one persistent CloudEvents 1.0 document. It may arrive twice,
    late or out of order, and may gain fields, which a reader must pass over. Only a stock check
    and its reply are transient, and never sent again.
defaultContentType: application/cloudevents+json

servers:
  broker:
    host: localhost:5672
    protocol: amqp
    protocolVersion: 0.9.1
    description: RabbitMQ. For scripts/run, see SIFANG_AMQP_URL in .sifang/env.
    security:
      - type: userPassword

channels:
  requests:
    address: '{region}'
    description: Bound to the queue sifang.warehouse.REGION. Carries personal data.
    parameters:
      region: { $ref: '#/components/parameters/region' }
    messages:
      shipmentRequested: { $ref: '#/components/messages/shipmentRequested' }
      cancelRequested: { $ref: '#/components/messages/cancelRequested' }
      holdRequested: { $ref: '#/components/messages/holdRequested' }
      replaceRequested: { $ref: '#/components/messages/replaceRequested' }
      returnAnswered: { $ref: '#/components/messages/returnAnswered' }
      resyncRequested: { $ref: '#/components/messages/resyncRequested' }
      skuUseAnswered: { $ref: '#/components/messages/skuUseAnswered' }
    bindings:
      amqp:
        is: routingKey
        exchange: { name: sifang.orders, type: direct, durable: true, autoDelete: false }
        bindingVersion: 0.3.0
  shipmentEvents:
    address: shipment.{region}.{event}
    description: |
      Published by the warehouse. The order service publishes rejections, and the events of a region
      that another warehouse serves. It parks an event whose body names another region than its key.
    parameters:
      region: { $ref: '#/components/parameters/region' }
      event: { enum: [accepted, held, resumed, shipped, delivered, rejected, cancelled] }
    messages:
      shipmentAccepted: { $ref: '#/components/messages/shipmentAccepted' }
      shipmentHeld: { $ref: '#/components/messages/shipmentHeld' }
      shipmentResumed: { $ref: '#/components/messages/shipmentResumed' }
      shipmentShipped: { $ref: '#/components/messages/shipmentShipped' }
      shipmentDelivered: { $ref: '#/components/messages/shipmentDelivered' }
      shipmentRejected: { $ref: '#/components/messages/shipmentRejected' }
      shipmentCancelled: { $ref: '#/components/messages/shipmentCancelled' }
    bindings:
      amqp:
        is: routingKey
        exchange: { name: sifang.events, type: topic, durable: true, autoDelete: false }
        bindingVersion: 0.3.0
  stockEvents:
    address: stock.{region}.changed
    parameters:
      region: { $ref: '#/components/parameters/region' }
    messages:
      stockChanged: { $ref: '#/components/messages/stockChanged' }
    bindings:
      amqp:
        is: routingKey
        exchange: { name: sifang.events, type: topic, durable: true, autoDelete: false }
        bindingVersion: 0.3.0
  warehouseEvents:
    address: warehouse.{region}.{event}
    parameters:
      region: { $ref: '#/components/parameters/region' }
      event: { enum: [heartbeat, resynced, sku-use-requested] }
    messages:
      heartbeat: { $ref: '#/components/messages/heartbeat' }
      resynced: { $ref: '#/components/messages/resynced' }
      skuUseRequested: { $ref: '#/components/messages/skuUseRequested' }
    bindings:
      amqp:
        is: routingKey
        exchange: { name: sifang.events, type: topic, durable: true, autoDelete: false }
        bindingVersion: 0.3.0
  eventsByHeader:
    address: null
    description: The shipment and stock events again, to be matched with x-match any or all.
    messages:
      shipmentAccepted: { $ref: '#/components/messages/shipmentAccepted' }
      shipmentHeld: { $ref: '#/components/messages/shipmentHeld' }
      shipmentResumed: { $ref: '#/components/messages/shipmentResumed' }
      shipmentShipped: { $ref: '#/components/messages/shipmentShipped' }
      shipmentDelivered: { $ref: '#/components/messages/shipmentDelivered' }
      shipmentRejected: { $ref: '#/components/messages/shipmentRejected' }
      shipmentCancelled: { $ref: '#/components/messages/shipmentCancelled' }
      stockChanged: { $ref: '#/components/messages/stockChanged' }
    bindings:
      amqp:
        is: routingKey
        exchange: { name: sifang.events.by-header, type: headers, durable: true, autoDelete: false }
        bindingVersion: 0.3.0
  privateRequests:
    address: '{region}'
    description: |
      Closed to subscribers. A request goes this way, keyed by the warehouse that is to act on it,
      when the broker has not confirmed it on sifang.orders.
    parameters:
      region: { $ref: '#/components/parameters/region' }
    messages:
      shipmentRequested: { $ref: '#/components/messages/shipmentRequested' }
      cancelRequested: { $ref: '#/components/messages/cancelRequested' }
      holdRequested: { $ref: '#/components/messages/holdRequested' }
      replaceRequested: { $ref: '#/components/messages/replaceRequested' }
      returnAnswered: { $ref: '#/components/messages/returnAnswered' }
      resyncRequested: { $ref: '#/components/messages/resyncRequested' }
      skuUseAnswered: { $ref: '#/components/messages/skuUseAnswered' }
    bindings:
      amqp:
        is: routingKey
        exchange: { name: sifang.requests, type: direct, durable: true, autoDelete: false }
        bindingVersion: 0.3.0
  privateReports:
    address: '{region}'
    description: |
      Closed to subscribers, because a rejection has the packer's words here. Keyed by the sending
      warehouse. It carries returns, journeys, the events that the order service is to publish, and
      those that the broker has not confirmed on sifang.events.
    parameters:
      region: { $ref: '#/components/parameters/region' }
    messages:
      shipmentAccepted: { $ref: '#/components/messages/shipmentAccepted' }
      shipmentHeld: { $ref: '#/components/messages/shipmentHeld' }
      shipmentResumed: { $ref: '#/components/messages/shipmentResumed' }
      shipmentShipped: { $ref: '#/components/messages/shipmentShipped' }
      shipmentDelivered: { $ref: '#/components/messages/shipmentDelivered' }
      shipmentRejected: { $ref: '#/components/messages/shipmentRejected' }
      shipmentCancelled: { $ref: '#/components/messages/shipmentCancelled' }
      stockChanged: { $ref: '#/components/messages/stockChanged' }
      returnRequested: { $ref: '#/components/messages/returnRequested' }
      returnBooked: { $ref: '#/components/messages/returnBooked' }
      resynced: { $ref: '#/components/messages/resynced' }
      skuUseRequested: { $ref: '#/components/messages/skuUseRequested' }
    bindings:
      amqp:
        is: routingKey
        exchange: { name: sifang.reports, type: topic, durable: true, autoDelete: false }
        bindingVersion: 0.3.0
  stockChecks:
    address: '{region}.stock'
    description: |
      Closed to subscribers. Bound to the queue sifang.warehouse.REGION.stock, so that a question
      or a revocation does not wait behind orders.
    parameters:
      region: { $ref: '#/components/parameters/region' }
    messages:
      stockCheckRequested: { $ref: '#/components/messages/stockCheckRequested' }
      accessRevoked: { $ref: '#/components/messages/accessRevoked' }
    bindings:
      amqp:
        is: routingKey
        exchange: { name: sifang.requests, type: direct, durable: true, autoDelete: false }
        bindingVersion: 0.3.0
  stockCheckReplies:
    address: null
    description: |
      RabbitMQ's direct reply-to. The order service consumes amq.rabbitmq.reply-to on the channel
      that asks, and the warehouse publishes to the default exchange with the question's reply_to as
      the key. Every other consumer refuses what comes by the default exchange.
    messages:
      stockCheckAnswered: { $ref: '#/components/messages/stockCheckAnswered' }
    bindings:
      amqp:
        is: routingKey
        exchange: { name: '', type: default }
        bindingVersion: 0.3.0

operations:
  checkStock:
    action: send
    summary: Ask a warehouse for its count of one SKU, and wait a second for the reply
    channel: { $ref: '#/channels/stockChecks' }
    messages:
      - $ref: '#/channels/stockChecks/messages/stockCheckRequested'
    reply:
      address: { location: $message.header#/reply_to }
      channel: { $ref: '#/channels/stockCheckReplies' }
    bindings:
      amqp: { expiration: 1000, deliveryMode: 1, mandatory: true, bindingVersion: 0.3.0 }
  announceRevocations:
    action: send
    summary: Tell a warehouse of revoked keys and people, ahead of the comparison that repeats it
    channel: { $ref: '#/channels/stockChecks' }
    messages:
      - $ref: '#/channels/stockChecks/messages/accessRevoked'
  askWarehouse:
    action: send
    summary: Ask one warehouse to ship, hold, replace, cancel or repeat
    channel: { $ref: '#/channels/requests' }
    bindings:
      amqp: { deliveryMode: 2, bindingVersion: 0.3.0 }
  askWarehousePrivately:
    action: send
    summary: Reach a warehouse past a subscriber that is in trouble
    channel: { $ref: '#/channels/privateRequests' }
  hearPrivately:
    action: receive
    summary: Take what subscribers may not see, or cannot take
    channel: { $ref: '#/channels/privateReports' }
  publishForWarehouse:
    action: send
    summary: Publish a rejection without its words, or an event of a served region
    channel: { $ref: '#/channels/shipmentEvents' }
  trackShipments:
    action: receive
    summary: Follow each shipment
    channel: { $ref: '#/channels/shipmentEvents' }
  trackStock:
    action: receive
    summary: Keep a view of the stock
    channel: { $ref: '#/channels/stockEvents' }
  noticeLoss:
    action: receive
    summary: Notice and replace lost events
    channel: { $ref: '#/channels/warehouseEvents' }

components:
  parameters:
    region:
      description: A warehouse's region
      examples: [east, north, south, west]

  messages:
    shipmentRequested:
      name: io.sifang.shipment.requested
      summary: Store this shipment. A repeat is answered with the shipment's state.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.requested }
              data: { $ref: '#/components/schemas/ShipmentRequest' }
      examples:
        - payload: { $ref: messages/shipment.requested.json }
    cancelRequested:
      name: io.sifang.shipment.cancel-requested
      summary: Let this shipment go. The answer is its state, cancelled or shipped.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.cancel-requested }
              data: { $ref: '#/components/schemas/CancelRequest' }
      examples:
        - payload: { $ref: messages/shipment.cancel-requested.json }
    holdRequested:
      name: io.sifang.shipment.hold-requested
      summary: Hold this parcel, or release it. It keeps its stock. The answer is its state.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.hold-requested }
              data: { $ref: '#/components/schemas/HoldRequest' }
      examples:
        - payload: { $ref: messages/shipment.hold-requested.json }
    replaceRequested:
      name: io.sifang.shipment.replace-requested
      summary: Put another shipment in this one's place, in one transaction. The answer is the state of both.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.replace-requested }
              data: { $ref: '#/components/schemas/ReplaceRequest' }
      examples:
        - payload: { $ref: messages/shipment.replace-requested.json }
    resyncRequested:
      name: io.sifang.warehouse.resync
      summary: Report again what these lost events said.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.warehouse.resync }
              data: { $ref: '#/components/schemas/ResyncRequest' }
      examples:
        - payload: { $ref: messages/warehouse.resync.json }
    shipmentAccepted:
      name: io.sifang.shipment.accepted
      summary: The warehouse has stored the shipment, and reserved its goods.
      headers: { $ref: '#/components/schemas/Headers' }
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.accepted }
              data: { $ref: '#/components/schemas/ShipmentState' }
      examples:
        - payload: { $ref: messages/shipment.accepted.json }
    shipmentHeld:
      name: io.sifang.shipment.held
      summary: The parcel stays accepted, and cannot be shipped.
      headers: { $ref: '#/components/schemas/Headers' }
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.held }
              data: { $ref: '#/components/schemas/ShipmentState' }
      examples:
        - payload: { $ref: messages/shipment.held.json }
    shipmentResumed:
      name: io.sifang.shipment.resumed
      summary: Its hold is released.
      headers: { $ref: '#/components/schemas/Headers' }
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.resumed }
              data: { $ref: '#/components/schemas/ShipmentState' }
      examples:
        - payload: { $ref: messages/shipment.resumed.json }
    shipmentShipped:
      name: io.sifang.shipment.shipped
      summary: The parcel has left. Comes again, with a higher version, if its tracking is corrected.
      headers: { $ref: '#/components/schemas/Headers' }
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.shipped }
              data: { $ref: '#/components/schemas/ShipmentState' }
      examples:
        - payload: { $ref: messages/shipment.shipped.json }
    shipmentDelivered:
      name: io.sifang.shipment.delivered
      summary: The recipient has the parcel. Comes again, with a higher version, if its tracking is corrected.
      headers: { $ref: '#/components/schemas/Headers' }
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.delivered }
              data: { $ref: '#/components/schemas/ShipmentState' }
      examples:
        - payload: { $ref: messages/shipment.delivered.json }
    shipmentRejected:
      name: io.sifang.shipment.rejected
      summary: The warehouse hands the shipment back.
      headers: { $ref: '#/components/schemas/Headers' }
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.rejected }
              data: { $ref: '#/components/schemas/ShipmentState' }
      examples:
        - payload: { $ref: messages/shipment.rejected.json }
    shipmentCancelled:
      name: io.sifang.shipment.cancelled
      summary: The warehouse has let the shipment go.
      headers: { $ref: '#/components/schemas/Headers' }
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.shipment.cancelled }
              data: { $ref: '#/components/schemas/ShipmentState' }
      examples:
        - payload: { $ref: messages/shipment.cancelled.json }
    stockChanged:
      name: io.sifang.stock.changed
      summary: The counts of some SKUs. The event number is their version.
      headers: { $ref: '#/components/schemas/Headers' }
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.stock.changed }
              data: { $ref: '#/components/schemas/StockChange' }
      examples:
        - payload: { $ref: messages/stock.changed.json }
    returnRequested:
      name: io.sifang.return.requested
      summary: May this warehouse book the return? Repeated until it is answered.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.return.requested }
              data: { $ref: '#/components/schemas/ReturnRequest' }
      examples:
        - payload: { $ref: messages/return.requested.json }
    returnAnswered:
      name: io.sifang.return.answered
      summary: Whether the return may be booked.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.return.answered }
              data: { $ref: '#/components/schemas/ReturnAnswer' }
      examples:
        - payload: { $ref: messages/return.answered.json }
    returnBooked:
      name: io.sifang.return.booked
      summary: The return is booked, and its sellable units are counted.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.return.booked }
              data: { $ref: '#/components/schemas/ReturnBooking' }
      examples:
        - payload: { $ref: messages/return.booked.json }
    stockCheckRequested:
      name: io.sifang.stock.check-requested
      summary: What do you have of this SKU just now? It expires after a second.
      correlationId:
        description: The AMQP property correlation_id, which is the requestId
        location: $message.header#/correlation_id
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.stock.check-requested }
              data: { $ref: '#/components/schemas/StockCheckRequest' }
      examples:
        - payload: { $ref: messages/stock.check-requested.json }
    accessRevoked:
      name: io.sifang.access.revoked
      summary: The ids of all keys and grants that are revoked. An older warehouse passes over it.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.access.revoked }
              data:
                type: object
                required: [warehouse, revoked]
                properties:
                  warehouse: { $ref: '#/components/schemas/Region' }
                  revoked: { type: array, items: { type: string, format: uuid } }
      examples:
        - payload: { $ref: messages/access.revoked.json }
    stockCheckAnswered:
      name: io.sifang.stock.check-answered
      summary: The count. A reply that comes after a second is dropped.
      correlationId:
        description: The AMQP property correlation_id, which is the requestId
        location: $message.header#/correlation_id
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.stock.check-answered }
              data: { $ref: '#/components/schemas/StockCheckAnswer' }
      examples:
        - payload: { $ref: messages/stock.check-answered.json }
    skuUseRequested:
      name: io.sifang.warehouse.sku-use-requested
      summary: Before it removes a SKU, the warehouse asks whether any order needs it.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.warehouse.sku-use-requested }
              data: { $ref: '#/components/schemas/SkuUseRequest' }
      examples:
        - payload: { $ref: messages/warehouse.sku-use-requested.json }
    skuUseAnswered:
      name: io.sifang.warehouse.sku-use-answered
      summary: Whether any order needs the SKU.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.warehouse.sku-use-answered }
              data: { $ref: '#/components/schemas/SkuUseAnswer' }
      examples:
        - payload: { $ref: messages/warehouse.sku-use-answered.json }
    heartbeat:
      name: io.sifang.warehouse.heartbeat
      summary: The warehouse is alive, and has sent its events up to this number.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.warehouse.heartbeat }
              data: { $ref: '#/components/schemas/Heartbeat' }
      examples:
        - payload: { $ref: messages/warehouse.heartbeat.json }
    resynced:
      name: io.sifang.warehouse.resynced
      summary: The lost events have been reported again under new numbers.
      payload:
        allOf:
          - $ref: '#/components/schemas/CloudEvent'
          - properties:
              type: { const: io.sifang.warehouse.resynced }
              data: { $ref: '#/components/schemas/ResyncAnswer' }
      examples:
        - payload: { $ref: messages/warehouse.resynced.json }

  schemas:
    CloudEvent:
      type: object
      required: [specversion, id, source, type, subject, time, data]
      properties:
        specversion: { const: '1.0' }
        id: { type: string, description: The same for each repeat of one fact }
        source: { type: string }
        type: { type: string }
        subject: { type: string, description: The shipment's id or the warehouse }
        time: { type: string, format: date-time }
        datacontenttype: { const: application/json }
        data: { type: object }
    Headers:
      type: object
      properties:
        region: { $ref: '#/components/schemas/Region' }
        event: { type: string, description: The last word of the routing key }
        shop: { type: string, description: On shipment events only }
    Region:
      type: string
      pattern: ^[a-z][a-z0-9]{0,31}$
    EventNumber:
      description: Counts one warehouse's events, so that a gap shows a loss
      type: integer
      minimum: 1
    ShipmentRequest:
      type: object
      required: [shipmentId, orderId, shop, reference, region, warehouse, recipient, address, items]
      properties:
        shipmentId: { type: string, format: uuid }
        orderId: { type: string, format: uuid }
        shop: { type: string }
        reference: { type: string }
        region: { $ref: '#/components/schemas/Region' }
        warehouse: { $ref: '#/components/schemas/Region' }
        recipient:
          type: object
          required: [name, phone]
          properties:
            name: { type: string }
            phone: { type: string }
            token:
              description: >-
                A marketplace's token (OAID) for a hidden recipient. The parcel must leave by a
                waybill, so it is sent only to a warehouse whose heartbeat has printsWaybills
              type: string
              maxLength: 128
        address:
          type: object
          description: As the customer typed it
          properties:
            text: { type: string }
            country: { type: string }
            province: { type: string }
            city: { type: string }
            district: { type: string }
            street: { type: string }
            postalCode: { type: string }
        items:
          type: array
          minItems: 1
          items:
            type: object
            required: [sku, quantity]
            properties:
              sku: { type: string }
              quantity: { type: integer, minimum: 1 }
              title: { type: string, description: Never in an event }
              externalId: { type: string, description: The marketplace's number for the line }
        details:
          description: Left out for a plain order, as is each member that is not set
          type: object
          properties:
            buyerNote: { type: string }
            sellerNote: { type: string }
            shipBy: { type: string, format: date-time }
            priority: { enum: [URGENT] }
            parcel: { type: integer, minimum: 1, description: Which of the order's parcels this is }
            parcels: { type: integer, minimum: 2 }
            barcodes:
              description: The catalogue's, by SKU
              type: object
              additionalProperties: { type: array, items: { type: string } }
            carrierPlan:
              description: How routing means the parcel to travel. The first three come together
              type: object
              properties:
                plannedCarrier: { type: string }
                freightFen: { type: integer, minimum: 0 }
                days: { type: integer, minimum: 0 }
                grams: { type: integer, minimum: 0 }
                carriers:
                  description: The only ones that may take it, the best first. Left out if any may
                  type: array
                  items: { type: string }
                allowsOthers:
                  description: No rule binds it, so carriers has only those with a price
                  const: true
        tracked:
          description: The SKUs among the items that some warehouse counts
          type: array
          items: { type: string }
        order:
          description: What a restored order service needs to rebuild the order
          type: object
          required: [version]
          properties:
            version: { type: integer }
            lines:
              description: All lines of the order. Left out if they are the shipment's items
              $ref: '#/components/schemas/ShipmentRequest/properties/items'
            firstRequestDigest:
              description: Of the first recipient and address. Left out if they are the shipment's
              type: string
    CancelRequest:
      type: object
      required: [shipment]
      properties:
        shipment: { $ref: '#/components/schemas/ShipmentRequest' }
        cause: { $ref: '#/components/schemas/RecallCause' }
    HoldRequest:
      type: object
      required: [shipment, hold]
      properties:
        shipment: { $ref: '#/components/schemas/ShipmentRequest' }
        hold: { $ref: '#/components/schemas/ParcelHold' }
    ParcelHold:
      description: A hold or a release. The highest number counts
      type: object
      required: [number, held]
      properties:
        number: { type: integer, minimum: 1 }
        held: { type: boolean }
        cause: { type: string, description: The code of the order's hold reason }
    ReplaceRequest:
      type: object
      required: [shipment, replacement]
      properties:
        shipment: { $ref: '#/components/schemas/ShipmentRequest' }
        replacement: { $ref: '#/components/schemas/ShipmentRequest' }
        hold: { $ref: '#/components/schemas/ParcelHold' }
    Replacement:
      description: The verdict on a replacement. One that was made is on both shipments, a refusal only on the new one
      type: object
      required: [oldId, newId, made]
      properties:
        oldId: { type: string, format: uuid }
        newId: { type: string, format: uuid }
        made: { type: boolean }
    ParcelReturn:
      type: object
      required: [id, shipmentId, warehouse, reference, items, by, at]
      properties:
        id: { type: string, format: uuid }
        shipmentId: { type: string, format: uuid }
        warehouse: { $ref: '#/components/schemas/Region' }
        reference: { type: string }
        items:
          type: array
          minItems: 1
          items:
            type: object
            required: [sku, quantity, sellable]
            properties:
              sku: { type: string }
              quantity: { type: integer, minimum: 1 }
              sellable: { type: boolean }
        by: { type: string }
        at: { type: string, format: date-time }
    ReturnRequest:
      type: object
      required: [parcelReturn, sentHere]
      properties:
        parcelReturn: { $ref: '#/components/schemas/ParcelReturn' }
        sentHere: { type: boolean, description: The warehouse knows that the parcel has left }
    ReturnAnswer:
      type: object
      required: [warehouse, returnId, verdict, remaining, tracked]
      properties:
        warehouse: { $ref: '#/components/schemas/Region' }
        returnId: { type: string, format: uuid }
        verdict: { enum: [GRANTED, ALREADY_COUNTED, REFERENCE_USED, TOO_MANY, NOT_SHIPPED] }
        remaining:
          description: What could still come back before this return
          type: array
          items: { $ref: '#/components/schemas/ShipmentRequest/properties/items/items' }
        tracked: { type: array, items: { type: string }, description: The parcel's SKUs that another warehouse counts }
    ReturnBooking:
      type: object
      required: [parcelReturn, eventNumber]
      properties:
        parcelReturn: { $ref: '#/components/schemas/ParcelReturn' }
        eventNumber: { $ref: '#/components/schemas/EventNumber' }
    RecallCause:
      description: The change that a restored order service has to finish
      type: object
      required: [kind]
      properties:
        kind: { type: string, examples: [CANCEL, MOVE, CORRECTION, REROUTE, REPLACE] }
        region: { $ref: '#/components/schemas/Region' }
        address: { $ref: '#/components/schemas/ShipmentRequest/properties/address' }
    ShipmentState:
      description: The whole state at one version, so only the highest version matters
      type: object
      required: [shipmentId, orderId, shop, region, warehouse, status, version, eventNumber]
      properties:
        shipmentId: { type: string, format: uuid }
        orderId: { type: string, format: uuid }
        shop: { type: string }
        region: { $ref: '#/components/schemas/Region' }
        warehouse: { $ref: '#/components/schemas/Region' }
        status: { enum: [ACCEPTED, SHIPPED, DELIVERED, REJECTED, CANCELLED] }
        version: { type: integer, minimum: 1 }
        eventNumber: { $ref: '#/components/schemas/EventNumber' }
        by: { type: [string, 'null'], description: The role and name of the key that made this version }
        tracking:
          type: [object, 'null']
          required: [carrier, trackingNumber]
          properties:
            carrier: { type: string }
            trackingNumber: { type: string }
        rejection:
          type: [object, 'null']
          required: [reason, lacking]
          properties:
            code: { enum: [OUT_OF_STOCK, REJECTED_BY_STAFF], description: Absent on sifang.reports and in the events of release 0.1.0 }
            reason: { type: string, description: 'A fixed sentence. Only on sifang.reports is it what a packer typed' }
            lacking: { type: array, items: { type: string }, description: The SKUs that were out of stock. One that the warehouse does not count has no entry in stock }
        stock: { $ref: '#/components/schemas/StockLevels' }
        hold: { $ref: '#/components/schemas/ParcelHold' }
        replacement: { $ref: '#/components/schemas/Replacement' }
        items:
          description: Once it has left. Not from a warehouse of release 0.1.0
          $ref: '#/components/schemas/ShipmentRequest/properties/items'
        journey: { $ref: '#/components/schemas/Journey' }
    Journey:
      description: |
        What the carrier has reported. Only on sifang.reports and sifang.requests, since its words may name
        people. An event with a journey repeats the shipment's version, and its id ends in the revision.
      type: object
      required: [revision, stage, checkpoints]
      properties:
        revision: { type: integer, minimum: 1, description: Only the highest matters }
        stage: { enum: [AWAITING_PICKUP, COLLECTED, IN_TRANSIT, OUT_FOR_DELIVERY, SIGNED_FOR] }
        incident: { enum: [NOT_COLLECTED, STALLED, DELIVERY_REFUSED, COMING_BACK, CARRIER_PROBLEM, UNKNOWN_STATUS, WRONG_NUMBER, NOT_TRACKED] }
        collectedAt: { type: string, format: date-time }
        signedAt: { type: string, format: date-time }
        checkpoints:
          description: Oldest first
          type: array
          items:
            type: object
            required: [at]
            properties:
              at: { type: string, format: date-time }
              text: { type: string, description: Absent once the order is erased }
    StockLevels:
      type: array
      items:
        type: object
        required: [sku, onHand, reserved]
        properties:
          sku: { type: string }
          onHand: { type: integer, minimum: 0 }
          reserved: { type: integer, minimum: 0 }
    StockChange:
      type: object
      required: [warehouse, stock, eventNumber]
      properties:
        warehouse: { $ref: '#/components/schemas/Region' }
        stock: { $ref: '#/components/schemas/StockLevels' }
        eventNumber: { $ref: '#/components/schemas/EventNumber' }
        removed: { type: array, items: { type: string }, description: The SKUs that the warehouse no longer counts }
    StockCheckRequest:
      type: object
      required: [warehouse, requestId, sku]
      properties:
        warehouse: { $ref: '#/components/schemas/Region' }
        requestId: { type: string, format: uuid }
        sku: { type: string }
    StockCheckAnswer:
      allOf:
        - $ref: '#/components/schemas/StockCheckRequest'
        - properties:
            stock:
              description: Null if the warehouse does not count the SKU
              oneOf:
                - $ref: '#/components/schemas/StockLevels/items'
                - type: 'null'
    SkuUseRequest:
      type: object
      required: [warehouse, requestId, sku]
      properties:
        warehouse: { $ref: '#/components/schemas/Region' }
        requestId: { type: string, format: uuid }
        sku: { type: string }
    SkuUseAnswer:
      type: object
      required: [warehouse, requestId, sku, inUse, trackedElsewhere]
      properties:
        warehouse: { $ref: '#/components/schemas/Region' }
        requestId: { type: string, format: uuid }
        sku: { type: string }
        inUse: { type: boolean, description: 'A held order has it, or a shipment of it is on its way here' }
        trackedElsewhere: { type: boolean, description: Another warehouse counts it }
    Heartbeat:
      type: object
      required: [warehouse, latestEventNumber, at]
      properties:
        warehouse: { $ref: '#/components/schemas/Region' }
        latestEventNumber: { type: integer, minimum: 0 }
        at: { type: string, format: date-time }
        mark: { $ref: '#/components/schemas/Mark' }
        wantsComparison:
          description: Its desk waits. latestEventNumber is then one more than it has sent
          type: boolean
        printsWaybills:
          description: It has an account for waybills. Absent if it has none
          type: boolean
    EventRanges:
      type: array
      items:
        type: object
        required: [first, last]
        properties:
          first: { $ref: '#/components/schemas/EventNumber' }
          last: { $ref: '#/components/schemas/EventNumber' }
    ResyncRequest:
      type: object
      required: [warehouse, askedAt, missing]
      properties:
        warehouse: { $ref: '#/components/schemas/Region' }
        askedAt: { type: string, format: date-time, description: Names the question. The answer repeats it exactly }
        missing: { $ref: '#/components/schemas/EventRanges' }
        canCompare: { type: boolean }
        comparison: { $ref: '#/components/schemas/ComparisonQuestion' }
    ResyncAnswer:
      type: object
      required: [warehouse, askedAt, replaced, eventNumber]
      properties:
        warehouse: { $ref: '#/components/schemas/Region' }
        askedAt: { type: string, format: date-time }
        replaced: { $ref: '#/components/schemas/EventRanges' }
        eventNumber: { $ref: '#/components/schemas/EventNumber' }
        comparison: { $ref: '#/components/schemas/ComparisonAnswer' }
    Mark:
      description: A point in the history of a database
      type: object
      required: [epoch, position]
      properties:
        epoch: { type: string, format: uuid }
        position: { type: integer, minimum: 0 }
    ShipmentRecord:
      type: object
      required: [request, status, version, eventNumber]
      properties:
        request: { $ref: '#/components/schemas/ShipmentRequest' }
        status: { enum: [PENDING, ACCEPTED, SHIPPED, DELIVERED, REJECTED, CANCELLED] }
        version: { type: integer, minimum: 0 }
        eventNumber: { type: integer, minimum: 0 }
        by: { type: string }
        tracking: { $ref: '#/components/schemas/ShipmentState/properties/tracking' }
        rejection: { $ref: '#/components/schemas/ShipmentState/properties/rejection' }
        recall: { $ref: '#/components/schemas/RecallCause' }
        hold: { $ref: '#/components/schemas/ParcelHold' }
        replacement: { $ref: '#/components/schemas/Replacement' }
        journey: { $ref: '#/components/schemas/Journey' }
    Activation:
      description: The latest time that a warehouse began to take orders, by which a restored order database learns of it
      type: object
      required: [warehouse, number]
      properties:
        warehouse: { type: string }
        number: { type: integer, minimum: 1 }
    ComparisonQuestion:
      description: Only on sifang.requests, since it may hold personal data
      type: object
      required: [from, seen, highestEventNumber, restored]
      properties:
        from: { $ref: '#/components/schemas/Mark' }
        toEpoch: { type: string, format: uuid }
        seen: { type: array, items: { $ref: '#/components/schemas/Mark' } }
        highestEventNumber: { type: integer, minimum: 0 }
        restored: { type: boolean, description: The order database went back too }
        recordsAfter: { type: integer, description: Asks for the shipments with a later event }
        access:
          description: Who may use the warehouse
          type: object
          required: [digest, loggedExports]
          properties:
            digest: { type: string }
            loggedExports: { type: array, items: { type: string, format: uuid } }
            list:
              description: Only if the warehouse has reported another digest. It holds hashes of keys and passwords
              type: [object, 'null']
              required: [keys, people, revoked, barred]
              properties:
                keys: { type: array, items: { type: object, required: [id, keyHash, role, name] } }
                people: { type: array, items: { type: object, required: [grant, login, role] } }
                revoked: { type: array, items: { type: string, format: uuid } }
                barred: { type: array, items: { type: string, format: uuid } }
        activations: { type: array, items: { $ref: '#/components/schemas/Activation' }, description: Of every warehouse }
        profile:
          description: The warehouse's name, and the sender on its parcels
          type: object
          properties:
            name: { type: [string, 'null'] }
            address: { type: [string, 'null'] }
            phone: { type: [string, 'null'] }
        erasure:
          type: object
          required: [orders, reportAfter]
          properties:
            orders:
              description: To be erased. Each is named until the warehouse has reported it
              type: array
              items:
                type: object
                required: [id, area]
                properties:
                  id: { type: string, format: uuid }
                  area: { $ref: '#/components/schemas/ShipmentRequest/properties/address' }
            reportAfter: { type: integer, description: Asks for the erasures after this position }
            returnedParcels:
              description: Those of these orders that came back to this warehouse, whose references are to be erased
              type: [array, 'null']
              items: { type: string, format: uuid }
        corrections:
          description: For a restored warehouse, the shipments whose earlier reports arrived too late for their page
          type: array
          items: { $ref: '#/components/schemas/ShipmentRecord' }
        page:
          description: For a warehouse that is being mended
          type: object
          required: [cursor, shipments, counts]
          properties:
            cursor: { type: string }
            next: { type: [string, 'null'] }
            shipments: { type: array, items: { $ref: '#/components/schemas/ShipmentRecord' } }
            erasedReturns:
              description: The parcels of erased orders that came back to this warehouse
              type: [array, 'null']
              items: { type: string, format: uuid }
            counts:
              type: array
              items:
                type: object
                required: [sku, eventNumber]
                properties:
                  sku: { type: string }
                  onHand: { type: [integer, 'null'], description: Null if the SKU was removed }
                  eventNumber: { $ref: '#/components/schemas/EventNumber' }
    ComparisonAnswer:
      description: Only on sifang.reports, since it may hold personal data
      type: object
      required: [to, epoch, seen, agreed, records]
      properties:
        to: { $ref: '#/components/schemas/Mark' }
        epoch: { type: string, format: uuid }
        seen: { type: array, items: { $ref: '#/components/schemas/Mark' } }
        agreed: { type: boolean }
        wantsPage: { type: string }
        restore:
          type: object
          required: [id, noticedAt]
          properties:
            id: { type: string, format: uuid }
            lostSince: { type: [string, 'null'], format: date-time }
            noticedAt: { type: string, format: date-time }
        records: { type: array, items: { $ref: '#/components/schemas/ShipmentRecord' } }
        moreRecordsAfter: { type: integer }
        activations: { type: array, items: { $ref: '#/components/schemas/Activation' }, description: Those that the question lacked }
        access:
          type: object
          required: [digest, revoked, passwords, keysUsed, exports]
          properties:
            digest: { type: string, description: Of the list that the warehouse has }
            revoked: { type: array, items: { type: string, format: uuid }, description: Revocations that the order service may have lost }
            passwords: { type: array, items: { type: object, required: [grant, passwordHash] }, description: Changed by its packers }
            exports: { type: array, items: { type: object, required: [id, by] }, description: For the audit log }
            keysUsed: { type: object, additionalProperties: { type: string, format: date-time } }
        erasure:
          description: The next orders that the warehouse has erased
          type: object
          required: [orderIds, position]
          properties:
            orderIds: { type: array, items: { type: string, format: uuid } }
            position: { type: integer }
