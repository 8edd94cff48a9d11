package io.sifang.order;

import static io.sifang.testing.RealServers.asOperator;
import static io.sifang.testing.RealServers.asShop;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.sifang.model.Item;
import io.sifang.order.routing.Fixtures;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The body of {@code POST /orders}: complete and with its own reference, until it is changed. */
public record ApiOrder(String reference, String phone, String address, List<Item> items) {
  public static ApiOrder anOrder() {
    return new ApiOrder(unique("R"), "13800000000", Fixtures.HANGZHOU, List.of(new Item("CUP", 1)));
  }

  /** A name that no other test uses. */
  public static String unique(String prefix) {
    return prefix + "-" + UUID.randomUUID();
  }

  public ApiOrder withReference(String other) {
    return new ApiOrder(other, phone, address, items);
  }

  public ApiOrder withPhone(String other) {
    return new ApiOrder(reference, other, address, items);
  }

  public ApiOrder to(String other) {
    return new ApiOrder(reference, phone, other, items);
  }

  public ApiOrder of(Item... others) {
    return new ApiOrder(reference, phone, address, List.of(others));
  }

  public Response sendAs(RequestSpecification caller) {
    return caller
        .body(
            Map.of(
                "reference",
                reference,
                "recipient",
                Map.of("name", "张*", "phone", phone),
                "address",
                Map.of("text", address),
                "items",
                items))
        .post("/orders");
  }

  public JsonPath placeAs(RequestSpecification caller) {
    return sendAs(caller).then().statusCode(201).extract().jsonPath();
  }

  public JsonPath place() {
    return placeAs(asShop("tea"));
  }

  public static JsonPath read(JsonPath order) {
    return asOperator().get(pathOf(order)).then().statusCode(200).extract().jsonPath();
  }

  public static String pathOf(JsonPath order) {
    return "/orders/" + order.getString("id");
  }

  /** The reason of its hold, or else its status. */
  public static String stateOf(JsonPath order) {
    return order.getString(order.get("hold") == null ? "status" : "hold.reason");
  }
}
