---
components:
  schemas:
    AccountChange:
      type: object
      properties:
        what:
          type: string
        by:
          type: string
        at:
          $ref: "#/components/schemas/Instant"
      required:
      - what
      - by
      - at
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
    AdjustmentRequest:
      type: object
      required:
      - difference
      - reference
      properties:
        difference:
          type: integer
          format: int64
          examples:
          - 24
          maximum: 9223372036854775807
          minimum: 0
        reference:
          type: string
          examples:
          - DN-2041
    BulkRequest:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ShippedParcel"
          maxItems: 5000
    BulkResult:
      type: object
      properties:
        shipped:
          type: integer
          format: int32
          description: "How many of the parcels have left with these labels, now or\
            \ by an earlier call"
        failed:
          type: array
          items:
            $ref: "#/components/schemas/FailedRow"
        skipped:
          type: integer
          format: int32
          description: The rows of a sheet that have neither carrier nor number
      required:
      - shipped
      - failed
      - skipped
      examples:
      - shipped: 1
        skipped: 0
        failed:
        - shipmentId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
          reference: ""
          row: 2
          code: noSuchShipment
          detail: No shipment has this id
    Carrier:
      type: object
      properties:
        code:
          type: string
          examples:
          - SF
        name:
          type: string
          examples:
          - 顺丰速运
        spellings:
          type: array
          items:
            type: string
        pattern:
          type:
          - string
          - "null"
          examples:
          - "SF[0-9]{13}"
      required:
      - code
      - name
      - spellings
    CarrierAccountRequest:
      type: object
      properties:
        partnerId:
          type:
          - string
          - "null"
          description: "Left out with all the fields down to tbNet, the stored ones\
            \ stay"
          examples:
          - "7551234567"
        partnerKey:
          type:
          - string
          - "null"
        partnerSecret:
          type:
          - string
          - "null"
        partnerName:
          type:
          - string
          - "null"
        net:
          type:
          - string
          - "null"
        code:
          type:
          - string
          - "null"
        checkMan:
          type:
          - string
          - "null"
        tbNet:
          type:
          - string
          - "null"
        payType:
          description: SHIPPER if it is left out
          anyOf:
          - $ref: "#/components/schemas/Payment"
          - type: "null"
        expType:
          type:
          - string
          - "null"
          description: The carrier's product
        tempId:
          type:
          - string
          - "null"
          description: The label's template
      examples:
      - partnerId: "7551234567"
        payType: MONTHLY
    CarrierList:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Carrier"
      required:
      - items
    CarrierSetup:
      type: object
      properties:
        carrier:
          type: string
        payType:
          $ref: "#/components/schemas/Payment"
        expType:
          type:
          - string
          - "null"
        tempId:
          type:
          - string
          - "null"
      required:
      - carrier
      - payType
    CheckRequest:
      type: object
      required:
      - scans
      properties:
        scans:
          type: array
          items:
            $ref: "#/components/schemas/ItemScan"
          maxItems: 5000
    CheckedLine:
      type: object
      properties:
        sku:
          type: string
        barcodes:
          type: array
          items:
            type: string
        quantity:
          type: integer
          format: int64
        packed:
          type: integer
          format: int64
      required:
      - sku
      - barcodes
      - quantity
      - packed
    ClaimRequest:
      type: object
      required:
      - limit
      properties:
        limit:
          type: integer
          format: int32
          examples:
          - 20
          maximum: 9223372036854775807
          minimum: 0
        shop:
          type:
          - string
          - "null"
          description: Only this shop's parcels
        sku:
          type:
          - string
          - "null"
          description: Only parcels that hold this SKU and no other
        singleSku:
          type: boolean
          description: "Only parcels that hold one SKU, whichever it is"
        carrier:
          type:
          - string
          - "null"
          description: Only parcels that are to go with this carrier
      examples:
      - limit: 20
    Count:
      type: object
      required:
      - sku
      - onHand
      properties:
        sku:
          type: string
          examples:
          - TEA-01
        onHand:
          type: integer
          format: int64
          examples:
          - 120
          maximum: 9223372036854775807
          minimum: 0
    CountRequest:
      type: object
      required:
      - onHand
      properties:
        onHand:
          type: integer
          format: int64
          examples:
          - 120
          maximum: 9223372036854775807
          minimum: 0
    Counted:
      type: object
      properties:
        counted:
          type: integer
          format: int32
        shortfalls:
          type: integer
          format: int64
      required:
      - counted
      - shortfalls
    Counts:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Count"
      examples:
      - items:
        - sku: TEA-01
          onHand: 120
    DeliveryLine:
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
          - 24
          maximum: 9223372036854775807
          minimum: 0
    DeliveryRequest:
      type: object
      required:
      - reference
      - items
      properties:
        reference:
          type: string
          examples:
          - DN-2041
        items:
          type: array
          items:
            $ref: "#/components/schemas/DeliveryLine"
          minItems: 1
          maxItems: 10000
    Desk:
      type: object
      properties:
        state:
          $ref: "#/components/schemas/DeskState"
        detail:
          type: string
        checkSince:
          anyOf:
          - $ref: "#/components/schemas/Instant"
          - type: "null"
        skusToRecount:
          type: integer
          format: int64
        openings:
          type: array
          items:
            $ref: "#/components/schemas/DeskOpening"
      required:
      - state
      - detail
      - skusToRecount
      - openings
    DeskOpening:
      type: object
      properties:
        at:
          $ref: "#/components/schemas/Instant"
        by:
          type: string
        reason:
          type: string
        state:
          $ref: "#/components/schemas/DeskState"
      required:
      - at
      - by
      - reason
      - state
    DeskState:
      type: string
      enum:
      - OPEN
      - COMPARING
      - MENDING
      - UNWITNESSED
    FailedRow:
      type: object
      properties:
        shipmentId:
          type: string
          description: As it was sent. Empty if the row has none
        reference:
          type: string
          description: "The order number in a sheet's row, or empty"
        row:
          type: integer
          format: int32
          description: "Its row in a sheet, or its position among the items, from\
            \ 1"
        code:
          type: string
          description: "Names the cause, as a problem's code does"
        detail:
          type: string
      required:
      - shipmentId
      - reference
      - row
      - code
      - detail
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
    Floor:
      type: object
      properties:
        waiting:
          type: integer
          format: int64
          description: "Parcels that have yet to leave, without the held ones"
        unclaimed:
          type: integer
          format: int64
          description: Those of the waiting that are in no wave
        urgent:
          type: integer
          format: int64
          description: Those of the waiting that are urgent
        held:
          type: integer
          format: int64
        day:
          description: "Today, in China"
          type: string
          $ref: "#/components/schemas/LocalDate"
        shippedToday:
          type: array
          items:
            $ref: "#/components/schemas/ShippedByPacker"
      required:
      - waiting
      - unclaimed
      - urgent
      - held
      - day
      - shippedToday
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
    ItemCheck:
      type: object
      properties:
        complete:
          type: boolean
        lines:
          type: array
          items:
            $ref: "#/components/schemas/CheckedLine"
      required:
      - complete
      - lines
    ItemScan:
      type: object
      required:
      - code
      properties:
        code:
          type: string
          description: "A barcode, or the SKU"
          examples:
          - "6901234567892"
        quantity:
          type:
          - integer
          - "null"
          format: int32
          description: 1 if it is left out
          maximum: 9223372036854775807
          minimum: 0
        sku:
          type:
          - string
          - "null"
          description: "Which it is, of several SKUs that share the code"
    LocalDate:
      type: string
      format: date
      examples:
      - 2022-03-10
    Movement:
      type: object
      properties:
        id:
          type: integer
          format: int64
          description: A later movement has a higher one
        at:
          $ref: "#/components/schemas/Instant"
        kind:
          $ref: "#/components/schemas/MovementKind"
        difference:
          type: integer
          format: int64
        onHand:
          type: integer
          format: int64
          description: What was on hand afterwards
        by:
          type: string
        reference:
          type:
          - string
          - "null"
          description: "That of the order, delivery, adjustment or return"
        shipmentId:
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
      required:
      - id
      - at
      - kind
      - difference
      - onHand
      - by
      examples:
      - id: 42
        at: 2026-05-01T02:30:00Z
        kind: RECEIVED
        difference: 24
        onHand: 120
        by: packer:li
        reference: DN-2041
        shipmentId: null
    MovementKind:
      type: string
      enum:
      - CARRIED_OVER
      - COUNTED
      - ADJUSTED
      - RECEIVED
      - SHIPPED
      - RETURNED
      - SHORT_PICKED
      - RESTORED
      - REMOVED
    OpenRequest:
      type: object
      required:
      - reason
      properties:
        reason:
          type: string
          examples:
          - Checked against the carrier's list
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
    PageLedgerEntry:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Movement"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageReturnView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Return"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageShipmentView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Shipment"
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
    PageWaveSummary:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/WaveSummary"
        next:
          type:
          - string
          - "null"
      required:
      - items
    PageWaybillView:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Waybill"
        next:
          type:
          - string
          - "null"
      required:
      - items
    ParcelState:
      type: string
      enum:
      - TO_PICK
      - HELD
      - SHIPPED
      - AMENDED
      - CANCELLED
      - REJECTED
      - HANDED_BACK
    Payment:
      type: string
      enum:
      - SHIPPER
      - MONTHLY
    Print:
      type: object
      properties:
        waveId:
          $ref: "#/components/schemas/UUID"
        slips:
          type: array
          items:
            $ref: "#/components/schemas/PrintedSlip"
        totals:
          type: array
          items:
            $ref: "#/components/schemas/SkuTotal"
      required:
      - waveId
      - slips
      - totals
    PrintedSlip:
      type: object
      properties:
        shipment:
          $ref: "#/components/schemas/Shipment"
        code:
          type: string
          description: What its barcode says
        position:
          type: integer
          format: int32
        reprint:
          type: boolean
          description: "It was printed before, so mark it"
      required:
      - shipment
      - code
      - position
      - reprint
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
    Region:
      type: string
      examples:
      - east
      pattern: "^[a-z][a-z0-9]{0,31}$"
    RejectRequest:
      type: object
      required:
      - reason
      properties:
        reason:
          type: string
          examples:
          - Water damage
    Return:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        shipmentId:
          $ref: "#/components/schemas/UUID"
        reference:
          type: string
        state:
          $ref: "#/components/schemas/ReturnState"
        items:
          type: array
          items:
            $ref: "#/components/schemas/ReturnedItem"
        refusal:
          type:
          - string
          - "null"
        by:
          type: string
        at:
          $ref: "#/components/schemas/Instant"
      required:
      - id
      - shipmentId
      - reference
      - state
      - items
      - by
      - at
      examples:
      - id: 0199d0a4-1000-7b52-9c3f-6a8e2d0f4b21
        shipmentId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
        reference: RMA-2041
        state: BOOKED
        items:
        - sku: TEA-01
          quantity: 1
          sellable: true
        refusal: null
        by: packer:li
        at: 2026-05-01T02:30:00Z
    ReturnLine:
      type: object
      required:
      - sku
      - quantity
      - sellable
      properties:
        sku:
          type: string
          examples:
          - TEA-01
        quantity:
          type: integer
          format: int32
          examples:
          - 1
          maximum: 9223372036854775807
          minimum: 0
        sellable:
          type: boolean
          description: Whether they go back into stock
          examples:
          - true
    ReturnRequest:
      type: object
      required:
      - reference
      - items
      properties:
        reference:
          type: string
          examples:
          - RMA-2041
        items:
          type: array
          items:
            $ref: "#/components/schemas/ReturnLine"
          minItems: 1
          maxItems: 1000
    ReturnState:
      type: string
      enum:
      - WAITING
      - BOOKED
      - REFUSED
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
    ShipRequest:
      type: object
      required:
      - carrier
      - trackingNumber
      properties:
        carrier:
          type: string
          examples:
          - SF
        trackingNumber:
          type: string
          examples:
          - SF1400000000001
    Shipment:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        orderId:
          $ref: "#/components/schemas/UUID"
        shop:
          type: string
        reference:
          type: string
        region:
          $ref: "#/components/schemas/Region"
        status:
          $ref: "#/components/schemas/ShipmentStatus"
        recipient:
          $ref: "#/components/schemas/Recipient"
        address:
          $ref: "#/components/schemas/Address"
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
        priority:
          description: Absent unless it is urgent
          anyOf:
          - $ref: "#/components/schemas/Priority"
          - type: "null"
        parcel:
          type:
          - integer
          - "null"
          format: int32
          description: "Which of the order's parcels this is, if there are several"
        parcels:
          type:
          - integer
          - "null"
          format: int32
        plannedCarrier:
          type:
          - string
          - "null"
          description: The carrier that routing has priced it for
        allowedCarriers:
          type:
          - array
          - "null"
          items:
            type: string
          description: The only carriers that the rules allow. Absent if no rule applies
        rankedCarriers:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The carriers to choose from, the best first"
        grams:
          type:
          - integer
          - "null"
          format: int32
          description: Its weight by the catalogue
        held:
          type: boolean
          description: "It keeps its stock, and cannot be shipped until it is released"
        replacedBy:
          description: The shipment that an amendment has put in its place
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        carrier:
          type:
          - string
          - "null"
        trackingNumber:
          type:
          - string
          - "null"
        rejection:
          type:
          - string
          - "null"
        receivedAt:
          $ref: "#/components/schemas/Instant"
        version:
          type: integer
          format: int32
          description: What If-Match compares. It rises with each change.
      required:
      - id
      - orderId
      - shop
      - reference
      - region
      - status
      - recipient
      - address
      - items
      - receivedAt
      examples:
      - id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
        orderId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a10
        shop: tea
        reference: TB-1001
        region: east
        status: SHIPPED
        recipient:
          name: 张三
          phone: "13800000000"
        address:
          text: 浙江省杭州市西湖区文三路90号
        items:
        - sku: TEA-01
          quantity: 2
        held: false
        carrier: SF
        trackingNumber: SF1400000000001
        rejection: null
        receivedAt: 2026-05-01T02:30:00Z
        version: 2
    ShipmentStatus:
      type: string
      enum:
      - PENDING
      - ACCEPTED
      - SHIPPED
      - DELIVERED
      - REJECTED
      - CANCELLED
    ShippedByPacker:
      type: object
      properties:
        packer:
          type: string
        parcels:
          type: integer
          format: int64
      required:
      - packer
      - parcels
    ShippedParcel:
      type: object
      properties:
        shipmentId:
          type:
          - string
          - "null"
          examples:
          - 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
        carrier:
          type:
          - string
          - "null"
          examples:
          - SF
        trackingNumber:
          type:
          - string
          - "null"
          examples:
          - SF1400000000001
    ShortItem:
      type: object
      required:
      - sku
      - found
      properties:
        sku:
          type: string
          examples:
          - TEA-01
        found:
          type: integer
          format: int64
          description: "All its units in the warehouse, picked or not"
          examples:
          - 1
          maximum: 9223372036854775807
          minimum: 0
    ShortPickRequest:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ShortItem"
          minItems: 1
          maxItems: 500
    Shortfall:
      type: object
      properties:
        stock:
          $ref: "#/components/schemas/Stock"
        parcels:
          type: array
          items:
            $ref: "#/components/schemas/ShortfallParcel"
        next:
          type:
          - string
          - "null"
      required:
      - stock
      - parcels
    ShortfallParcel:
      type: object
      properties:
        shipmentId:
          $ref: "#/components/schemas/UUID"
        reference:
          type: string
        quantity:
          type: integer
          format: int64
        missing:
          type: integer
          format: int64
          description: "How many it goes without, if the more urgent ones are served\
            \ first"
        waveId:
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        packer:
          type:
          - string
          - "null"
          description: Who has its wave
      required:
      - shipmentId
      - reference
      - quantity
      - missing
    SkuTotal:
      type: object
      properties:
        sku:
          type: string
        quantity:
          type: integer
          format: int64
      required:
      - sku
      - quantity
    Stock:
      type: object
      properties:
        sku:
          type: string
        onHand:
          type: integer
          format: int64
        reserved:
          type: integer
          format: int64
        available:
          type: integer
          format: int64
        shortfall:
          type: integer
          format: int64
        version:
          type: integer
          format: int64
        countedAt:
          $ref: "#/components/schemas/Instant"
        countedBy:
          type: string
      required:
      - sku
      - onHand
      - reserved
      - available
      - shortfall
      - version
      - countedAt
      - countedBy
      examples:
      - sku: TEA-01
        onHand: 120
        reserved: 2
        available: 118
        shortfall: 0
        version: 7
        countedAt: 2026-05-01T02:30:00Z
        countedBy: warehouse:east
    StockDelivery:
      type: object
      properties:
        reference:
          type: string
        skus:
          type: integer
          format: int32
        units:
          type: integer
          format: int64
        bookedAt:
          $ref: "#/components/schemas/Instant"
        bookedBy:
          type: string
        repeated:
          type: boolean
          description: "An earlier call has booked it, and this one added nothing"
        newSkus:
          type: array
          items:
            type: string
          description: The SKUs that were not counted here before this call
      required:
      - reference
      - skus
      - units
      - bookedAt
      - bookedBy
      - repeated
      - newSkus
      examples:
      - reference: DN-2041
        skus: 1
        units: 24
        bookedAt: 2026-05-01T02:30:00Z
        bookedBy: packer:li
        repeated: false
        newSkus: []
    UUID:
      type: string
      format: uuid
      pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
    Wave:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        number:
          type: integer
          format: int64
        state:
          $ref: "#/components/schemas/WaveState"
        packer:
          type: string
          description: Who has it
        claimedAt:
          $ref: "#/components/schemas/Instant"
        shipmentIds:
          type: array
          items:
            type: string
            format: uuid
            pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
          description: "In the order of picking, without those that were handed back"
        totals:
          type: array
          items:
            $ref: "#/components/schemas/SkuTotal"
          description: For the parcels that have left or are to pick
        remaining:
          type: array
          items:
            $ref: "#/components/schemas/SkuTotal"
          description: For the parcels that are to pick
        progress:
          $ref: "#/components/schemas/WaveProgress"
        idle:
          type: boolean
          description: "Parcels wait, and nothing has happened for half an hour"
        parcels:
          type: array
          items:
            $ref: "#/components/schemas/WaveParcel"
        history:
          type: array
          items:
            $ref: "#/components/schemas/WaveStep"
        version:
          type: integer
          format: int32
          description: What If-Match compares. It rises when the wave changes hands.
      required:
      - id
      - number
      - state
      - packer
      - claimedAt
      - shipmentIds
      - totals
      - remaining
      - progress
      - idle
      - parcels
      - history
      - version
      examples:
      - id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a20
        number: 12
        state: OPEN
        packer: packer:li
        claimedAt: 2026-05-01T02:30:00Z
        shipmentIds:
        - 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
        totals:
        - sku: TEA-01
          quantity: 2
        remaining:
        - sku: TEA-01
          quantity: 2
        progress:
          toPick: 1
          shipped: 0
          held: 0
          dropped: 0
          lastActiveAt: 2026-05-01T02:30:00Z
        idle: false
        parcels:
        - shipmentId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
          position: 1
          reference: TB-1001
          state: TO_PICK
          printed: false
          replacedBy: null
        history:
        - kind: CLAIMED
          by: packer:li
          at: 2026-05-01T02:30:00Z
        version: 1
    WaveParcel:
      type: object
      properties:
        shipmentId:
          $ref: "#/components/schemas/UUID"
        position:
          type: integer
          format: int32
        reference:
          type: string
        state:
          $ref: "#/components/schemas/ParcelState"
        printed:
          type: boolean
        replacedBy:
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
      required:
      - shipmentId
      - position
      - reference
      - state
      - printed
    WaveProgress:
      type: object
      properties:
        toPick:
          type: integer
          format: int32
        shipped:
          type: integer
          format: int32
        held:
          type: integer
          format: int32
        dropped:
          type: integer
          format: int32
        lastActiveAt:
          $ref: "#/components/schemas/Instant"
      required:
      - toPick
      - shipped
      - held
      - dropped
      - lastActiveAt
    WaveState:
      type: string
      enum:
      - OPEN
      - DONE
      - HANDED_BACK
    WaveStep:
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/WaveStepKind"
        by:
          type: string
        at:
          $ref: "#/components/schemas/Instant"
      required:
      - kind
      - by
      - at
    WaveStepKind:
      type: string
      enum:
      - CLAIMED
      - PRINTED
      - REPRINTED
      - TAKEN_OVER
      - HANDED_BACK
    WaveSummary:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        number:
          type: integer
          format: int64
        state:
          $ref: "#/components/schemas/WaveState"
        packer:
          type: string
        claimedAt:
          $ref: "#/components/schemas/Instant"
        progress:
          $ref: "#/components/schemas/WaveProgress"
        idle:
          type: boolean
        version:
          type: integer
          format: int32
      required:
      - id
      - number
      - state
      - packer
      - claimedAt
      - progress
      - idle
      - version
    WaveWaybill:
      type: object
      properties:
        shipmentId:
          $ref: "#/components/schemas/UUID"
        waybill:
          description: "Its waybill, or its last one"
          anyOf:
          - $ref: "#/components/schemas/Waybill"
          - type: "null"
        nextCarrier:
          type:
          - string
          - "null"
          description: "If it needs one: the best carrier that has not refused it"
        detail:
          type:
          - string
          - "null"
          description: Why this call has ordered none for it
      required:
      - shipmentId
    WaveWaybills:
      type: object
      properties:
        underWay:
          type: integer
          format: int64
          description: How many the provider has yet to answer
        items:
          type: array
          items:
            $ref: "#/components/schemas/WaveWaybill"
      required:
      - underWay
      - items
    Waybill:
      type: object
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        shipmentId:
          $ref: "#/components/schemas/UUID"
        reference:
          type: string
        state:
          $ref: "#/components/schemas/WaybillState"
        carrier:
          type: string
          examples:
          - SF
        trackingNumber:
          type:
          - string
          - "null"
          examples:
          - SF1400000000001
        label:
          type:
          - string
          - "null"
          description: "The path of its label, while there is one to print"
        detail:
          type:
          - string
          - "null"
          description: "Why it was refused, or what it waits for"
        providerOrderId:
          type: string
          description: What the provider knows its order by
        orderedBy:
          type: string
        orderedAt:
          $ref: "#/components/schemas/Instant"
        changedBy:
          type:
          - string
          - "null"
          description: "Who confirmed it, voided it or wrote it off"
        changedAt:
          $ref: "#/components/schemas/Instant"
        version:
          type: integer
          format: int32
          description: What If-Match compares
      required:
      - id
      - shipmentId
      - reference
      - state
      - carrier
      - providerOrderId
      - orderedBy
      - orderedAt
      - changedAt
      - version
      examples:
      - id: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a31
        shipmentId: 0199c82c-c000-7a41-8d2e-5b7f1c9e3a11
        reference: TB-1001
        state: LIVE
        carrier: SF
        trackingNumber: SF1400000000001
        label: /waybills/0199c82c-c000-7a41-8d2e-5b7f1c9e3a31/label
        detail: null
        providerOrderId: 5f1d0c7e9a2b3c4d8e6f7a8b9c0d1e2f
        orderedBy: packer:li
        orderedAt: 2026-05-01T02:30:00Z
        changedBy: null
        changedAt: 2026-05-01T02:30:01Z
        version: 2
    WaybillAccount:
      type: object
      properties:
        entered:
          type: boolean
          description: Whether the warehouse has an account
        callbackAddress:
          type:
          - string
          - "null"
        senderName:
          type:
          - string
          - "null"
        senderAddress:
          type:
          - string
          - "null"
        senderPhone:
          type:
          - string
          - "null"
        carriers:
          type: array
          items:
            $ref: "#/components/schemas/CarrierSetup"
        history:
          type: array
          items:
            $ref: "#/components/schemas/AccountChange"
          description: "The latest changes, newest first"
        version:
          type: integer
          format: int32
          description: What If-Match compares
      required:
      - entered
      - carriers
      - history
      - version
    WaybillAccountCheck:
      type: object
      properties:
        what:
          type: string
        passed:
          type: boolean
        detail:
          type:
          - string
          - "null"
      required:
      - what
      - passed
    WaybillAccountRequest:
      type: object
      properties:
        key:
          type:
          - string
          - "null"
          description: "Left out, the stored one stays. So do secret and customer"
          examples:
          - aBcDeFgH1234
        secret:
          type:
          - string
          - "null"
        customer:
          type:
          - string
          - "null"
        callbackAddress:
          type:
          - string
          - "null"
          description: "This warehouse's public address. Without one, tracking is\
            \ polled"
          examples:
          - https://east.example.com
        senderName:
          type:
          - string
          - "null"
          description: "Left out, it is the warehouse's own. So are the address and\
            \ phone"
        senderAddress:
          type:
          - string
          - "null"
        senderPhone:
          type:
          - string
          - "null"
      examples:
      - key: YOUR_KEY
        secret: YOUR_SECRET
        customer: YOUR_CUSTOMER
        callbackAddress: https://east.example.com
    WaybillAccountTest:
      type: object
      properties:
        passed:
          type: boolean
        checks:
          type: array
          items:
            $ref: "#/components/schemas/WaybillAccountCheck"
      required:
      - passed
      - checks
    WaybillRequest:
      type: object
      properties:
        carrier:
          type:
          - string
          - "null"
          description: "Left out, it is the planned carrier, or the next that is set\
            \ up"
          examples:
          - SF
    WaybillState:
      type: string
      enum:
      - ORDERING
      - DECLINED
      - UNSETTLED
      - LIVE
      - UNCONFIRMED
      - USED
      - VOIDING
      - VOIDED
      - WRITTEN_OFF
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
openapi: 3.1.0
tags:
- name: Desk
- name: Returns
- name: Shipments
- name: Stock
- name: Waves
- name: Waybills
paths:
  /carriers:
    get:
      summary: List the carriers that the scan desk knows
      operationId: listCarriers
      tags:
      - Shipments
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CarrierList"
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
        - warehouse
        - operator
  /deliveries:
    post:
      summary: "Add a delivery's units to stock, once per reference"
      operationId: bookDelivery
      tags:
      - Stock
      parameters:
      - description: The number of the delivery note. A sheet needs it
        name: reference
        in: query
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DeliveryRequest"
          text/csv:
            example: |
              sku,quantity
              TEA-01,24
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
          description: "It is booked, now or by an earlier call"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StockDelivery"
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
          description: The reference was used for other goods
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
        - warehouse
        - operator
  /desk:
    get:
      summary: "Whether goods may leave, and what the desk waits for"
      operationId: getDesk
      tags:
      - Desk
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Desk"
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
        - warehouse
        - operator
  /desk/open:
    post:
      summary: Let goods leave without the order service's word
      operationId: openDesk
      tags:
      - Desk
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Desk"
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
  /exports/pick-list:
    get:
      summary: "Download what waits to be shipped, as CSV"
      operationId: exportPickList
      tags:
      - Shipments
      responses:
        "200":
          description: "A row for each line of each parcel to pick, most urgent first"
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
        - warehouse
        - operator
  /floor:
    get:
      summary: "How many parcels wait, and who has shipped how many today"
      operationId: getFloor
      tags:
      - Waves
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Floor"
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
        - warehouse
        - operator
  /returns:
    get:
      summary: "List this warehouse's returns, newest first"
      operationId: listReturns
      tags:
      - Returns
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
      - name: shipmentId
        in: query
        schema:
          $ref: "#/components/schemas/UUID"
        required: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageReturnView"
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
        - warehouse
        - operator
  /shipments:
    get:
      summary: "List shipments, oldest first"
      operationId: listShipments
      tags:
      - Shipments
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
      - description: "A slip's code, or any part of a reference or tracking number"
        name: q
        in: query
        schema:
          type: string
      - name: status
        in: query
        schema:
          $ref: "#/components/schemas/ShipmentStatus"
        required: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageShipmentView"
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
        - warehouse
        - operator
  /shipments/ship:
    post:
      summary: "Ship up to 5,000 parcels; a bad row fails alone"
      operationId: shipManyShipments
      tags:
      - Shipments
      parameters:
      - description: Ship even with a carrier that a carrier rule forbids
        name: anyCarrier
        in: query
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BulkRequest"
          text/csv:
            example: |
              reference,carrier,trackingNumber
              TB-1001,SF,SF1400000000001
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
        - warehouse
        - operator
  /shipments/{id}:
    get:
      summary: Read a shipment
      operationId: getShipment
      tags:
      - Shipments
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
                $ref: "#/components/schemas/Shipment"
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
        - warehouse
        - operator
  /shipments/{id}/check:
    post:
      summary: Check scanned items against the parcel; 422 for a wrong or surplus
        one. Stores nothing
      operationId: checkShipment
      tags:
      - Shipments
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ItemCheck"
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
        - warehouse
        - operator
  /shipments/{id}/deliver:
    post:
      summary: The recipient has the parcel
      operationId: deliverShipment
      tags:
      - Shipments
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
                $ref: "#/components/schemas/Shipment"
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
        - warehouse
        - operator
  /shipments/{id}/print:
    post:
      summary: "Take one slip, and claim the parcel if nobody has"
      operationId: printShipment
      tags:
      - Shipments
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: A repeat with the same value is no reprint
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
                $ref: "#/components/schemas/Print"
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
        - warehouse
        - operator
  /shipments/{id}/reject:
    post:
      summary: "Hand it back, for another warehouse"
      operationId: rejectShipment
      tags:
      - Shipments
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RejectRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Shipment"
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
        - warehouse
        - operator
  /shipments/{id}/return:
    post:
      summary: "Book what came back of any warehouse's parcel, once per reference"
      operationId: returnShipment
      tags:
      - Returns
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
              $ref: "#/components/schemas/ReturnRequest"
        required: true
      responses:
        "200":
          description: It is booked
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Return"
        "202":
          description: "It is saved, and waits for the order service's check"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Return"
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
          description: "It is more than left, or the reference is used"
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
        - warehouse
        - operator
  /shipments/{id}/ship:
    post:
      summary: The scan at the door; 409 if cancelled
      operationId: shipShipment
      tags:
      - Shipments
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: Ship even with a carrier that a carrier rule forbids
        name: anyCarrier
        in: query
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ShipRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Shipment"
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
        - warehouse
        - operator
  /shipments/{id}/short-pick:
    post:
      summary: "Too few were found: correct the count, and hand the parcel back"
      operationId: shortPickShipment
      tags:
      - Shipments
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
              $ref: "#/components/schemas/ShortPickRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Shipment"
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
        - warehouse
        - operator
  /shipments/{id}/tracking:
    put:
      summary: Correct the tracking of a parcel that has left
      operationId: correctTracking
      tags:
      - Shipments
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
              $ref: "#/components/schemas/ShipRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Shipment"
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
        - warehouse
        - operator
  /shipments/{id}/waybill:
    post:
      summary: Order the parcel's waybill; 503 until the provider has answered
      operationId: orderWaybill
      tags:
      - Waybills
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: The ETag of the version that was read
        name: If-Match
        in: header
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WaybillRequest"
        required: false
      responses:
        "200":
          description: An earlier call has ordered it
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Waybill"
        "201":
          description: It is issued
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Waybill"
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
          description: "It was refused, or the parcel may not leave. `nextCarrier`\
            \ names one to try"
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
        - warehouse
        - operator
    get:
      summary: "Read the parcel's waybill, or its last one"
      operationId: getParcelWaybill
      tags:
      - Waybills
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
                $ref: "#/components/schemas/Waybill"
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
        - warehouse
        - operator
  /stock:
    put:
      summary: "Set up to 100,000 counts; others stay"
      operationId: setManyStocks
      tags:
      - Stock
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Counts"
          text/csv:
            example: |
              sku,onHand
              TEA-01,120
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
                $ref: "#/components/schemas/Counted"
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
        - warehouse
        - operator
    get:
      summary: List the tracked SKUs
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
      - name: shortfall
        in: query
        schema:
          type: boolean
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
        - warehouse
        - operator
  /stock/{sku}:
    put:
      summary: "Set a count; with If-Match, only if unchanged"
      operationId: setStock
      tags:
      - Stock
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
              $ref: "#/components/schemas/CountRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Stock"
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
        - warehouse
        - operator
    delete:
      summary: Stop counting a SKU at this warehouse
      operationId: removeStock
      tags:
      - Stock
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
          description: "It is untracked, unless another counts it"
        "401":
          $ref: "#/components/responses/UNAUTHORIZED"
        "403":
          $ref: "#/components/responses/FORBIDDEN"
        "404":
          $ref: "#/components/responses/NOT_FOUND"
        "409":
          $ref: "#/components/responses/CONFLICT"
          description: An order reserves or awaits the SKU
        "412":
          $ref: "#/components/responses/PRECONDITION_FAILED"
        "422":
          $ref: "#/components/responses/INVALID"
        "503":
          $ref: "#/components/responses/UNAVAILABLE"
      security:
      - apiKey:
        - warehouse
        - operator
    get:
      summary: Read a count; 404 if the SKU is untracked
      operationId: getStock
      tags:
      - Stock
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
        - warehouse
        - operator
  /stock/{sku}/adjustments:
    post:
      summary: "Add or take away units, once per reference"
      operationId: adjustStock
      tags:
      - Stock
      parameters:
      - name: sku
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdjustmentRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Stock"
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
        - warehouse
        - operator
  /stock/{sku}/movements:
    get:
      summary: "List what changed the units on hand, newest first"
      operationId: listMovements
      tags:
      - Stock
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
                $ref: "#/components/schemas/PageLedgerEntry"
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
        - warehouse
        - operator
  /stock/{sku}/shortfall:
    get:
      summary: "Which parcels a shortfall touches, and who counted"
      operationId: getShortfall
      tags:
      - Stock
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
                $ref: "#/components/schemas/Shortfall"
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
        - warehouse
        - operator
  /waves:
    get:
      summary: "List waves, newest first"
      operationId: listWaves
      tags:
      - Waves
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
      - description: Only those with parcels that have yet to leave
        name: open
        in: query
        schema:
          type: boolean
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageWaveSummary"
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
        - warehouse
        - operator
    post:
      summary: "Claim the next parcels, most urgent first"
      operationId: claimWave
      tags:
      - Waves
      parameters:
      - description: A repeat with the same value gets the same wave
        name: Idempotency-Key
        in: header
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClaimRequest"
        required: true
      responses:
        "201":
          description: The wave
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Wave"
        "204":
          description: Nothing waits that fits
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
        - warehouse
        - operator
  /waves/{id}:
    get:
      summary: "Read a wave, and what has become of its parcels"
      operationId: getWave
      tags:
      - Waves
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
                $ref: "#/components/schemas/Wave"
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
        - warehouse
        - operator
  /waves/{id}/hand-back:
    post:
      summary: Let others claim what has not left
      operationId: handBackWave
      tags:
      - Waves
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
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Wave"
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
        - warehouse
        - operator
  /waves/{id}/print:
    post:
      summary: Take the slips of its parcels that are to pick
      operationId: printWave
      tags:
      - Waves
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: Only those that this wave has yet to print
        name: onlyNew
        in: query
        schema:
          type: boolean
      - description: A repeat with the same value is no reprint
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
                $ref: "#/components/schemas/Print"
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
        - warehouse
        - operator
  /waves/{id}/take-over:
    post:
      summary: Go on with a colleague's wave
      operationId: takeOverWave
      tags:
      - Waves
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
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Wave"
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
        - warehouse
        - operator
  /waves/{id}/waybills:
    post:
      summary: Order a waybill for each parcel that is to pick and has none
      operationId: orderWaveWaybills
      tags:
      - Waybills
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - description: The ETag of the version that was read
        name: If-Match
        in: header
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WaybillRequest"
        required: false
      responses:
        "200":
          description: None is under way
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WaveWaybills"
        "202":
          description: Some are under way
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WaveWaybills"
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
        - warehouse
        - operator
    get:
      summary: Read the waybills of a wave's parcels
      operationId: getWaveWaybills
      tags:
      - Waybills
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
                $ref: "#/components/schemas/WaveWaybills"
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
        - warehouse
        - operator
  /waybill-account:
    put:
      summary: Enter or change the account; its carriers stay
      operationId: saveWaybillAccount
      tags:
      - Waybills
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
              $ref: "#/components/schemas/WaybillAccountRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WaybillAccount"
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
    delete:
      summary: Order no more waybills; open ones can still be voided
      operationId: removeWaybillAccount
      tags:
      - Waybills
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
    get:
      summary: "Read the account, without its secrets"
      operationId: getWaybillAccount
      tags:
      - Waybills
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WaybillAccount"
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
  /waybill-account/carriers/{carrier}:
    put:
      summary: Set a carrier up for waybills
      operationId: saveCarrierAccount
      tags:
      - Waybills
      parameters:
      - name: carrier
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
              $ref: "#/components/schemas/CarrierAccountRequest"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WaybillAccount"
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
    delete:
      summary: Order no more waybills from a carrier
      operationId: removeCarrierAccount
      tags:
      - Waybills
      parameters:
      - name: carrier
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
        - operator
  /waybill-account/test:
    post:
      summary: Ask the provider whether it accepts the account. Orders nothing
      operationId: testWaybillAccount
      tags:
      - Waybills
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WaybillAccountTest"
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
  /waybills:
    get:
      summary: "List waybills, oldest first"
      operationId: listWaybills
      tags:
      - Waybills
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
      - name: state
        in: query
        schema:
          $ref: "#/components/schemas/WaybillState"
        required: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageWaybillView"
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
        - warehouse
        - operator
  /waybills/{id}:
    get:
      summary: Read a waybill
      operationId: getWaybill
      tags:
      - Waybills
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
                $ref: "#/components/schemas/Waybill"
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
        - warehouse
        - operator
  /waybills/{id}/label:
    get:
      summary: The label to print
      operationId: getLabel
      tags:
      - Waybills
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: As the provider made it
          content:
            image/png:
              schema:
                type: string
                format: binary
            image/jpeg:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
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
        - warehouse
        - operator
  /waybills/{id}/void:
    post:
      summary: "Void a live waybill, as for a change of carrier"
      operationId: voidWaybill
      tags:
      - Waybills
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
        "200":
          description: The provider has agreed
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Waybill"
        "202":
          description: "Its label gives STOP, and the provider is being asked"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Waybill"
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
        - warehouse
        - operator
  /waybills/{id}/write-off:
    post:
      summary: "Stop asking: the provider has told you that it is void, or was never\
        \ issued"
      operationId: writeOffWaybill
      tags:
      - Waybills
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
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Waybill"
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
        - operator
servers:
- url: /
info:
  title: Sifang warehouse service
  version: 0.1.0
