package io.sifang.warehouse.picking;

import static io.sifang.testing.RealServers.asWarehouse;
import static io.sifang.testing.SampleMessages.plainRequest;

import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import io.sifang.model.Address;
import io.sifang.model.Item;
import io.sifang.model.Priority;
import io.sifang.model.Recipient;
import io.sifang.model.message.HoldRequested;
import io.sifang.model.message.ParcelHold;
import io.sifang.model.message.Request;
import io.sifang.model.message.ShipmentDetails;
import io.sifang.model.message.ShipmentRequested;
import io.sifang.support.time.Ids;
import io.sifang.warehouse.InTheWarehouse;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each test has a shop of its own, so that its waves get no other test's parcels. */
public abstract class OnTheFloor extends InTheWarehouse {
  protected final String shop = "shop-" + UUID.randomUUID();

  @Inject Ids ids;

  /** Younger than every parcel before it. It has yet to be received. */
  protected ShipmentRequested parcel(Item... items) {
    UUID id = ids.next();
    return plainRequest(
        id,
        UUID.randomUUID(),
        shop,
        "Ref-" + id,
        EAST,
        EAST,
        new Recipient("张三", "13800000000"),
        Address.of("浙江省杭州市西湖区文三路90号"),
        List.of(items),
        List.of());
  }

  protected List<ShipmentRequested> waiting(int parcels) {
    List<ShipmentRequested> all =
        Stream.generate(() -> parcel(new Item(tea, 1))).limit(parcels).toList();
    receive(all.toArray(Request[]::new));
    return all;
  }

  protected static ShipmentDetails due(@Nullable Priority priority, @Nullable Instant shipBy) {
    return new ShipmentDetails(null, null, shipBy, priority, null, null, null);
  }

  protected static HoldRequested hold(ShipmentRequested parcel, int number, boolean held) {
    return new HoldRequested(parcel, new ParcelHold(number, held, null));
  }

  protected static RequestSpecification asPacker() {
    return asWarehouse("east");
  }

  protected ValidatableResponse claim(RequestSpecification caller, int limit) {
    return caller.body(Map.of("limit", limit, "shop", shop)).post("/waves").then();
  }

  protected JsonPath claim(int limit) {
    return claim(asPacker(), limit).statusCode(201).extract().jsonPath();
  }

  /** Its path in the API. */
  protected String wave(int limit) {
    return "/waves/" + claim(limit).getString("id");
  }

  protected static JsonPath get(String path) {
    return asPacker().get(path).then().statusCode(200).extract().jsonPath();
  }

  protected static List<String> idsOf(ShipmentRequested... parcels) {
    return idsOf(List.of(parcels));
  }

  protected static List<String> idsOf(List<ShipmentRequested> parcels) {
    return parcels.stream().map(parcel -> parcel.shipmentId().toString()).toList();
  }
}
