package io.sifang.order.addresses;

import static io.sifang.testing.RealServers.asShop;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AddressResourceTest {
  @Test
  void aLineIsSplitIntoItsParts() {
    assertThat(split("北京朝阳望京街1号、李园园、18400001234转5678").as(SplitLine.class))
        .isEqualTo(new SplitLine("李园园", "18400001234转5678", "北京朝阳望京街1号", null));
  }

  @Test
  void aLineThatIsEmptyOrTooLongIsRefused() {
    assertThat(split(" ").statusCode()).isEqualTo(422);
    assertThat(split("路".repeat(1001)).statusCode()).isEqualTo(422);
  }

  private static Response split(String text) {
    return asShop("tea").body(Map.of("text", text)).post("/addresses/split");
  }
}
