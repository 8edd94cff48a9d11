---
openapi: 3.1.0
webhooks:
  orderEvent:
    post:
      operationId: receiveEvent
      summary: "One event of the feed, signed by the Standard Webhooks specification"
      tags:
      - Webhooks
      security: []
      parameters:
      - in: header
        name: webhook-id
        required: true
        schema:
          type: string
        description: The event's id
      - in: header
        name: webhook-timestamp
        required: true
        schema:
          type: integer
        description: Of this attempt
      - in: header
        name: webhook-signature
        required: true
        schema:
          type: string
        description: "v1,<base64>"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CloudEventOrderEvent"
      responses:
        "2XX":
          description: Delivered
        "410":
          description: Disables the webhook
        "429":
          description: "Pauses the webhook, for as long as Retry-After says"
        default:
          description: Tried again for three days
components:
  schemas:
    Address:
      type: object
      properties:
        text:
          type:
          - string
          - "null"
        country:
          type:
          - string
          - "null"
        province:
          type:
          - string
          - "null"
        city:
          type:
          - string
          - "null"
        district:
          type:
          - string
          - "null"
        street:
          type:
          - string
          - "null"
        postalCode:
          type:
          - string
          - "null"
    AddressRequest:
      description: "One text, or fields, or both. Each form has up to 500 characters."
      type: object
      properties:
        text:
          type:
          - string
          - "null"
          examples:
          - 浙江省杭州市西湖区文三路90号
        country:
          type:
          - string
          - "null"
        province:
          type:
          - string
          - "null"
        city:
          type:
          - string
          - "null"
        district:
          type:
          - string
          - "null"
        street:
          type:
          - string
          - "null"
        postalCode:
          type:
          - string
          - "null"
      examples:
      - text: 浙江省杭州市西湖区文三路90号
    Amendment:
      type: object
      properties:
        recipient:
          anyOf:
          - $ref: "#/components/schemas/Recipient"
          - type: "null"
        address:
          anyOf:
          - $ref: "#/components/schemas/Address"
          - type: "null"
        items:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Item"
        details:
          anyOf:
          - $ref: "#/components/schemas/OrderDetails"
          - type: "null"
    AuditEntry:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        at:
          $ref: "#/components/schemas/Instant"
        kind:
          $ref: "#/components/schemas/AuditKind"
        by:
          type: string
        what:
          type: string
      required:
      - id
      - at
      - kind
      - by
      - what
    AuditKind:
      type: string
      enum:
      - EXPORT
      - ERASURE
      - ACCESS
    AuthProvider:
      type: object
      deprecated: true
    Buffer:
      type: object
      properties:
        bytes:
          type: string
          format: binary
        byteBuf:
          type: object
          deprecated: true
          $ref: "#/components/schemas/ByteBuf"
    BulkAction:
      type: string
      enum:
      - HOLD
      - RELEASE
      - SEND_WHAT_IS_THERE
      - CANCEL
      - MOVE
      - CLEAR_FLAG
    BulkEntry:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        outcome:
          $ref: "#/components/schemas/BulkOutcome"
        detail:
          type:
          - string
          - "null"
          description: Why it is refused
        reference:
          type:
          - string
          - "null"
        status:
          anyOf:
          - $ref: "#/components/schemas/OrderStatus"
          - type: "null"
        version:
          type:
          - integer
          - "null"
          format: int32
      required:
      - id
      - outcome
    BulkOutcome:
      type: string
      enum:
      - DONE
      - UNDER_WAY
      - UNCHANGED
      - REFUSED
    BulkRequest:
      type: object
      required:
      - action
      - orders
      properties:
        action:
          $ref: "#/components/schemas/BulkAction"
        orders:
          type: array
          items:
            $ref: "#/components/schemas/SelectedOrder"
          minItems: 1
          maxItems: 200
        reason:
          type:
          - string
          - "null"
          description: "Needed for a hold, and optional for a cancel or a move"
        region:
          description: Where a move goes
          anyOf:
          - $ref: "#/components/schemas/Region"
          - type: "null"
      examples:
      - action: HOLD
        reason: Typhoon
        orders:
        - id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a10
          version: 3
    BulkResult:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/BulkEntry"
      required:
      - items
    ByteBuf:
      type: object
      properties:
        direct:
          type: boolean
        readOnly:
          type: boolean
        readable:
          type: boolean
        writable:
          type: boolean
        contiguous:
          type: boolean
        accessible:
          type: boolean
    CancelRequest:
      type: object
      properties:
        reason:
          type:
          - string
          - "null"
          examples:
          - Ordered twice
        items:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/UnitsRequest"
          description: Cancels these units alone
          minItems: 1
          maxItems: 500
        force:
          type: boolean
        goodsHaveNotLeft:
          type: boolean
      examples:
      - reason: Ordered one too many
        items:
        - sku: TEA-01
          quantity: 1
    CardChange:
      type: object
      properties:
        card:
          $ref: "#/components/schemas/RateCard"
        before:
          type: integer
          format: int32
        after:
          type: integer
          format: int32
      required:
      - card
      - before
      - after
    CarrierRule:
      type: object
      properties:
        shop:
          type:
          - string
          - "null"
        sku:
          type:
          - string
          - "null"
          description: "The parcel holds this SKU, or a part of this bundle"
        urgent:
          type:
          - boolean
          - "null"
          description: True if it is only for urgent orders
        carriers:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 20
      required:
      - carriers
    Change:
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/Kind"
        by:
          type: string
        recalled:
          type: array
          items:
            type: string
            format: uuid
            pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
        region:
          anyOf:
          - $ref: "#/components/schemas/Region"
          - type: "null"
        address:
          anyOf:
          - $ref: "#/components/schemas/Address"
          - type: "null"
      required:
      - kind
      - by
      - recalled
    Checkpoint:
      type: object
      properties:
        at:
          $ref: "#/components/schemas/Instant"
        text:
          type:
          - string
          - "null"
      required:
      - at
    CloudEventOrderEvent:
      type: object
      properties:
        specversion:
          type: string
        id:
          type: string
        source:
          type: string
        type:
          type: string
        subject:
          type: string
        time:
          $ref: "#/components/schemas/Instant"
        datacontenttype:
          type: string
        data:
          $ref: "#/components/schemas/EventData"
      required:
      - specversion
      - id
      - source
      - type
      - subject
      - time
      - datacontenttype
      - data
      examples:
      - specversion: "1.0"
        id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a10_2
        source: /sifang/order-service
        type: io.sifang.order.routed
        subject: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a10
        time: 2026-05-01T02:30:00Z
        datacontenttype: application/json
        data:
          orderId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a10
          shop: tea
          reference: TB-1001
          version: 2
          status: ROUTED
          shipmentId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
          region: east
          carrier: null
          trackingNumber: null
    CustomerData:
      type: object
      properties:
        orders:
          type: array
          items:
            $ref: "#/components/schemas/StoredOrder"
        otherOrderIds:
          type: array
          items:
            type: string
            format: uuid
            pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
          description: "These had the phone, or are linked to one that has it, but\
            \ go to another. They may be somebody else's"
        parkedMessageIds:
          type: array
          items:
            type: string
            format: uuid
            pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
          description: "Those with the number in them. GET /parked has their bodies,\
            \ which may be about other people too"
        next:
          type:
          - string
          - "null"
      required:
      - orders
      - otherOrderIds
      - parkedMessageIds
    CustomerDataRequest:
      type: object
      required:
      - phone
      properties:
        phone:
          type: string
          examples:
          - "13800000000"
        cursor:
          type:
          - string
          - "null"
          description: The next of an earlier answer
    CustomerDataVariant:
      type: object
      properties:
        recipient:
          anyOf:
          - $ref: "#/components/schemas/Recipient"
          - type: "null"
        address:
          anyOf:
          - $ref: "#/components/schemas/Address"
          - type: "null"
        buyerNote:
          type:
          - string
          - "null"
        sellerNote:
          type:
          - string
          - "null"
    Delivery:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        status:
          $ref: "#/components/schemas/DeliveryStatus"
        attempts:
          type: integer
          format: int32
        lastAttemptAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        httpStatus:
          type:
          - integer
          - "null"
          format: int32
          description: The receiver's last answer
        fault:
          type:
          - string
          - "null"
          description: Why the last attempt got no answer
        nextAttemptAt:
          description: Not before this time. Null unless it is pending and the webhook
            is on
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        event:
          $ref: "#/components/schemas/CloudEventOrderEvent"
      required:
      - id
      - status
      - attempts
      - event
      examples:
      - id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a13
        status: DELIVERED
        attempts: 1
        lastAttemptAt: 2026-05-01T02:30:00Z
        httpStatus: 204
        fault: null
        nextAttemptAt: null
        event:
          specversion: "1.0"
          id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a10_2
          source: /sifang/order-service
          type: io.sifang.order.routed
          subject: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a10
          time: 2026-05-01T02:30:00Z
          datacontenttype: application/json
          data:
            orderId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a10
            shop: tea
            reference: TB-1001
            version: 2
            status: ROUTED
            shipmentId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
            region: east
            carrier: null
            trackingNumber: null
    DeliveryStatus:
      type: string
      enum:
      - PENDING
      - DELIVERED
      - FAILED
    Drained:
      type: object
      properties:
        recalled:
          type: integer
          format: int64
        skipped:
          type: integer
          format: int64
      required:
      - recalled
      - skipped
    Erasure:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        state:
          $ref: "#/components/schemas/ErasureState"
        requestedAt:
          $ref: "#/components/schemas/Instant"
        requestedBy:
          type: string
        orders:
          type: integer
          format: int32
          description: How many orders it covers
        openOrders:
          type: array
          items:
            type: string
            format: uuid
            pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
          description: "The first 100 that are open, and are erased once they close"
        waitingFor:
          type: array
          items:
            $ref: "#/components/schemas/Region"
          description: The warehouses that have yet to confirm
        retiredWarehouses:
          type: array
          items:
            $ref: "#/components/schemas/Region"
          description: "These have yet to erase, and do so only while their services\
            \ run"
        detail:
          type: string
          description: The same in a sentence
          readOnly: true
      required:
      - id
      - state
      - requestedAt
      - requestedBy
      - orders
      - openOrders
      - waitingFor
      - retiredWarehouses
      - detail
      examples:
      - id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a77
        state: ERASING
        requestedAt: 2026-05-01T01:30:00Z
        requestedBy: operator:anna
        orders: 2
        openOrders: []
        waitingFor:
        - east
        retiredWarehouses: []
        detail: "It waits for these warehouses to confirm: east"
    ErasureRequest:
      type: object
      properties:
        phone:
          type:
          - string
          - "null"
          description: Every order that has or had this phone
          examples:
          - "13900000000"
        orderId:
          description: "This order, with those that reship it or that it reships"
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
      examples:
      - phone: "13900000000"
    ErasureState:
      type: string
      enum:
      - WAITING
      - ERASING
      - DONE
    Event:
      type: string
      enum:
      - PLACED
      - ROUTED
      - HELD
      - RELEASED
      - ACCEPTED
      - SHIPPED
      - DELIVERED
      - TRACKING_CORRECTED
      - REJECTED
      - CANCEL_ASKED
      - MOVE_ASKED
      - CORRECTION_ASKED
      - REROUTE_ASKED
      - LET_GO
      - FORCED
      - CORRECTED
      - CANCELLED
      - REFUSED
      - SETTLED
      - FLAGGED
      - FLAG_CLEARED
      - ERASED
      - HOLD_ASKED
      - RESUMED
      - AMENDMENT_ASKED
      - REPLACED
      - AMENDED
      - PART_CANCEL_ASKED
      - PARTLY_CANCELLED
      - RESHIPPED
      - RETURNED
      - COLLECTED
      - IN_TRANSIT
      - OUT_FOR_DELIVERY
      - NOT_COLLECTED
      - STALLED
      - DELIVERY_REFUSED
      - COMING_BACK
      - CARRIER_PROBLEM
      - UNKNOWN_STATUS
      - WRONG_NUMBER
      - NOT_TRACKED
      - INCIDENT_ENDED
    EventData:
      oneOf:
      - $ref: "#/components/schemas/OrderEvent"
      - $ref: "#/components/schemas/StockEvent"
      type: object
    FileForm:
      type: object
      properties:
        file:
          type: array
          items:
            type: string
            format: binary
          description: "Up to 20 files, under any field name. Messages name them."
      required:
      - file
    Forecast:
      type: object
      properties:
        current:
          $ref: "#/components/schemas/SimulationFigures"
        proposed:
          $ref: "#/components/schemas/SimulationFigures"
        byProvince:
          type: array
          items:
            $ref: "#/components/schemas/SimulationProvince"
          description: The most orders first
        byWarehouse:
          type: array
          items:
            $ref: "#/components/schemas/SimulationWarehouse"
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: "By the warehouse of an order's first parcel, the most first"
        nextWarehouses:
          type: array
          items:
            $ref: "#/components/schemas/NextWarehouse"
          description: Where one more warehouse than proposed saves the most distance
        stock:
          $ref: "#/components/schemas/StockAssumption"
        assumptions:
          type: array
          items:
            type: string
        ordersRead:
          type: integer
          format: int32
          description: "The orders that were read: those compared, and those left\
            \ out"
        truncated:
          type: boolean
          description: The period has older orders than those read
        leftOut:
          type: array
          items:
            $ref: "#/components/schemas/SimulationLeftOut"
        unweighed:
          type: integer
          format: int32
          description: Compared orders that lack a weight
        unweighedSkus:
          type: array
          items:
            type: string
          description: The first few SKUs without a weight
        zones:
          type: array
          items:
            $ref: "#/components/schemas/Zone"
          description: "The proposed zones, fitted to added and removed warehouses"
      required:
      - current
      - proposed
      - byProvince
      - byWarehouse
      - moves
      - nextWarehouses
      - stock
      - assumptions
      - ordersRead
      - truncated
      - leftOut
      - unweighed
      - unweighedSkus
      - zones
    Hold:
      type: object
      properties:
        reason:
          $ref: "#/components/schemas/Reason"
        detail:
          type: string
        candidates:
          type: array
          items:
            $ref: "#/components/schemas/Place"
        skus:
          type: array
          items:
            type: string
        code:
          type: string
          description: "Names the sentence, for programs"
          readOnly: true
      required:
      - reason
      - detail
      - candidates
      - skus
      - code
      examples:
      - reason: UNKNOWN_ADDRESS
        detail: "The address names no known province, city or county"
        code: noKnownPlace
        candidates: []
        skus: []
    HoldRequest:
      type: object
      required:
      - reason
      properties:
        reason:
          type: string
          maxLength: 500
          examples:
          - The buyer will call back
      examples:
      - reason: The buyer will call back
    ImportColumn:
      type: object
      properties:
        letter:
          type: string
        name:
          type: string
        readAs:
          $ref: "#/components/schemas/ImportField"
      required:
      - letter
      - name
      - readAs
    ImportFailure:
      type: object
      properties:
        file:
          type:
          - string
          - "null"
        sheet:
          type:
          - string
          - "null"
        row:
          type: integer
          format: int32
        column:
          type:
          - string
          - "null"
        reference:
          type: string
        detail:
          type: string
        code:
          type: string
          description: "Names the sentence, for programs"
          readOnly: true
      required:
      - row
      - reference
      - detail
      - code
    ImportField:
      type: string
      enum:
      - REFERENCE
      - LINE_NUMBER
      - TOKEN
      - NAME
      - PHONE
      - ADDRESS
      - COUNTRY
      - PROVINCE
      - CITY
      - DISTRICT
      - TOWN
      - STREET
      - BUILDING
      - POSTAL_CODE
      - SKU
      - PRODUCT
      - LISTING
      - VARIANT
      - QUANTITY
      - TOTAL_QUANTITY
      - TITLE
      - BUYER_NOTE
      - SELLER_NOTE
      - SHIP_BY
      - EARLIEST_SHIPPING
      - DELIVER_BY
      - PRIORITY
      - ORDER_STATUS
      - CANCELLED_AT
      - STATUS
      - LINE_STATUS
      - OTHER_STATUS
      - REFUND
      - METHOD
      - IGNORED
    ImportMapping:
      type: object
      required:
      - layouts
      - words
      properties:
        layouts:
          type: array
          items:
            $ref: "#/components/schemas/MappedLayout"
          maxItems: 50
        words:
          type: array
          items:
            $ref: "#/components/schemas/MappedWord"
          maxItems: 500
    ImportResult:
      type: object
      properties:
        shop:
          type: string
          description: The shop whose orders these are
        dryRun:
          type: boolean
        created:
          type: integer
          format: int32
          description: "New orders, the held ones included"
          examples:
          - 120
        existing:
          type: integer
          format: int32
          description: Orders that were there already
          examples:
          - 3
        held:
          type: integer
          format: int32
          description: New orders that are on hold
          examples:
          - 2
        skipped:
          type: integer
          format: int32
          description: "Unpaid, closed, shipped already, or needing no shipping"
          examples:
          - 7
        cancelled:
          type: integer
          format: int32
          description: Earlier orders that the file has closed
          examples:
          - 1
        changed:
          type: integer
          format: int32
          description: "Of the existing orders, those that the file amends, cancels\
            \ in part, or releases"
          examples:
          - 1
        failed:
          type: array
          items:
            $ref: "#/components/schemas/ImportFailure"
          description: Each bad row. No part of its order was placed.
        notices:
          type: array
          items:
            $ref: "#/components/schemas/ImportFailure"
          description: Earlier orders that the file speaks against. Each is held or
            flagged.
        cancelledOrders:
          type: array
          items:
            $ref: "#/components/schemas/ImportFailure"
        changedOrders:
          type: array
          items:
            $ref: "#/components/schemas/ImportFailure"
        skippedOrders:
          type: array
          items:
            $ref: "#/components/schemas/ImportFailure"
        tables:
          type: array
          items:
            $ref: "#/components/schemas/ImportTable"
          description: Which column was read as what
        unknownWords:
          type: array
          items:
            $ref: "#/components/schemas/ImportWord"
          description: "Up to 50 status words that stopped an order, and that a mapping\
            \ can explain"
      required:
      - shop
      - dryRun
      - created
      - existing
      - held
      - skipped
      - cancelled
      - changed
      - failed
      - notices
      - cancelledOrders
      - changedOrders
      - skippedOrders
      - tables
      - unknownWords
      examples:
      - shop: tea
        dryRun: false
        created: 120
        existing: 3
        held: 2
        skipped: 1
        cancelled: 0
        failed:
        - file: orders.xlsx
          sheet: 五月
          row: 18
          column: C (联系手机)
          reference: TB-1017
          detail: The phone is masked with *; export the orders with it shown in full
          code: phoneIsMasked
        notices: []
        cancelledOrders: []
        changed: 0
        changedOrders: []
        skippedOrders:
        - file: orders.xlsx
          sheet: 五月
          row: 9
          column: G (订单状态)
          reference: TB-1008
          detail: "The order is not paid: 等待买家付款"
          code: withReason
        tables:
        - file: orders.xlsx
          sheet: 五月
          layout: "Taobao, Tmall"
          columns:
          - letter: A
            name: 主订单编号
            readAs: REFERENCE
        unknownWords: []
    ImportTable:
      type: object
      properties:
        file:
          type:
          - string
          - "null"
        sheet:
          type:
          - string
          - "null"
        layout:
          type:
          - string
          - "null"
        columns:
          type: array
          items:
            $ref: "#/components/schemas/ImportColumn"
      required:
      - columns
    ImportWord:
      type: object
      properties:
        column:
          type: string
        word:
          type: string
      required:
      - column
      - word
    Incident:
      type: string
      enum:
      - NOT_COLLECTED
      - STALLED
      - DELIVERY_REFUSED
      - COMING_BACK
      - CARRIER_PROBLEM
      - UNKNOWN_STATUS
      - WRONG_NUMBER
      - NOT_TRACKED
    Instant:
      type: string
      format: date-time
      examples:
      - 2022-03-10T16:15:50Z
    Item:
      type: object
      properties:
        sku:
          type: string
        quantity:
          type: integer
          format: int32
        title:
          type:
          - string
          - "null"
        externalId:
          type:
          - string
          - "null"
        orderedAs:
          anyOf:
          - $ref: "#/components/schemas/OrderedAs"
          - type: "null"
        unknown:
          type:
          - boolean
          - "null"
      required:
      - sku
      - quantity
    ItemRequest:
      type: object
      required:
      - sku
      - quantity
      properties:
        sku:
          type: string
          maxLength: 128
          examples:
          - TEA-01
        quantity:
          type: integer
          format: int32
          maximum: 1000000
          minimum: 1
          examples:
          - 2
        title:
          type:
          - string
          - "null"
          maxLength: 500
          examples:
          - 龙井 250 g
        externalId:
          type:
          - string
          - "null"
          maxLength: 128
          description: The marketplace's number for this line
    Journey:
      type: object
      properties:
        stage:
          description: The furthest that it has got
          type: string
          $ref: "#/components/schemas/Stage"
        incident:
          description: What is wrong with it now
          anyOf:
          - $ref: "#/components/schemas/Incident"
          - type: "null"
        collectedAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        signedAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        checkpoints:
          type: array
          items:
            $ref: "#/components/schemas/Checkpoint"
          description: "The carrier's latest records, newest first. Erasure takes\
            \ their text"
      required:
      - stage
      - checkpoints
    JsonArray:
      type: array
      items: {}
    JsonObject:
      type: array
      items:
        type: object
        properties:
          key:
            type: string
          value: {}
    Key:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        role:
          type: string
        name:
          type: string
        key:
          type:
          - string
          - "null"
          description: "The key itself, only in the answer that makes it"
        fromSettings:
          type: boolean
          description: "It is in SIFANG_KEYS, and can only be taken out there"
        ending:
          type:
          - string
          - "null"
          description: Its last four characters
        createdAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        createdBy:
          type:
          - string
          - "null"
        lastUsedAt:
          description: "In any service, to within a minute"
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - id
      - role
      - name
      - fromSettings
    KeyRequest:
      type: object
      required:
      - role
      - name
      properties:
        role:
          type: string
          enum:
          - shop
          - warehouse
          - operator
        name:
          type: string
          maxLength: 64
          description: "A shop's id, a warehouse's region, or what histories call\
            \ the operator"
      examples:
      - role: shop
        name: tmall
    Kind:
      type: string
      enum:
      - CANCEL
      - MOVE
      - CORRECTION
      - REROUTE
      - AMENDMENT
      - PART_CANCEL
      - HOLD
      - RELEASE
    LineUnits:
      type: object
      properties:
        line:
          type: integer
          format: int32
          description: "Its position in the order's items, from 1"
        quantity:
          type: integer
          format: int32
      required:
      - line
      - quantity
    LocalDate:
      type: string
      format: date
      examples:
      - 2022-03-10
    MappedColumn:
      type: object
      required:
      - name
      - field
      properties:
        name:
          type: string
          examples:
          - 客户单号
        field:
          $ref: "#/components/schemas/ImportField"
    MappedLayout:
      type: object
      required:
      - columns
      - recognisedBy
      properties:
        columns:
          type: array
          items:
            $ref: "#/components/schemas/MappedColumn"
          maxItems: 300
        recognisedBy:
          type: array
          items:
            type: string
            maxLength: 255
          description: "Further names that a header must have, so that no other matches"
          maxItems: 300
    MappedWord:
      type: object
      required:
      - column
      - word
      - meaning
      properties:
        column:
          type: string
          examples:
          - 状态
        word:
          type: string
          examples:
          - 待拣货
        meaning:
          $ref: "#/components/schemas/StatusMeaning"
    Move:
      type: object
      properties:
        from:
          type:
          - string
          - "null"
        to:
          type:
          - string
          - "null"
        orders:
          type: integer
          format: int32
      required:
      - orders
    MoveRequest:
      type: object
      required:
      - region
      properties:
        region:
          $ref: "#/components/schemas/Region"
        reason:
          type:
          - string
          - "null"
        force:
          type: boolean
        goodsHaveNotLeft:
          type: boolean
      examples:
      - region: south
        reason: The customer asked for it
    NamedUploadLayout:
      type: object
      properties:
        name:
          type: string
        version:
          type: integer
          format: int32
        layout:
          $ref: "#/components/schemas/UploadLayout"
      required:
      - name
      - version
      - layout
    NewWarehouse:
      type: object
      required:
      - region
      - name
      - address
      properties:
        region:
          description: "Its key for good, in queues, messages and URLs"
          type: string
          $ref: "#/components/schemas/Region"
        name:
          type: string
        address:
          type: string
          description: "Gives its position, and is the sender's address on its parcels"
        phone:
          type:
          - string
          - "null"
          description: The sender's phone
      examples:
      - region: wuhan
        name: 武汉仓
        address: 湖北省武汉市东西湖区金山大道1号
        phone: 027-88888888
    NextWarehouse:
      type: object
      properties:
        divisionCode:
          type: string
        name:
          type: string
          description: Serves as the address of an added warehouse
        orders:
          type: integer
          format: int32
          description: Orders to which it would be the nearest
        kilometresSaved:
          type: integer
          format: int64
        meanKilometresSaved:
          type: number
          format: double
          description: Over all orders with a known place
      required:
      - divisionCode
      - name
      - orders
      - kilometresSaved
      - meanKilometresSaved
    NoteHolds:
      type: object
      properties:
        holdsFor:
          $ref: "#/components/schemas/NotePolicy"
        version:
          type: integer
          format: int32
        changedBy:
          type:
          - string
          - "null"
        changedAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - holdsFor
      - version
    NoteHoldsRequest:
      type: object
      required:
      - holdsFor
      properties:
        holdsFor:
          $ref: "#/components/schemas/NotePolicy"
      examples:
      - holdsFor: SELLER_AND_BUYER
    NotePolicy:
      type: string
      enum:
      - SELLER
      - SELLER_AND_BUYER
      - NONE
    Objective:
      type: string
      enum:
      - ZONES
      - COST
    Order:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        shop:
          type: string
        reference:
          type: string
        status:
          $ref: "#/components/schemas/OrderStatus"
        version:
          type: integer
          format: int32
        hold:
          anyOf:
          - $ref: "#/components/schemas/Hold"
          - type: "null"
        holds:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Hold"
          description: "Each ground on which it is held, or about to be. A release\
            \ ends one"
        change:
          description: The change that waits for a warehouse
          anyOf:
          - $ref: "#/components/schemas/Change"
          - type: "null"
        attention:
          type:
          - string
          - "null"
          description: Why a person must look at this order
        recipient:
          $ref: "#/components/schemas/Recipient"
        address:
          $ref: "#/components/schemas/Address"
        originalAddress:
          description: "The address as it was placed, if it has been corrected"
          anyOf:
          - $ref: "#/components/schemas/Address"
          - type: "null"
        items:
          type: array
          items:
            $ref: "#/components/schemas/Item"
        buyerNote:
          type:
          - string
          - "null"
        sellerNote:
          type:
          - string
          - "null"
        shipBy:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        notBefore:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        deliverBy:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        priority:
          description: Absent if it is NORMAL
          anyOf:
          - $ref: "#/components/schemas/Priority"
          - type: "null"
        follows:
          description: The order that this one reships
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        place:
          anyOf:
          - $ref: "#/components/schemas/Place"
          - type: "null"
        shipments:
          type: array
          items:
            $ref: "#/components/schemas/Shipment"
          description: "Oldest first, with the rejected and cancelled ones"
        heldItems:
          type: array
          items:
            $ref: "#/components/schemas/Item"
          description: The units that wait for a shipment
        cancelledItems:
          type: array
          items:
            $ref: "#/components/schemas/Item"
        cancelledLines:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/LineUnits"
          description: The order lines that these belong to
        zonesVersion:
          type: integer
          format: int32
        placedAt:
          $ref: "#/components/schemas/Instant"
        attentionCode:
          type:
          - string
          - "null"
          description: "Names the latest sentence of attention, for programs"
          readOnly: true
      required:
      - id
      - shop
      - reference
      - status
      - version
      - recipient
      - address
      - items
      - shipments
      - heldItems
      - cancelledItems
      - zonesVersion
      - placedAt
      examples:
      - id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a10
        shop: tea
        reference: TB-1001
        status: ROUTED
        version: 2
        hold: null
        change: null
        attention: null
        recipient:
          name: 张三
          phone: "13800000000"
        address:
          text: 浙江省杭州市西湖区文三路90号
        items:
        - sku: TEA-01
          quantity: 2
        place:
          provinceCode: "33"
          divisionCode: "330106"
          province: 浙江省
          city: 杭州市
          district: 西湖区
        shipments:
        - id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
          region: east
          status: PENDING
          items:
          - sku: TEA-01
            quantity: 2
          lines:
          - line: 1
            quantity: 2
          reason: 浙江省 is in the zone of east
          code: inZone
          carrier: null
          trackingNumber: null
          parked: false
        heldItems: []
        cancelledItems: []
        zonesVersion: 1
        placedAt: 2026-05-01T02:30:00Z
    OrderDetails:
      type: object
      properties:
        buyerNote:
          type:
          - string
          - "null"
        sellerNote:
          type:
          - string
          - "null"
        shipBy:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        notBefore:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        deliverBy:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        priority:
          anyOf:
          - $ref: "#/components/schemas/Priority"
          - type: "null"
        follows:
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
    OrderEvent:
      type: object
      properties:
        orderId:
          $ref: "#/components/schemas/UUID"
        shop:
          type: string
        reference:
          type: string
        version:
          type: integer
          format: int32
          description: The order's version after this event. A higher one is newer.
        status:
          description: The order's status after this event
          type: string
          $ref: "#/components/schemas/OrderStatus"
        shipmentId:
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        region:
          type:
          - string
          - "null"
        carrier:
          type:
          - string
          - "null"
        trackingNumber:
          type:
          - string
          - "null"
        items:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Item"
          description: "In a shipped event: the parcel's lines, without their titles"
      required:
      - orderId
      - shop
      - reference
      - version
      - status
    OrderPatch:
      description: "A field that is left out stays. Null removes a note, a time, the\
        \ priority or the recipient's token."
      type: object
      properties:
        recipient:
          anyOf:
          - $ref: "#/components/schemas/RecipientPatch"
          - type: "null"
        address:
          anyOf:
          - $ref: "#/components/schemas/AddressRequest"
          - type: "null"
        items:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/ItemRequest"
          description: "All lines, also those that have shipped or are cancelled"
          minItems: 1
          maxItems: 500
        buyerNote:
          type:
          - string
          - "null"
        sellerNote:
          type:
          - string
          - "null"
        shipBy:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        notBefore:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        deliverBy:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        priority:
          anyOf:
          - $ref: "#/components/schemas/Priority"
          - type: "null"
      examples:
      - recipient:
          phone: "13900000001"
        buyerNote: 请放门口
    OrderRequest:
      type: object
      required:
      - reference
      - recipient
      - address
      - items
      properties:
        reference:
          type: string
          maxLength: 128
          description: The shop's own order number. Sending it again never makes a
            second order.
          examples:
          - TB-1001
        recipient:
          $ref: "#/components/schemas/RecipientRequest"
        address:
          $ref: "#/components/schemas/AddressRequest"
        items:
          type: array
          items:
            $ref: "#/components/schemas/ItemRequest"
          minItems: 1
          maxItems: 500
        buyerNote:
          type:
          - string
          - "null"
          maxLength: 2000
          examples:
          - 请放门口
        sellerNote:
          type:
          - string
          - "null"
          maxLength: 2000
          description: Holds the order until somebody has read it
        shipBy:
          description: "After this, goods that have not left are late"
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        notBefore:
          description: The order is held until then
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        deliverBy:
          description: When the buyer expects it
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        priority:
          description: "Urgent orders come first, for stock and for picking"
          anyOf:
          - $ref: "#/components/schemas/Priority"
          - type: "null"
      examples:
      - reference: TB-1001
        recipient:
          name: 张三
          phone: "13800000000"
        address:
          text: 浙江省杭州市西湖区文三路90号
        items:
        - sku: TEA-01
          quantity: 2
    OrderStatus:
      type: string
      enum:
      - ON_HOLD
      - ROUTED
      - ACCEPTED
      - PARTLY_SHIPPED
      - SHIPPED
      - DELIVERED
      - CANCELLING
      - CANCELLED
    OrderedAs:
      type: object
      properties:
        line:
          type: integer
          format: int32
        sku:
          type: string
        quantity:
          type: integer
          format: int32
      required:
      - line
      - sku
      - quantity
    PageAuditEntry:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/AuditEntry"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageCloudEventOrderEvent:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CloudEventOrderEvent"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageDelivery:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageErasure:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Erasure"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageKeyView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Key"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageNamed:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/NamedUploadLayout"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageOrderView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Order"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageParcelReturn:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ParcelReturn"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageParkedView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ParkedMessage"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageProductChange:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ProductChange"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageProductView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Product"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageRateRevision:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RateRevision"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageRoutingPolicy:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RoutingPolicy"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageShippedFileView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ShippedFile"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageShop:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Shop"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageStep:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Step"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageStockView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Stock"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageUnknownSku:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/UnknownSku"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageUserView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/User"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageWarehouseView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Warehouse"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageWebhookView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
        next:
          type:
          - string
          - "null"
      required:
      - items
    Parcel:
      type: object
      properties:
        region:
          $ref: "#/components/schemas/Region"
        warehouse:
          $ref: "#/components/schemas/Region"
        items:
          type: array
          items:
            $ref: "#/components/schemas/Item"
        reason:
          type: string
        plannedCarrier:
          type: string
          description: "Absent, like the freight and days, if a weight or rate is\
            \ missing"
          readOnly: true
        freightFen:
          type: integer
          format: int64
          description: What the planned carrier charges
          readOnly: true
        transitDays:
          type: integer
          format: int32
          description: How long the planned carrier takes
          readOnly: true
        grams:
          type: integer
          format: int32
          description: By the catalogue
          readOnly: true
        code:
          type: string
          description: "Names the sentence, for programs"
          readOnly: true
    ParcelReturn:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        shipmentId:
          $ref: "#/components/schemas/UUID"
        warehouse:
          $ref: "#/components/schemas/Region"
        reference:
          type: string
        items:
          type: array
          items:
            $ref: "#/components/schemas/ReturnedItem"
        by:
          type: string
        at:
          $ref: "#/components/schemas/Instant"
      required:
      - id
      - shipmentId
      - warehouse
      - reference
      - items
      - by
      - at
    ParkedMessage:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        exchange:
          type: string
        routingKey:
          type: string
        cause:
          type: string
        body:
          type: string
        times:
          type: integer
          format: int32
          description: How often it was parked. The body and the cause are the latest
        parkedAt:
          $ref: "#/components/schemas/Instant"
        orderId:
          description: "The order that it is about, if any"
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        reference:
          type:
          - string
          - "null"
          description: That order's reference
      required:
      - id
      - exchange
      - routingKey
      - cause
      - body
      - times
      - parkedAt
    Part:
      type: object
      properties:
        sku:
          type: string
        quantity:
          type: integer
          format: int32
      required:
      - sku
      - quantity
    PartRequest:
      type: object
      required:
      - sku
      - quantity
      properties:
        sku:
          type: string
          examples:
          - TEA-01
        quantity:
          type: integer
          format: int32
          examples:
          - 2
          maximum: 9223372036854775807
          minimum: 0
    Place:
      type: object
      properties:
        provinceCode:
          type: string
        divisionCode:
          type: string
        province:
          type: string
        city:
          type:
          - string
          - "null"
        district:
          type:
          - string
          - "null"
      required:
      - provinceCode
      - divisionCode
      - province
    Preview:
      type: object
      properties:
        place:
          anyOf:
          - $ref: "#/components/schemas/Place"
          - type: "null"
        hold:
          anyOf:
          - $ref: "#/components/schemas/Hold"
          - type: "null"
        shipments:
          type: array
          items:
            $ref: "#/components/schemas/Parcel"
        words:
          type: array
          items:
            type: string
      required:
      - shipments
      - words
    PreviewRequest:
      type: object
      properties:
        recipient:
          description: "If given, the preview also tells whether the parcel can arrive"
          anyOf:
          - $ref: "#/components/schemas/RecipientRequest"
          - type: "null"
        address:
          $ref: "#/components/schemas/AddressRequest"
        items:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/ItemRequest"
          maxItems: 500
        deliverBy:
          description: "The carrier is one that arrives by then, if any does"
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        priority:
          description: Carrier rules may go by it
          anyOf:
          - $ref: "#/components/schemas/Priority"
          - type: "null"
      required:
      - address
      examples:
      - address:
          text: 浙江省杭州市西湖区文三路90号
        items:
        - sku: TEA-01
          quantity: 2
    Priority:
      type: string
      enum:
      - NORMAL
      - URGENT
    Problem:
      type: object
      description: RFC 9457 problem details
      required:
      - status
      - detail
      properties:
        status:
          type: integer
          description: The HTTP status
        title:
          type: string
          description: The status in words
        detail:
          type: string
          description: "The cause, and what to do"
        code:
          type: string
          description: "Names the cause, for programs"
        instance:
          type: string
          description: The request's path
        errors:
          type: array
          description: With 422; up to 100
          items:
            type: object
            description: One wrong field or parameter
            required:
            - pointer
            - detail
            properties:
              pointer:
                type: string
                description: An RFC 6901 JSON pointer
              detail:
                type: string
                description: What is wrong with it
              code:
                type: string
                description: "Names the detail, for programs"
    Product:
      type: object
      properties:
        sku:
          type: string
        title:
          type: string
        barcodes:
          type: array
          items:
            type: string
        grams:
          type:
          - integer
          - "null"
          format: int32
        aliases:
          type: array
          items:
            type: string
          description: The codes that marketplaces use for it
        parts:
          type: array
          items:
            $ref: "#/components/schemas/Part"
          description: Empty unless it is a bundle
        version:
          type: integer
          format: int64
      required:
      - sku
      - title
      - barcodes
      - aliases
      - parts
      - version
    Product1:
      type: object
      properties:
        sku:
          type:
          - string
          - "null"
        title:
          type: string
        barcodes:
          type:
          - array
          - "null"
          items:
            type: string
        grams:
          type:
          - integer
          - "null"
          format: int32
        aliases:
          type:
          - array
          - "null"
          items:
            type: string
        parts:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Part"
      required:
      - title
    ProductChange:
      type: object
      properties:
        sku:
          type: string
        version:
          type: integer
          format: int64
        at:
          $ref: "#/components/schemas/Instant"
        by:
          type: string
        product:
          anyOf:
          - $ref: "#/components/schemas/Product1"
          - type: "null"
      required:
      - sku
      - version
      - at
      - by
    ProductList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ProductRequest"
          maxItems: 100000
    ProductRequest:
      type: object
      properties:
        sku:
          type:
          - string
          - "null"
          maxLength: 128
          description: Required in a list; else the path has it
        title:
          type: string
          maxLength: 256
          examples:
          - 龙井 250 g
        barcodes:
          type:
          - array
          - "null"
          items:
            type: string
          maxItems: 20
        grams:
          type:
          - integer
          - "null"
          format: int32
          examples:
          - 280
          maximum: 9223372036854775807
          minimum: 0
        aliases:
          type:
          - array
          - "null"
          items:
            type: string
          description: The codes that marketplaces use for it
          maxItems: 100
        parts:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/PartRequest"
          description: Makes it a bundle. An order for it gets these instead
          maxItems: 100
      required:
      - title
      examples:
      - title: 龙井 250 g
        barcodes:
        - "6901234567892"
        grams: 280
        aliases:
        - TB-88231
    ProductsSaved:
      type: object
      properties:
        created:
          type: integer
          format: int32
        changed:
          type: integer
          format: int32
        unchanged:
          type: integer
          format: int32
        version:
          type: integer
          format: int64
          description: The catalogue's version after the edit
      required:
      - created
      - changed
      - unchanged
      - version
    Rate:
      type: object
      required:
      - region
      - carrier
      - to
      - days
      properties:
        region:
          description: The warehouse that the parcel leaves
          type: string
          $ref: "#/components/schemas/Region"
        carrier:
          type: string
          description: "A code, a name, or any local courier"
          examples:
          - ZTO
        to:
          type: string
          description: "CN for the mainland, or 2, 4 or 6 digits of a division code.\
            \ The longest wins"
          examples:
          - "33"
        firstGrams:
          type:
          - integer
          - "null"
          format: int32
          description: This and the next three are needed unless there are bands
          maximum: 9223372036854775807
          minimum: 0
        firstFen:
          type:
          - integer
          - "null"
          format: int32
          description: More than 0
          maximum: 9223372036854775807
          minimum: 0
        stepGrams:
          type:
          - integer
          - "null"
          format: int32
          maximum: 9223372036854775807
          minimum: 0
        stepFen:
          type:
          - integer
          - "null"
          format: int32
          description: For each further step that is begun
          maximum: 9223372036854775807
          minimum: 0
        bands:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/WeightBand"
          description: "By rising weight. A heavier parcel pays by the steps, or without\
            \ them is not taken"
          maxItems: 50
        days:
          type: integer
          format: int32
          description: From the warehouse to the door
          maximum: 9223372036854775807
          minimum: 0
    RateCard:
      type: object
      properties:
        region:
          $ref: "#/components/schemas/Region"
        carrier:
          type: string
      required:
      - region
      - carrier
    RateRevision:
      type: object
      properties:
        version:
          type: integer
          format: int32
        changedAt:
          $ref: "#/components/schemas/Instant"
        changedBy:
          type: string
        changes:
          type: array
          items:
            $ref: "#/components/schemas/CardChange"
      required:
      - version
      - changedAt
      - changedBy
      - changes
    RateSet:
      type: object
      properties:
        version:
          type: integer
          format: int32
          description: 0 until rates are first saved
          readOnly: true
        items:
          type: array
          items:
            $ref: "#/components/schemas/Rate"
          maxItems: 20000
        changedAt:
          readOnly: true
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        changedBy:
          type:
          - string
          - "null"
          readOnly: true
      required:
      - items
      examples:
      - version: 3
        items:
        - region: east
          carrier: ZTO
          to: "33"
          firstGrams: 1000
          firstFen: 550
          stepGrams: 1000
          stepFen: 100
          days: 2
        - region: east
          carrier: STO
          to: CN
          bands:
          - upToGrams: 1000
            fen: 350
          days: 4
        changedAt: 2026-05-01T02:30:00Z
        changedBy: operator:ops
    RateSheet:
      type: object
      properties:
        version:
          type: integer
          format: int32
          description: "Of all rates. After a dry run, send it in If-Match"
        dryRun:
          type: boolean
        replaced:
          type: integer
          format: int32
          description: How many rates the card had before
        items:
          type: array
          items:
            $ref: "#/components/schemas/Rate"
        notices:
          type: array
          items:
            type: string
          description: "What was assumed, and what was not read"
      required:
      - version
      - dryRun
      - replaced
      - items
      - notices
    Reason:
      type: string
      enum:
      - UNKNOWN_ADDRESS
      - AMBIGUOUS_ADDRESS
      - OUTSIDE_COVERAGE
      - NO_WAREHOUSE
      - OUT_OF_STOCK
      - INCOMPLETE_RECIPIENT
      - POSSIBLE_DUPLICATE
      - MARKETPLACE
      - MANUAL
      - NOTE
      - UNKNOWN_SKU
      - NOT_BEFORE
    RecallRequest:
      type: object
      properties:
        reason:
          type:
          - string
          - "null"
          examples:
          - Ordered twice
        force:
          type: boolean
        goodsHaveNotLeft:
          type: boolean
      examples:
      - reason: Ordered twice
    Recipient:
      type: object
      properties:
        name:
          type: string
        phone:
          type: string
        token:
          type:
          - string
          - "null"
      required:
      - name
      - phone
    RecipientPatch:
      type: object
      properties:
        name:
          type:
          - string
          - "null"
        phone:
          type:
          - string
          - "null"
        token:
          type:
          - string
          - "null"
    RecipientRequest:
      type: object
      properties:
        name:
          type:
          - string
          - "null"
          maxLength: 128
          description: "Required, unless there is a token"
          examples:
          - 张三
        phone:
          type:
          - string
          - "null"
          maxLength: 128
          description: "Required, unless there is a token"
          examples:
          - "13800000000"
        token:
          type:
          - string
          - "null"
          maxLength: 128
          description: The marketplace's token (OAID) for a recipient that it hides.
            The parcel can then leave only by a waybill
    Recovery:
      type: object
      properties:
        state:
          $ref: "#/components/schemas/RecoveryState"
        waitingFor:
          type: array
          items:
            $ref: "#/components/schemas/Region"
        restores:
          type: array
          items:
            $ref: "#/components/schemas/Restore"
      required:
      - state
      - waitingFor
      - restores
    RecoveryState:
      type: string
      enum:
      - AGREED
      - COMPARING
      - MENDING
    Region:
      type: string
      examples:
      - east
      pattern: "^[a-z][a-z0-9]{0,31}$"
    ReleaseRequest:
      type: object
      properties:
        hold:
          description: "The hold to end. Without it, the one that the order shows"
          anyOf:
          - $ref: "#/components/schemas/Reason"
          - type: "null"
        partial:
          type: boolean
          description: "Sends what is in stock, and keeps the rest waiting"
      examples:
      - hold: NOTE
    Report:
      type: object
      properties:
        from:
          $ref: "#/components/schemas/LocalDate"
        to:
          description: The last day that counts
          type: string
          $ref: "#/components/schemas/LocalDate"
        complete:
          type: boolean
          description: "False while the latest orders are still being counted: ask\
            \ again"
        total:
          $ref: "#/components/schemas/ReportFigures"
        days:
          type: array
          items:
            $ref: "#/components/schemas/ReportRow"
          description: Each day of the period
        shops:
          type: array
          items:
            $ref: "#/components/schemas/ReportRow"
        warehouses:
          type: array
          items:
            $ref: "#/components/schemas/ReportRow"
        shippedWithin:
          type: array
          items:
            $ref: "#/components/schemas/ShippedWithin"
        holds:
          type: array
          items:
            $ref: "#/components/schemas/TimeOnHold"
          description: "The holds that began on these days, the most time first"
        lateNow:
          type: integer
          format: int32
          description: "Orders that are past their shipBy now, whatever the period,\
            \ up to 1,000. They are in no share until they ship"
      required:
      - from
      - to
      - complete
      - total
      - days
      - shops
      - warehouses
      - shippedWithin
      - holds
      - lateNow
    ReportFigures:
      type: object
      properties:
        placedOrders:
          type:
          - integer
          - "null"
          format: int64
          description: Also those that were cancelled since. Absent for a warehouse
        parcels:
          type: integer
          format: int64
          description: Those that left on these days
        freightFen:
          type: integer
          format: int64
          description: The planned freight of the parcels that have a price
        unpriced:
          type: integer
          format: int64
          description: Parcels without a price
        otherCarrier:
          type: integer
          format: int64
          description: Priced parcels that left with another carrier than planned
        shippedOrders:
          type: integer
          format: int64
          description: "Orders whose first parcel left. For a warehouse, each parcel's\
            \ order"
        splitOrders:
          type: integer
          format: int64
          description: Those of them that have sent more than one parcel
        splitRate:
          type:
          - number
          - "null"
          format: double
          description: From 0 to 1
        untimed:
          type: integer
          format: int64
          description: Parcels whose time of leaving a restore may have lost
        meanSecondsToShip:
          type:
          - integer
          - "null"
          format: int64
          description: "From placing, or a later notBefore, until the parcel left"
        withShipBy:
          type: integer
          format: int64
          description: Parcels whose order has a shipBy
        onTime:
          type: integer
          format: int64
          description: Those of them that left by then
        onTimeRate:
          type:
          - number
          - "null"
          format: double
          description: From 0 to 1
      required:
      - parcels
      - freightFen
      - unpriced
      - otherCarrier
      - shippedOrders
      - splitOrders
      - untimed
      - withShipBy
      - onTime
      examples:
      - placedOrders: 1040
        parcels: 1025
        freightFen: 612450
        unpriced: 12
        otherCarrier: 30
        shippedOrders: 1000
        splitOrders: 25
        splitRate: 0.025
        untimed: 0
        meanSecondsToShip: 41400
        withShipBy: 800
        onTime: 784
        onTimeRate: 0.98
    ReportRow:
      type: object
      properties:
        key:
          type: string
          description: "The day, shop or warehouse"
        figures:
          $ref: "#/components/schemas/ReportFigures"
      required:
      - key
      - figures
    ReportTable:
      type: string
      enum:
      - DAY
      - SHOP
      - WAREHOUSE
      - HOLD_REASON
    ReshipRequest:
      type: object
      required:
      - reference
      - reason
      properties:
        reference:
          type: string
          maxLength: 128
          description: Of the new order. Sending it again never makes a second one.
          examples:
          - TB-1001-R
        items:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/UnitsRequest"
          description: "Without it, all that has left"
          minItems: 1
          maxItems: 500
        reason:
          type: string
          maxLength: 500
          examples:
          - Lost on the way
      examples:
      - reference: TB-1001-R1
        reason: Lost on the way
    Restore:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        database:
          type: string
        lostSince:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        noticedAt:
          $ref: "#/components/schemas/Instant"
        detail:
          type: string
      required:
      - id
      - database
      - noticedAt
      - detail
    Retention:
      type: object
      properties:
        days:
          type:
          - integer
          - "null"
          format: int32
          description: From the order's last step. Null keeps the data for good
        version:
          type: integer
          format: int64
        changedAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        changedBy:
          type:
          - string
          - "null"
      required:
      - version
    RetentionPreview:
      type: object
      properties:
        orders:
          type: integer
          format: int32
          description: "How many orders. Counting stops at 10,000"
        first:
          type: array
          items:
            $ref: "#/components/schemas/Order"
          description: "The first 20, oldest first"
      required:
      - orders
      - first
    RetentionRequest:
      type: object
      required:
      - days
      properties:
        days:
          type: integer
          format: int32
          examples:
          - 1095
          maximum: 9223372036854775807
          minimum: 0
    ReturnedItem:
      type: object
      properties:
        sku:
          type: string
        quantity:
          type: integer
          format: int32
        sellable:
          type: boolean
      required:
      - sku
      - quantity
      - sellable
    RoutingContext:
      type: object
      properties:
        bodyAsString:
          type: string
          deprecated: true
        bodyAsJson:
          type: array
          deprecated: true
          $ref: "#/components/schemas/JsonObject"
        bodyAsJsonArray:
          type: array
          deprecated: true
          $ref: "#/components/schemas/JsonArray"
        body:
          type: object
          deprecated: true
          $ref: "#/components/schemas/Buffer"
        sessionAccessed:
          type: boolean
        acceptableContentType:
          type: string
        session:
          type: object
          deprecated: true
          $ref: "#/components/schemas/Session"
        user:
          type: object
          deprecated: true
          $ref: "#/components/schemas/User1"
        fresh:
          type: boolean
    RoutingPolicy:
      type: object
      properties:
        version:
          type: integer
          format: int32
          description: 0 until it is first saved
          readOnly: true
        objective:
          $ref: "#/components/schemas/Objective"
        carrierRules:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/CarrierRule"
          description: "Left out, the rules stay as they are"
          maxItems: 1000
        changedAt:
          readOnly: true
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        changedBy:
          type:
          - string
          - "null"
          readOnly: true
      required:
      - objective
      examples:
      - version: 2
        objective: COST
        carrierRules:
        - sku: VASE-01
          carriers:
          - SF
        changedAt: 2026-05-01T02:30:00Z
        changedBy: operator:ops
    SelectedOrder:
      type: object
      required:
      - id
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        version:
          type:
          - integer
          - "null"
          format: int32
          description: As it was read. The order is refused if more than a warehouse's
            agreement has happened since
    Sellable:
      type: object
      properties:
        sku:
          type: string
        sellable:
          type:
          - integer
          - "null"
          format: int64
          description: "Null once no warehouse counts the SKU, which is then always\
            \ available"
      required:
      - sku
    Session:
      type: object
      properties:
        empty:
          type: boolean
        destroyed:
          type: boolean
        regenerated:
          type: boolean
    SheetFormat:
      type: string
      enum:
      - XLSX
      - XLS
      - CSV
    Shipment:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        region:
          $ref: "#/components/schemas/Region"
        status:
          $ref: "#/components/schemas/ShipmentStatus"
        items:
          type: array
          items:
            $ref: "#/components/schemas/Item"
        lines:
          type: array
          items:
            $ref: "#/components/schemas/LineUnits"
          description: The order lines that its items belong to
        reason:
          type: string
        plannedCarrier:
          type:
          - string
          - "null"
          description: "Absent, like the freight and days, if a weight or rate is\
            \ missing"
        freightFen:
          type:
          - integer
          - "null"
          format: int64
          description: What the planned carrier charges
        transitDays:
          type:
          - integer
          - "null"
          format: int32
          description: How long the planned carrier takes
        grams:
          type:
          - integer
          - "null"
          format: int32
          description: By the catalogue
        carrier:
          type:
          - string
          - "null"
        trackingNumber:
          type:
          - string
          - "null"
        journey:
          description: "What the carrier has reported, if it is tracked"
          anyOf:
          - $ref: "#/components/schemas/Journey"
          - type: "null"
        parked:
          type: boolean
          description: A message about it cannot be processed. GET /parked has the
            cause
        held:
          type:
          - boolean
          - "null"
          description: True while its warehouse holds it
        replaces:
          description: The shipment whose place an amendment gave it
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        code:
          type: string
          description: "Names the sentence, for programs"
          readOnly: true
      required:
      - id
      - region
      - status
      - items
      - lines
      - reason
      - parked
      - code
    ShipmentStatus:
      type: string
      enum:
      - PENDING
      - ACCEPTED
      - SHIPPED
      - DELIVERED
      - REJECTED
      - CANCELLED
    ShippedFile:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        shop:
          type:
          - string
          - "null"
          description: Null for a file of all shops
        layout:
          type: string
        parcels:
          type: integer
          format: int32
        madeAt:
          $ref: "#/components/schemas/Instant"
        madeBy:
          type: string
        sent:
          type: boolean
          description: Whether it has once been sent whole. Until then it is offered
            again
      required:
      - id
      - layout
      - parcels
      - madeAt
      - madeBy
      - sent
    ShippedWithin:
      type: object
      properties:
        hours:
          type: integer
          format: int64
        parcels:
          type: integer
          format: int64
      required:
      - hours
      - parcels
    Shop:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        disabled:
          type: boolean
        version:
          type: integer
          format: int32
        changedBy:
          type:
          - string
          - "null"
        changedAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
      required:
      - id
      - name
      - disabled
      - version
    ShopPatch:
      type: object
      properties:
        name:
          type:
          - string
          - "null"
        disabled:
          type:
          - boolean
          - "null"
          description: "Revokes its keys, and refuses new ones"
    ShopRequest:
      type: object
      required:
      - id
      - name
      properties:
        id:
          type: string
          maxLength: 64
          examples:
          - tmall
        name:
          type: string
          maxLength: 100
          examples:
          - 天猫旗舰店
      examples:
      - id: tmall
        name: 天猫旗舰店
    SimulatedWarehouse:
      type: object
      properties:
        region:
          description: "For zones and rates to name it; else new1, new2 and so on"
          anyOf:
          - $ref: "#/components/schemas/Region"
          - type: "null"
        name:
          type:
          - string
          - "null"
        address:
          type: string
          description: Gives its position; a city is enough
      required:
      - address
    SimulatedWarehouses:
      type: object
      properties:
        add:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/SimulatedWarehouse"
          maxItems: 16
        remove:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Region"
          maxItems: 16
    Simulation:
      type: object
      properties:
        orders:
          type: integer
          format: int32
        moved:
          type: integer
          format: int32
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
        meanKilometresBefore:
          type: number
          format: double
        meanKilometresAfter:
          type: number
          format: double
        meanKilometresChange:
          type: number
          format: double
      required:
      - orders
      - moved
      - moves
      - meanKilometresBefore
      - meanKilometresAfter
      - meanKilometresChange
    SimulationFigures:
      type: object
      properties:
        orders:
          type: integer
          format: int32
          description: Orders that both sides route
        parcels:
          type: integer
          format: int32
        freightFen:
          type: integer
          format: int64
          description: For the priced orders alone
        meanDays:
          type: number
          format: double
          description: Until a priced order's last parcel arrives; 0 if none is priced
        meanKilometres:
          type: number
          format: double
          description: "Of all parcels of an order together, in straight lines; not\
            \ abroad"
        unpriced:
          type: integer
          format: int32
          description: Orders for which this side lacks a weight or a rate
        priced:
          type: integer
          format: int32
          description: Orders that both sides can price
        late:
          type: integer
          format: int32
          description: Priced orders that miss their deliverBy
        ownFreightFen:
          type: integer
          format: int64
          description: "For all orders that this side can price, so not comparable"
      required:
      - orders
      - parcels
      - freightFen
      - meanDays
      - meanKilometres
      - unpriced
      - priced
      - late
      - ownFreightFen
    SimulationForm:
      type: object
      properties:
        proposal:
          description: "Left out, both sides are today's"
          anyOf:
          - $ref: "#/components/schemas/SimulationRequest"
          - type: "null"
        file:
          type: array
          items:
            type: string
            format: binary
          description: "Up to 20 files, as for an import"
      required:
      - file
    SimulationLeftOut:
      type: object
      properties:
        reason:
          $ref: "#/components/schemas/SimulationLeftOutReason"
        orders:
          type: integer
          format: int32
        detail:
          type: string
        examples:
          type: array
          items:
            $ref: "#/components/schemas/ImportFailure"
          description: "Of a file, the first few rows"
      required:
      - reason
      - orders
      - detail
      - examples
    SimulationLeftOutReason:
      type: string
      enum:
      - HELD_BY_PROPOSAL
      - HELD_TODAY
      - HELD_BY_BOTH
      - UNCLEAR_ADDRESS
      - CANCELLED
      - UNPAID
      - NO_SHIPPING
      - UNKNOWN_STATUS
      - UNREADABLE
    SimulationProvince:
      type: object
      properties:
        provinceCode:
          type:
          - string
          - "null"
        province:
          type:
          - string
          - "null"
        current:
          $ref: "#/components/schemas/SimulationFigures"
        proposed:
          $ref: "#/components/schemas/SimulationFigures"
        currentWarehouse:
          description: Sends the most parcels there
          type: string
          $ref: "#/components/schemas/Region"
        proposedWarehouse:
          $ref: "#/components/schemas/Region"
      required:
      - current
      - proposed
      - currentWarehouse
      - proposedWarehouse
    SimulationRequest:
      type: object
      properties:
        objective:
          anyOf:
          - $ref: "#/components/schemas/Objective"
          - type: "null"
        zones:
          description: "The body of PUT /zones, or its list alone"
          anyOf:
          - $ref: "#/components/schemas/ZoneSet"
          - type: "null"
        rates:
          description: "The body of PUT /rates, or its list alone"
          anyOf:
          - $ref: "#/components/schemas/RateSet"
          - type: "null"
        warehouses:
          description: A list alone is of those to add
          anyOf:
          - $ref: "#/components/schemas/SimulatedWarehouses"
          - type: "null"
        stock:
          description: AS_TODAY unless it is given
          anyOf:
          - $ref: "#/components/schemas/StockAssumption"
          - type: "null"
      examples:
      - objective: COST
        warehouses:
          add:
          - address: 武汉市
          remove:
          - west
    SimulationWarehouse:
      type: object
      properties:
        region:
          $ref: "#/components/schemas/Region"
        name:
          type: string
        current:
          $ref: "#/components/schemas/SimulationFigures"
        proposed:
          $ref: "#/components/schemas/SimulationFigures"
      required:
      - region
      - name
      - current
      - proposed
    SplitLine:
      description: "A part that cannot be told for sure is null, and stays in the\
        \ address"
      type: object
      properties:
        name:
          type:
          - string
          - "null"
          examples:
          - 张三
        phone:
          type:
          - string
          - "null"
          description: "With its extension, if it has one"
          examples:
          - "13800000000"
        address:
          type: string
          description: Whatever is left of the line
          examples:
          - 浙江省杭州市西湖区文三路90号
        postalCode:
          type:
          - string
          - "null"
      required:
      - address
    SplitRequest:
      type: object
      required:
      - text
      properties:
        text:
          type: string
          maxLength: 1000
          examples:
          - 张三，13800000000，浙江省杭州市西湖区文三路90号
    Stage:
      type: string
      enum:
      - AWAITING_PICKUP
      - COLLECTED
      - IN_TRANSIT
      - OUT_FOR_DELIVERY
      - SIGNED_FOR
    StatusMeaning:
      type: string
      enum:
      - OPEN
      - UNKNOWN
      - CASH_ON_DELIVERY
      - UNPAID
      - UNCONFIRMED
      - PARTLY_SHIPPED
      - LOCKED
      - PARTLY_REFUNDED
      - SHIPPED
      - REFUND_UNDER_WAY
      - CLOSED
      - NO_SHIPPING
    Step:
      type: object
      properties:
        version:
          type: integer
          format: int32
        at:
          $ref: "#/components/schemas/Instant"
        by:
          type: string
        event:
          $ref: "#/components/schemas/Event"
        why:
          type: string
        status:
          $ref: "#/components/schemas/OrderStatus"
        shipmentId:
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        region:
          anyOf:
          - $ref: "#/components/schemas/Region"
          - type: "null"
        carrier:
          type:
          - string
          - "null"
        trackingNumber:
          type:
          - string
          - "null"
        zonesVersion:
          type:
          - integer
          - "null"
          format: int32
        before:
          anyOf:
          - $ref: "#/components/schemas/Amendment"
          - type: "null"
        after:
          anyOf:
          - $ref: "#/components/schemas/Amendment"
          - type: "null"
        code:
          type: string
          description: "Names the sentence, for programs"
          readOnly: true
      required:
      - version
      - at
      - by
      - event
      - why
      - status
      - code
      examples:
      - version: 2
        at: 2026-05-01T02:30:00Z
        by: system
        event: ROUTED
        why: 浙江省 is in the zone of east
        code: inZone
        status: ROUTED
        shipmentId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
        region: east
        zonesVersion: 1
    Stock:
      type: object
      properties:
        sku:
          type: string
        sellable:
          type: integer
          format: int64
          description: How many more can be sold without an order waiting for stock
        awaited:
          type:
          - integer
          - "null"
          format: int64
          description: What held orders will take. For operators only
        warehouses:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/WarehouseStock"
          description: For operators only
        parts:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/StockOfPart"
          description: "Only of a bundle, which has no stock of its own: its tracked\
            \ parts"
      required:
      - sku
      - sellable
      examples:
      - sku: TEA-01
        sellable: 95
        awaited: 3
        warehouses:
        - region: east
          counted: true
          onHand: 120
          reserved: 20
          requested: 2
          available: 98
          live: false
    StockAssumption:
      type: string
      enum:
      - AS_TODAY
      - EVERYWHERE
    StockEvent:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Sellable"
        sequence:
          type: integer
          format: int64
          description: "Of two events about one SKU, the one with the higher is newer"
      required:
      - items
      - sequence
      examples:
      - items:
        - sku: TEA-01
          sellable: 95
        sequence: 1777602600000000
    StockOfPart:
      type: object
      properties:
        sku:
          type: string
        quantity:
          type: integer
          format: int64
          description: In one bundle
        sellable:
          type: integer
          format: int64
      required:
      - sku
      - quantity
      - sellable
    StoredOrder:
      type: object
      properties:
        order:
          $ref: "#/components/schemas/Order"
        history:
          type: array
          items:
            $ref: "#/components/schemas/Step"
        otherContent:
          type: array
          items:
            $ref: "#/components/schemas/CustomerDataVariant"
          description: "The recipients, addresses and notes that it had or is about\
            \ to get"
      required:
      - order
      - history
      - otherContent
    TimeOnHold:
      type: object
      properties:
        reason:
          type: string
          description: "A hold's reason, or NOT_RECORDED for some of an earlier release"
        holds:
          type: integer
          format: int64
        open:
          type: integer
          format: int64
          description: Those that have not ended. They count until now
        seconds:
          type: integer
          format: int64
          description: Of all of them together
        meanSeconds:
          type: integer
          format: int64
      required:
      - reason
      - holds
      - open
      - seconds
      - meanSeconds
    UUID:
      type: string
      format: uuid
      pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
    UnitsRequest:
      type: object
      required:
      - sku
      - quantity
      properties:
        sku:
          type: string
          maxLength: 128
          examples:
          - TEA-01
        quantity:
          type: integer
          format: int32
          maximum: 1000000
          minimum: 1
        externalId:
          type:
          - string
          - "null"
          maxLength: 128
    UnknownSku:
      type: object
      properties:
        sku:
          type: string
        title:
          type:
          - string
          - "null"
          description: What one of the orders calls it
        orders:
          type: integer
          format: int32
          description: How many orders wait for it
        suggestions:
          type: array
          items:
            type: string
          description: "Known SKUs that are spelt alike, best first"
      required:
      - sku
      - orders
      - suggestions
    UploadColumn:
      type: object
      required:
      - header
      - field
      properties:
        header:
          type: string
          examples:
          - 订单编号
        subheader:
          type:
          - string
          - "null"
        field:
          $ref: "#/components/schemas/UploadField"
        text:
          type:
          - string
          - "null"
    UploadField:
      type: string
      enum:
      - REFERENCE
      - OWN_REFERENCE
      - LINE_NUMBER
      - LINE_NUMBERS
      - CARRIER_NAME
      - CARRIER
      - TRACKING_NUMBER
      - GOODS_LIST
      - SHOP_NAME
      - WAREHOUSE_NAME
      - REPORTED_AT
      - IS_CORRECTION
      - FIXED_TEXT
    UploadLayout:
      type: object
      required:
      - format
      - maxRows
      - columns
      - carriers
      properties:
        format:
          $ref: "#/components/schemas/SheetFormat"
        maxRows:
          type: integer
          format: int32
          examples:
          - 2000
          maximum: 9223372036854775807
          minimum: 0
        columns:
          type: array
          items:
            $ref: "#/components/schemas/UploadColumn"
          maxItems: 30
        carriers:
          type: object
          additionalProperties:
            type: string
          maxProperties: 200
      examples:
      - format: XLSX
        maxRows: 2000
        columns:
        - header: 订单编号
          field: REFERENCE
        - header: 物流公司
          field: CARRIER_NAME
        - header: 运单号
          field: TRACKING_NUMBER
        carriers:
          SF: 顺丰快递
    User:
      type: object
      properties:
        login:
          type: string
        name:
          type: string
        role:
          type: string
        region:
          type:
          - string
          - "null"
        shops:
          type:
          - array
          - "null"
          items:
            type: string
          description: The shops that support works for; null for all
        hasPassword:
          type: boolean
        disabled:
          type: boolean
        version:
          type: integer
          format: int32
        changedBy:
          type: string
        changedAt:
          $ref: "#/components/schemas/Instant"
      required:
      - login
      - name
      - role
      - hasPassword
      - disabled
      - version
      - changedBy
      - changedAt
    User1:
      type: object
      properties:
        authProvider:
          type: object
          deprecated: true
          $ref: "#/components/schemas/AuthProvider"
    UserPatch:
      type: object
      properties:
        name:
          type:
          - string
          - "null"
        role:
          type:
          - string
          - "null"
          enum:
          - operator
          - support
          - packer
        password:
          type:
          - string
          - "null"
        region:
          anyOf:
          - $ref: "#/components/schemas/Region"
          - type: "null"
        shops:
          description: The shops that support works for; null for all
          type:
          - array
          - "null"
          items:
            type: array
            items:
              type: string
        disabled:
          type:
          - boolean
          - "null"
      examples:
      - disabled: true
    UserRequest:
      type: object
      required:
      - login
      - name
      - role
      properties:
        login:
          type: string
          maxLength: 64
          examples:
          - li.wei
        name:
          type: string
          maxLength: 100
          examples:
          - 李伟
        role:
          type: string
          enum:
          - operator
          - support
          - packer
        password:
          type:
          - string
          - "null"
          description: 8 characters to 72 bytes. Only single sign-on does without
        region:
          description: A packer's warehouse
          anyOf:
          - $ref: "#/components/schemas/Region"
          - type: "null"
        shops:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The shops that support works for. Without it, all"
        disabled:
          type:
          - boolean
          - "null"
          description: Bars a login that an identity provider's claim would let in
      examples:
      - login: li
        name: 李伟
        role: packer
        region: east
        password: tape and boxes
    Warehouse:
      type: object
      properties:
        region:
          $ref: "#/components/schemas/Region"
        name:
          type: string
          description: "The merchant's name for it, or else its region"
        address:
          type:
          - string
          - "null"
          description: "Where it stands, and the sender's address on its parcels"
        phone:
          type:
          - string
          - "null"
          description: The sender's phone
        latitude:
          type:
          - number
          - "null"
          format: double
        longitude:
          type:
          - number
          - "null"
          format: double
        state:
          description: Only an ACTIVE one gets new orders
          type: string
          $ref: "#/components/schemas/WarehouseState"
        servedBy:
          description: The warehouse that a setting gives this region's orders to
          anyOf:
          - $ref: "#/components/schemas/Region"
          - type: "null"
        serves:
          type: array
          items:
            $ref: "#/components/schemas/Region"
          description: The routing keys that its queue is bound with
        paused:
          type: boolean
        dailyLimit:
          type:
          - integer
          - "null"
          format: int32
        sentToday:
          type: integer
          format: int32
          description: How much of the limit is used
        backlog:
          type: integer
          format: int64
          description: The shipments that it has yet to send
        unanswered:
          type: integer
          format: int64
          description: The requests and cancels that it has yet to answer
        oldestUnansweredAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        heardAt:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        silent:
          type: boolean
          description: "Nothing was heard from it for 20 s, or as configured"
        neverAnswered:
          type: boolean
          description: Nothing was ever heard from its service
        mustErase:
          type: boolean
          description: It has customers' data that is to be erased
        version:
          type: integer
          format: int64
          description: Rises with each change that a person makes. It is also the
            ETag
      required:
      - region
      - name
      - state
      - serves
      - paused
      - sentToday
      - backlog
      - unanswered
      - silent
      - neverAnswered
      - mustErase
      - version
      examples:
      - region: east
        name: 杭州仓
        address: 浙江省杭州市余杭区文一西路1号
        phone: 0571-88888888
        latitude: 30.27
        longitude: 120.15
        state: ACTIVE
        servedBy: null
        neverAnswered: false
        serves:
        - east
        paused: false
        dailyLimit: 5000
        sentToday: 1200
        backlog: 340
        unanswered: 0
        oldestUnansweredAt: null
        heardAt: 2026-05-01T02:30:00Z
        silent: false
        mustErase: false
        version: 3
    WarehousePatch:
      type: object
      properties:
        name:
          type:
          - string
          - "null"
        address:
          type:
          - string
          - "null"
          description: A new address also moves its position
        phone:
          type:
          - string
          - "null"
          description: The sender's phone; an empty text removes it
        paused:
          type:
          - boolean
          - "null"
        dailyLimit:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          description: Shipments a day; null lifts the limit
      examples:
      - paused: true
    WarehouseState:
      type: string
      enum:
      - ACTIVE
      - SERVED
      - UNREGISTERED
      - RETIRED
    WarehouseStock:
      type: object
      properties:
        region:
          $ref: "#/components/schemas/Region"
        counted:
          type: boolean
          description: "False if this warehouse does not count the SKU, and so has\
            \ none"
        onHand:
          type: integer
          format: int64
        reserved:
          type: integer
          format: int64
        requested:
          type: integer
          format: int64
          description: In shipments that the warehouse has not confirmed yet
        available:
          type: integer
          format: int64
          description: "On hand, less reserved and requested"
        live:
          type: boolean
          description: The warehouse has answered this very call
      required:
      - region
      - counted
      - onHand
      - reserved
      - requested
      - available
      - live
    Webhook:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        shop:
          type: string
        url:
          type: string
        enabled:
          type: boolean
          description: "False after a 410, or once its key is removed, until a replay"
        keyRemoved:
          type: boolean
          description: The key that made it is gone. A replay hands it to the caller's
            key
        nextProbeAt:
          description: "Set while it is paused: its receiver keeps failing, or asked\
            \ for time"
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        failingDeliveries:
          type: integer
          format: int64
          description: "Deliveries whose last attempt went wrong, retried or not"
        version:
          type: integer
          format: int32
          description: Rises when it is turned off or on. The ETag is this in quotes
        createdAt:
          $ref: "#/components/schemas/Instant"
        secret:
          type:
          - string
          - "null"
          description: "Shown once, when the webhook is made"
      required:
      - id
      - shop
      - url
      - enabled
      - keyRemoved
      - failingDeliveries
      - version
      - createdAt
      examples:
      - id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a12
        shop: tea
        url: https://shop.example/sifang
        enabled: true
        keyRemoved: false
        nextProbeAt: null
        failingDeliveries: 0
        version: 1
        createdAt: 2026-05-01T02:30:00Z
    WebhookRequest:
      type: object
      required:
      - url
      properties:
        url:
          type: string
          maxLength: 2000
          examples:
          - https://shop.example/sifang
    WeightBand:
      type: object
      required:
      - upToGrams
      - fen
      properties:
        upToGrams:
          type: integer
          format: int32
          maximum: 9223372036854775807
          minimum: 0
        fen:
          type: integer
          format: int32
          description: More than 0
          maximum: 9223372036854775807
          minimum: 0
    Zone:
      type: object
      properties:
        country:
          type:
          - string
          - "null"
          description: "ISO 3166-1 alpha-2. With postalCode, whose codes are meant."
        division:
          type:
          - string
          - "null"
          description: "2, 4 or 6 digits of GB/T 2260"
        postalCode:
          type:
          - string
          - "null"
        region:
          $ref: "#/components/schemas/Region"
      required:
      - region
    ZoneSet:
      type: object
      properties:
        version:
          type: integer
          format: int32
          readOnly: true
        zones:
          type: array
          items:
            $ref: "#/components/schemas/Zone"
          maxItems: 10000
        changedAt:
          readOnly: true
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        changedBy:
          type:
          - string
          - "null"
          readOnly: true
      required:
      - zones
      examples:
      - zones:
        - division: "33"
          region: east
        - division: "81"
          region: south
  securitySchemes:
    apiKey:
      description: "An API key, as Authorization: Bearer <key>"
      type: http
      scheme: bearer
      bearerFormat: API key
  responses:
    BAD_REQUEST:
      description: The body is not valid JSON
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: The body is not valid JSON
            status: 400
    UNAUTHORIZED:
      description: The key is missing or unknown
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: The key is missing or unknown
            status: 401
    FORBIDDEN:
      description: The key's role does not allow this call here
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: The key's role does not allow this call here
            status: 403
    NOT_FOUND:
      description: "There is no such thing, or it is another shop's"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: "There is no such thing, or it is another shop's"
            status: 404
    TIMEOUT:
      description: The body stalled or came too slowly; send the same request again
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: The body stalled or came too slowly; send the same request again
            status: 408
    CONFLICT:
      description: The state forbids this step
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: The state forbids this step
            status: 409
    PRECONDITION_FAILED:
      description: It has changed since the version in If-Match
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: It has changed since the version in If-Match
            status: 412
    TOO_LARGE:
      description: The body is past a limit
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: The body is past a limit
            status: 413
    UNSUPPORTED_MEDIA_TYPE:
      description: The call does not take this Content-Type
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: The call does not take this Content-Type
            status: 415
    INVALID:
      description: "A field or parameter is wrong, missing or unknown; errors names\
        \ each"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: "A field or parameter is wrong, missing or unknown; errors names\
              \ each"
            errors:
            - detail: is required
              pointer: /items/0/sku
            status: 422
    PRECONDITION_REQUIRED:
      description: The header If-Match is missing
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: The header If-Match is missing
            status: 428
    UNAVAILABLE:
      description: "Overload, or the database is away or at fault; send the same request\
        \ again"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            detail: "Overload, or the database is away or at fault; send the same\
              \ request again"
            status: 503
      headers:
        Retry-After:
          description: In seconds
          schema:
            type: integer
tags:
- name: Access
- name: Catalogue
- name: Events
- name: Files
- name: Orders
- name: Parked messages
- name: Privacy
- name: Recovery
- name: Reports
- name: Routing
- name: Stock
- name: Warehouses
- name: Webhooks
paths:
  /addresses/split:
    post:
      summary: "Split a pasted name, phone and address"
      operationId: splitLine
      tags:
      - Orders
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SplitRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SplitLine"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /audit-log:
    get:
      summary: "List who exported, erased or changed access, newest first"
      operationId: listAuditLog
      tags:
      - Access
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: kind
        in: query
        schema:
          $ref: "#/components/schemas/AuditKind"
        required: false
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageAuditEntry"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /customer-data:
    post:
      summary: All that is stored about a phone
      operationId: getCustomerData
      tags:
      - Privacy
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CustomerDataRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CustomerData"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /erasures:
    get:
      summary: "List erasures, newest first"
      operationId: listErasures
      tags:
      - Privacy
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageErasure"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    post:
      summary: "Erase names, phones, addresses and free text, for good"
      operationId: erase
      tags:
      - Privacy
      parameters:
      - description: A repeat with the same value gets the same erasure
        name: Idempotency-Key
        in: header
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ErasureRequest"
        required: true
      responses:
        "202":
          description: Its state ends as DONE
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Erasure"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
          description: No order has this id
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /erasures/{id}:
    get:
      summary: How far an erasure has got
      operationId: getErasure
      tags:
      - Privacy
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Erasure"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /events:
    get:
      summary: "Follow the shop's orders, and sellable stock"
      description: "A reader that follows `next`, which is always set, misses no event."
      operationId: listEvents
      tags:
      - Events
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageCloudEventOrderEvent"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /exports/layouts:
    get:
      summary: List the marketplaces' upload layouts
      operationId: listUploadLayouts
      tags:
      - Files
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageNamed"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /exports/layouts/{name}:
    put:
      summary: "Add or replace an upload layout; with If-Match, only if unchanged"
      operationId: setUploadLayout
      tags:
      - Files
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UploadLayout"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UploadLayout"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    get:
      summary: Read an upload layout
      operationId: getUploadLayout
      tags:
      - Files
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UploadLayout"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
    delete:
      summary: Delete an upload layout
      operationId: deleteUploadLayout
      tags:
      - Files
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      responses:
        "204":
          description: "It is gone, or back to the built-in one"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /exports/orders:
    get:
      summary: Download orders as CSV
      operationId: exportOrders
      tags:
      - Files
      parameters:
      - name: attention
        in: query
        schema:
          type: boolean
      - name: hold
        in: query
        schema:
          $ref: "#/components/schemas/Reason"
      - description: "Whether it has goods to send after its shipBy, or will within\
          \ six hours"
        schema:
          enum:
          - true
          - false
          - soon
        name: late
        in: query
      - name: phone
        in: query
        schema:
          type: string
      - description: Placed at this time or later
        name: placedAfter
        in: query
        schema:
          $ref: "#/components/schemas/Instant"
      - name: placedBefore
        in: query
        schema:
          $ref: "#/components/schemas/Instant"
      - description: "Part of a reference, name, phone or tracking number"
        name: q
        in: query
        schema:
          type: string
      - name: reference
        in: query
        schema:
          type: string
      - name: region
        in: query
        schema:
          $ref: "#/components/schemas/Region"
      - description: "For an operator: only the orders of this shop"
        name: shop
        in: query
        schema:
          type: string
      - description: A whole SKU that the order has a line of
        name: sku
        in: query
        schema:
          type: string
      - name: status
        in: query
        schema:
          $ref: "#/components/schemas/OrderStatus"
      - name: trackingNumber
        in: query
        schema:
          type: string
      responses:
        "200":
          description: "A row for each order line and parcel, newest order first"
          content:
            text/csv:
              schema:
                type: string
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /exports/products:
    get:
      summary: Download the catalogue as CSV
      operationId: exportProducts
      tags:
      - Catalogue
      responses:
        "200":
          description: "A row for each product, as PUT /products takes it"
          content:
            text/csv:
              schema:
                type: string
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /exports/shipped:
    get:
      summary: "Download the parcels that have left since the last download, or since\
        \ a cursor"
      operationId: exportShipped
      tags:
      - Files
      parameters:
      - description: The `next` of the page before
        name: cursor
        in: query
        schema:
          type: string
      - description: "`xlsx`, `xls` or `csv`. Without it, the layout's own"
        name: format
        in: query
        schema:
          type: string
      - description: "A name of `GET /exports/layouts`. Without it, `standard`"
        name: layout
        in: query
        schema:
          type: string
      - description: "Passes over earlier parcels, as for a first download"
        name: shippedAfter
        in: query
        schema:
          $ref: "#/components/schemas/Instant"
        required: false
      - description: "For an operator: only the orders of this shop"
        name: shop
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RoutingContext"
        required: true
      responses:
        "200":
          description: "A row for each parcel, oldest first; only the header if there\
            \ is none"
          headers:
            Next-Cursor:
              description: The cursor for the parcels after these
              schema:
                type: string
            More-Parcels:
              description: Whether the next file may have parcels already
              schema:
                type: boolean
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                format: binary
                type: string
            application/vnd.ms-excel:
              schema:
                format: binary
                type: string
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /exports/shipped/files:
    get:
      summary: "List the files that have been made, newest first"
      operationId: listShippedFiles
      tags:
      - Files
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      - description: "For an operator: only the orders of this shop"
        name: shop
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageShippedFileView"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /exports/shipped/files/{id}:
    get:
      summary: Download a file again
      operationId: getShippedFile
      tags:
      - Files
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: "`xlsx`, `xls` or `csv`. Without it, the layout's own"
        name: format
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RoutingContext"
        required: true
      responses:
        "200":
          description: "Its parcels, but for those whose number has been corrected\
            \ since"
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                format: binary
                type: string
            application/vnd.ms-excel:
              schema:
                format: binary
                type: string
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /imports:
    post:
      summary: "Place the orders of CSV, TSV, XLSX or XLS files, and hold, amend or\
        \ cancel earlier ones as they say"
      operationId: importOrders
      tags:
      - Files
      parameters:
      - name: dryRun
        in: query
        schema:
          type: boolean
      - description: "For an operator: the shop that the order belongs to. Without\
          \ it, that is `operator`"
        name: shop
        in: query
        schema:
          type: string
      requestBody:
        description: "One file itself, or several in a form: up to 50 MB and 200,000\
          \ rows in all"
        content:
          application/octet-stream:
            schema:
              format: binary
              type: string
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportResult"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /imports/mapping:
    put:
      summary: "Replace the shop's own columns and words; with If-Match, only if unchanged"
      operationId: replaceImportMapping
      tags:
      - Files
      parameters:
      - name: shop
        in: query
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ImportMapping"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportMapping"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
    get:
      summary: Read the shop's own columns and words
      operationId: getImportMapping
      tags:
      - Files
      parameters:
      - name: shop
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportMapping"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /keys:
    get:
      summary: List the keys in force
      operationId: listKeys
      tags:
      - Access
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageKeyView"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    post:
      summary: Make a key; one for a new shop adds that shop
      operationId: createKey
      tags:
      - Access
      parameters:
      - description: A repeat with the same value makes no second key
        name: Idempotency-Key
        in: header
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/KeyRequest"
        required: true
      responses:
        "200":
          description: "It is a repeat, and lacks the key itself"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
        "201":
          description: This once with the key itself
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: There are as many keys as there may be
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /keys/{id}:
    delete:
      summary: "Revoke a key, and end its sessions"
      operationId: revokeKey
      tags:
      - Access
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      responses:
        "204":
          description: It is revoked
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: "It is in SIFANG_KEYS, or it would leave no operator"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /orders:
    post:
      summary: Place an order
      operationId: placeOrder
      tags:
      - Orders
      parameters:
      - description: "For an operator: the shop that the order belongs to. Without\
          \ it, that is `operator`"
        name: shop
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OrderRequest"
        required: true
      responses:
        "200":
          description: The same order was placed before
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "201":
          description: "The order is on disk: routed, or on hold"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: The reference names an order with other content
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
    get:
      summary: "List orders, newest first"
      operationId: listOrders
      tags:
      - Orders
      parameters:
      - name: attention
        in: query
        schema:
          type: boolean
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: hold
        in: query
        schema:
          $ref: "#/components/schemas/Reason"
      - description: "Whether it has goods to send after its shipBy, or will within\
          \ six hours"
        schema:
          enum:
          - true
          - false
          - soon
        name: late
        in: query
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      - name: phone
        in: query
        schema:
          type: string
      - description: Placed at this time or later
        name: placedAfter
        in: query
        schema:
          $ref: "#/components/schemas/Instant"
      - name: placedBefore
        in: query
        schema:
          $ref: "#/components/schemas/Instant"
      - description: "Part of a reference, name, phone or tracking number"
        name: q
        in: query
        schema:
          type: string
      - name: reference
        in: query
        schema:
          type: string
      - name: region
        in: query
        schema:
          $ref: "#/components/schemas/Region"
      - description: "For an operator: only the orders of this shop"
        name: shop
        in: query
        schema:
          type: string
      - description: A whole SKU that the order has a line of
        name: sku
        in: query
        schema:
          type: string
      - name: status
        in: query
        schema:
          $ref: "#/components/schemas/OrderStatus"
      - name: trackingNumber
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageOrderView"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /orders/actions:
    post:
      summary: "Hold, release, cancel or move up to 200 orders"
      operationId: actOnOrders
      tags:
      - Orders
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BulkRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BulkResult"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /orders/{id}:
    patch:
      summary: "Amend what has not shipped, keeping its stock"
      operationId: amendOrder
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: "A repeat with the same key changes nothing, and gives the order"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OrderPatch"
        required: true
      responses:
        "200":
          description: It is done
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "202":
          description: It waits for a warehouse; the order's change shows it
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
    get:
      summary: Read an order
      operationId: getOrder
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /orders/{id}/address:
    put:
      summary: "Correct the address, and route again"
      operationId: correctAddress
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: "A repeat with the same key changes nothing, and gives the order"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AddressRequest"
        required: true
      responses:
        "200":
          description: It is done
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "202":
          description: It waits for a warehouse; the order's change shows it
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /orders/{id}/attention:
    delete:
      summary: Say that a flagged order is dealt with
      operationId: clearAttention
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: "A repeat with the same key changes nothing, and gives the order"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /orders/{id}/cancel:
    post:
      summary: "Cancel whatever has not shipped, or some units"
      operationId: cancelOrder
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: "A repeat with the same key changes nothing, and gives the order"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CancelRequest"
        required: false
      responses:
        "202":
          description: "The units end cancelled, or stay shipped"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /orders/{id}/history:
    get:
      summary: "Each step of an order: when, who and why"
      operationId: getHistory
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageStep"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /orders/{id}/hold:
    post:
      summary: Keep it from leaving; it keeps its stock
      operationId: holdOrder
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: "A repeat with the same key changes nothing, and gives the order"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HoldRequest"
        required: true
      responses:
        "200":
          description: It is done
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "202":
          description: It waits for a warehouse; the order's change shows it
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /orders/{id}/move:
    post:
      summary: Send it from a chosen warehouse; ends a hold
      operationId: moveOrder
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: "A repeat with the same key changes nothing, and gives the order"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MoveRequest"
        required: true
      responses:
        "200":
          description: It is done
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "202":
          description: It waits for a warehouse; the order's change shows it
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /orders/{id}/release:
    post:
      summary: "End one hold, or send what is in stock"
      operationId: releaseOrder
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: "A repeat with the same key changes nothing, and gives the order"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReleaseRequest"
        required: false
      responses:
        "200":
          description: It is done
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "202":
          description: It waits for a warehouse; the order's change shows it
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /orders/{id}/reship:
    post:
      summary: "Send goods that have left again, as a new order"
      operationId: reshipOrder
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReshipRequest"
        required: true
      responses:
        "200":
          description: The same order was placed before
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "201":
          description: The new order. Its follows is this one's id
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Order"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /orders/{id}/returns:
    get:
      summary: "What came back of an order, and where"
      operationId: listReturns
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageParcelReturn"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /parked:
    get:
      summary: "List parked messages, oldest first"
      operationId: listParked
      tags:
      - Parked messages
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      - name: orderId
        in: query
        schema:
          type: string
          format: uuid
        required: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageParkedView"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /parked/{id}:
    delete:
      summary: Discard a parked message
      operationId: deleteParked
      tags:
      - Parked messages
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /parked/{id}/replay:
    post:
      summary: Send a parked message again
      operationId: replayParked
      tags:
      - Parked messages
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "202":
          description: "It is on its way, and has left the list"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /products:
    put:
      summary: "Add or change up to 100,000 products; others stay"
      operationId: setManyProducts
      tags:
      - Catalogue
      parameters:
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProductList"
          text/csv:
            example: |
              sku,title,barcodes
              TEA-01,龙井 250 g,6901234567892
            schema:
              type: string
          application/octet-stream:
            schema:
              format: binary
              type: string
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
        required: true
      responses:
        "200":
          description: All are saved
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProductsSaved"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: Two products would have the same code
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    get:
      summary: List the products by SKU
      operationId: listProducts
      tags:
      - Catalogue
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      - description: "Part of a SKU, title, barcode or alias"
        name: q
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageProductView"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /products/{sku}:
    put:
      summary: "Add or replace a product; with If-Match, only if unchanged"
      operationId: setProduct
      tags:
      - Catalogue
      parameters:
      - name: sku
        in: path
        required: true
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProductRequest"
        required: true
      responses:
        "200":
          description: "It is saved, and orders that waited for it go on"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Product"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: Another product has its SKU or an alias
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    get:
      summary: Read the product that a SKU or an alias means
      operationId: getProduct
      tags:
      - Catalogue
      parameters:
      - name: sku
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Product"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
    delete:
      summary: Take a product out of the catalogue
      operationId: deleteProduct
      tags:
      - Catalogue
      parameters:
      - name: sku
        in: path
        required: true
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      responses:
        "204":
          description: It is gone. Placed orders stay as they are
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /products/{sku}/history:
    get:
      summary: "List a product's last 1,000 changes, newest first"
      operationId: listProductChanges
      tags:
      - Catalogue
      parameters:
      - name: sku
        in: path
        required: true
        schema:
          type: string
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageProductChange"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /rates:
    put:
      summary: Replace all rates
      operationId: replaceRates
      tags:
      - Routing
      parameters:
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RateSet"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RateSet"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    get:
      summary: "Read the rates, or an earlier version of them"
      operationId: getRates
      tags:
      - Routing
      parameters:
      - schema:
          maximum: 2147483647
          minimum: 1
          type: integer
        name: version
        in: query
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RateSet"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /rates/history:
    get:
      summary: "List who changed which cards, newest first"
      operationId: listRateVersions
      tags:
      - Routing
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageRateRevision"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /rates/sheet:
    put:
      summary: Replace one rate card by a carrier's sheet; others stay
      operationId: loadRateSheet
      tags:
      - Routing
      parameters:
      - name: carrier
        in: query
        schema:
          type: string
      - description: The transit days of the rows that give none
        name: days
        in: query
        schema:
          type: integer
          format: int32
          maximum: 9223372036854775807
          minimum: 0
      - description: Only say what the sheet is read as
        name: dryRun
        in: query
        schema:
          type: boolean
      - name: region
        in: query
        schema:
          $ref: "#/components/schemas/Region"
        required: true
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          text/csv:
            example: |
              省份,首重1kg,续重/kg,时效
              江浙沪,5.5,1,1-2天
              其他,8,4,3-4天
            schema:
              type: string
          application/octet-stream:
            schema:
              format: binary
              type: string
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RateSheet"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    get:
      summary: Download one rate card as CSV
      operationId: downloadRateSheet
      tags:
      - Routing
      parameters:
      - name: carrier
        in: query
        schema:
          type: string
      - name: region
        in: query
        schema:
          $ref: "#/components/schemas/Region"
        required: true
      responses:
        "200":
          description: "A row for each group of places, as PUT takes it"
          content:
            text/csv:
              schema:
                type: string
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
          description: There is no such card
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /recovery:
    get:
      summary: "Whether all databases agree, and which went back"
      operationId: getRecovery
      tags:
      - Recovery
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recovery"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /recovery/restores/{id}/dismiss:
    post:
      summary: Say that a restore's window has been dealt with
      operationId: dismissRestore
      tags:
      - Recovery
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recovery"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /reports:
    get:
      summary: "Report on parcels, freight, times to ship and holds"
      operationId: getReport
      tags:
      - Reports
      parameters:
      - description: "The first of China's days. Without it, the period has 30 days"
        name: from
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
      - description: "For an operator: only the orders of this shop"
        name: shop
        in: query
        schema:
          type: string
      - description: "The last day. Without it, today"
        name: to
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
      - description: Only the parcels and holds of this warehouse
        name: warehouse
        in: query
        schema:
          $ref: "#/components/schemas/Region"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /reports/file:
    get:
      summary: Download one table of a report as CSV
      operationId: exportReport
      tags:
      - Reports
      parameters:
      - name: by
        in: query
        schema:
          allOf:
          - $ref: "#/components/schemas/ReportTable"
          - default: DAY
      - description: "The first of China's days. Without it, the period has 30 days"
        name: from
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
      - description: "For an operator: only the orders of this shop"
        name: shop
        in: query
        schema:
          type: string
      - description: "The last day. Without it, today"
        name: to
        in: query
        schema:
          $ref: "#/components/schemas/LocalDate"
      - description: Only the parcels and holds of this warehouse
        name: warehouse
        in: query
        schema:
          $ref: "#/components/schemas/Region"
      responses:
        "200":
          description: "A row for each day, shop, warehouse or reason of a hold"
          content:
            text/csv:
              schema:
                type: string
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /retention:
    delete:
      summary: Keep closed orders' data for good
      operationId: endRetention
      tags:
      - Privacy
      parameters:
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      responses:
        "204":
          description: No Content
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    put:
      summary: Erase orders this long after they close; starts at once
      operationId: setRetention
      tags:
      - Privacy
      parameters:
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RetentionRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Retention"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    get:
      summary: Read the retention period
      operationId: getRetention
      tags:
      - Privacy
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Retention"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /retention/preview:
    get:
      summary: What a period would erase now
      operationId: previewRetention
      tags:
      - Privacy
      parameters:
      - description: "Without it, the period that is set"
        name: days
        in: query
        schema:
          type: integer
          format: int32
          maximum: 9223372036854775807
          minimum: 0
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RetentionPreview"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /routes/preview:
    post:
      summary: See where an order would go
      operationId: previewRoute
      tags:
      - Routing
      parameters:
      - description: "For an operator: the shop whose carrier rules apply"
        name: shop
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PreviewRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preview"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /routing:
    put:
      summary: "Set the objective, and perhaps the carrier rules"
      operationId: setRouting
      tags:
      - Routing
      parameters:
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RoutingPolicy"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RoutingPolicy"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    get:
      summary: Read the objective and the carrier rules
      operationId: getRouting
      tags:
      - Routing
      parameters:
      - schema:
          maximum: 2147483647
          minimum: 1
          type: integer
        name: version
        in: query
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RoutingPolicy"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /routing/history:
    get:
      summary: "List their versions, newest first"
      operationId: listRoutingVersions
      tags:
      - Routing
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageRoutingPolicy"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /shops:
    get:
      summary: "List the shops that were added, or have a key or an order"
      operationId: listShops
      tags:
      - Access
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageShop"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    post:
      summary: Add a shop
      operationId: addShop
      tags:
      - Access
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ShopRequest"
        required: true
      responses:
        "200":
          description: It is a repeat
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Shop"
        "201":
          description: The shop
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Shop"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: A shop with another name has this id
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /shops/{id}:
    get:
      summary: Read a shop
      operationId: getShop
      tags:
      - Access
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Shop"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    patch:
      summary: "Rename, disable or enable a shop"
      operationId: changeShop
      tags:
      - Access
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ShopPatch"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/ShopPatch"
        required: true
      responses:
        "200":
          description: The shop as it is now
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Shop"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: It has a key in SIFANG_KEYS
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /shops/{id}/note-holds:
    put:
      summary: Choose which notes hold a shop's orders
      operationId: putNoteHolds
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NoteHoldsRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NoteHolds"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
    get:
      summary: Which notes hold a shop's orders
      operationId: getNoteHolds
      tags:
      - Orders
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NoteHolds"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /simulations:
    post:
      summary: "Compare a proposal with today's routing on past orders, and rank places\
        \ for the next warehouse"
      description: "It changes nothing. While another simulation runs, it may answer\
        \ 503."
      operationId: simulate
      tags:
      - Routing
      parameters:
      - description: The latest so many of the period
        schema:
          maximum: 1000000
          minimum: 1
          type: integer
          default: 100000
        name: orders
        in: query
      - description: Placed at this time or later
        name: placedAfter
        in: query
        schema:
          $ref: "#/components/schemas/Instant"
      - name: placedBefore
        in: query
        schema:
          $ref: "#/components/schemas/Instant"
      - description: "For an operator: only the orders of this shop"
        name: shop
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SimulationRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Forecast"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /simulations/files:
    post:
      summary: "The same on the orders of export files, shipped ones included. Nothing\
        \ is stored"
      operationId: simulateFiles
      tags:
      - Routing
      parameters:
      - description: The shop whose import mapping and carrier rules apply
        name: shop
        in: query
        schema:
          type: string
      requestBody:
        description: "A form, or one file itself: up to 50 MB and 200,000 rows in\
          \ all"
        content:
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/SimulationForm"
          application/octet-stream:
            schema:
              format: binary
              type: string
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Forecast"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /stock:
    get:
      summary: List the SKUs that some warehouse counts
      operationId: listStock
      tags:
      - Stock
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageStockView"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /stock/{sku}:
    get:
      summary: Read a SKU's stock; 404 if no warehouse counts it
      operationId: getStock
      tags:
      - Stock
      parameters:
      - name: sku
        in: path
        required: true
        schema:
          type: string
      - description: Ask the warehouses now. One that is silent for a second is given
          as last known
        name: live
        in: query
        schema:
          type: boolean
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Stock"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /unknown-skus:
    get:
      summary: "List the 1,000 unknown SKUs that hold the most orders, with suggestions"
      operationId: listUnknownSkus
      tags:
      - Catalogue
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageUnknownSku"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /users:
    get:
      summary: "List people, by login"
      operationId: listUsers
      tags:
      - Access
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageUserView"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    post:
      summary: Add a person
      operationId: addUser
      tags:
      - Access
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UserRequest"
        required: true
      responses:
        "200":
          description: It is a repeat
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        "201":
          description: The person may sign in
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: The login belongs to somebody else
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /users/{login}:
    get:
      summary: Read a person
      operationId: getUser
      tags:
      - Access
      parameters:
      - name: login
        in: path
        required: true
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    patch:
      summary: Change or disable a person
      description: Any change but that of the name ends the person's sessions.
      operationId: changeUser
      tags:
      - Access
      parameters:
      - name: login
        in: path
        required: true
        schema:
          type: string
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UserPatch"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/UserPatch"
        required: true
      responses:
        "200":
          description: The person as they are now
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: It would leave no operator
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /warehouses:
    get:
      summary: "Each one's state, backlog and limit"
      operationId: listWarehouses
      tags:
      - Warehouses
      parameters:
      - description: "Also those that are retired, or served by another and idle"
        name: all
        in: query
        schema:
          type: boolean
          default: false
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageWarehouseView"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    post:
      summary: "Add one, or bring back a retired one"
      operationId: addWarehouse
      tags:
      - Warehouses
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewWarehouse"
        required: true
      responses:
        "200":
          description: "It was there already, with these details"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Warehouse"
        "201":
          description: "It is added, and takes orders"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Warehouse"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: "The region is taken, or there are 16 already"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /warehouses/{region}:
    patch:
      summary: "Rename, move, pause or limit it"
      operationId: steerWarehouse
      tags:
      - Warehouses
      parameters:
      - name: region
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/Region"
      - description: The ETag of the version that was read
        name: If-Match
        in: header
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WarehousePatch"
          application/merge-patch+json:
            schema:
              $ref: "#/components/schemas/WarehousePatch"
        required: true
      responses:
        "200":
          description: The warehouse as it is now
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Warehouse"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: It is retired
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
          description: Someone else has changed it meanwhile
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    delete:
      summary: Retire it. Its history stays
      operationId: retireWarehouse
      tags:
      - Warehouses
      parameters:
      - name: region
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/Region"
      - description: The ETag of the version that was read
        name: If-Match
        in: header
        schema:
          type: string
      responses:
        "204":
          description: It is retired
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: "It has unshipped parcels or a zone, serves another region,\
            \ or is the last"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
          description: Someone else has changed it meanwhile
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    get:
      summary: Read one warehouse
      operationId: getWarehouse
      tags:
      - Warehouses
      parameters:
      - name: region
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/Region"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Warehouse"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /warehouses/{region}/drain:
    post:
      summary: Route a paused one's orders elsewhere
      operationId: drainWarehouse
      tags:
      - Warehouses
      parameters:
      - name: region
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/Region"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RecallRequest"
        required: false
      responses:
        "202":
          description: Each order moves once the warehouse lets it go
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Drained"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /webhooks:
    get:
      summary: "List webhooks, oldest first"
      operationId: listWebhooks
      tags:
      - Webhooks
      parameters:
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageWebhookView"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
    post:
      summary: Have the shop's events posted to a URL
      operationId: createWebhook
      tags:
      - Webhooks
      parameters:
      - description: "A repeat with the same value, within a day, gets the same webhook\
          \ and secret"
        name: Idempotency-Key
        in: header
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookRequest"
        required: true
      responses:
        "201":
          description: "The webhook, this once with its secret"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: The shop has as many webhooks as it may
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /webhooks/{id}:
    get:
      summary: Read a webhook
      operationId: getWebhook
      tags:
      - Webhooks
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
    delete:
      summary: "Delete a webhook, and send it nothing more"
      operationId: deleteWebhook
      tags:
      - Webhooks
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      responses:
        "204":
          description: No Content
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /webhooks/{id}/deliveries:
    get:
      summary: "List a webhook's deliveries, newest first"
      operationId: listDeliveries
      tags:
      - Webhooks
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: cursor
        in: query
        schema:
          type: string
        description: The `next` of the page before
      - description: "Only those whose last attempt went wrong, retried or not"
        name: failing
        in: query
        schema:
          type: boolean
      - name: limit
        in: query
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          default: 100
        description: The most items on a page
      - name: status
        in: query
        schema:
          $ref: "#/components/schemas/DeliveryStatus"
        required: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageDelivery"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /webhooks/{id}/deliveries/{deliveryId}/replay:
    post:
      summary: Send one delivery again
      operationId: replayDelivery
      tags:
      - Webhooks
      parameters:
      - name: deliveryId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      responses:
        "202":
          description: It is due now
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: The webhook is disabled
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /webhooks/{id}/replay:
    post:
      summary: Send now all that has not been delivered
      operationId: replayWebhook
      tags:
      - Webhooks
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      responses:
        "202":
          description: "The webhook is enabled, and they are due now"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "409":
          $ref: "#/components/responses/CONFLICT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - shop
        - operator
  /zones:
    put:
      summary: Replace the zones; needs If-Match
      operationId: replaceZones
      tags:
      - Routing
      parameters:
      - name: If-Match
        in: header
        schema:
          type: string
        description: The ETag of the version that was read
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ZoneSet"
        required: true
      responses:
        "200":
          description: The new version
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ZoneSet"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "428":
          $ref: "#/components/responses/PRECONDITION_REQUIRED"
          description: Send the ETag of GET /zones in If-Match
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
    get:
      summary: "Read the zones, or an earlier version of them"
      operationId: getZones
      tags:
      - Routing
      parameters:
      - schema:
          maximum: 2147483647
          minimum: 1
          type: integer
        name: version
        in: query
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ZoneSet"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /zones/proposal:
    get:
      summary: "Each province to its nearest warehouse, to simulate and save"
      description: "Its version and ETag are those of the current zones, for If-Match."
      operationId: proposeZones
      tags:
      - Routing
      parameters:
      - description: "Regions to leave out, such as one to retire, separated by commas"
        name: without
        in: query
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ZoneSet"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
  /zones/simulate:
    post:
      summary: Try zones on the latest orders
      operationId: simulateZones
      tags:
      - Routing
      parameters:
      - schema:
          maximum: 1000000
          minimum: 1
          type: integer
          default: 100000
        name: orders
        in: query
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ZoneSet"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Simulation"
        "400":
          $ref: "#/components/responses/BAD_REQUEST"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "408":
          $ref: "#/components/responses/TIMEOUT"
        "413":
          $ref: "#/components/responses/TOO_LARGE"
        "415":
          $ref: "#/components/responses/UNSUPPORTED_MEDIA_TYPE"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - operator
servers:
- url: /
info:
  title: Sifang order service
  version: 0.1.0
