-- The numbers of each order whose phone is anything but one mobile number: a landline, a number
-- with an extension, or several. Such an order has the phone_key -1. The next migration fills it.
CREATE TABLE order_phones (
    order_id        uuid    NOT NULL,
    -- A landline has a second row without its area code.
    lacks_area_code boolean NOT NULL,
    number          text    COLLATE "C" NOT NULL,
    extension       text    NOT NULL
);

CREATE INDEX order_phones_by_number ON order_phones (number);
