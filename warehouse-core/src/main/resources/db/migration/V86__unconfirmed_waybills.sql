-- It was being ordered when the backup was taken, so the lost history may have issued and voided it.
ALTER TABLE waybills ADD from_backup boolean NOT NULL DEFAULT false;

DROP INDEX waybills_one_for_a_parcel;
CREATE UNIQUE INDEX waybills_one_for_a_parcel ON waybills (shipment_id)
    WHERE state IN ('ORDERING', 'UNSETTLED', 'UNCONFIRMED', 'LIVE', 'USED');
