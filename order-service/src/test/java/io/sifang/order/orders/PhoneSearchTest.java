package io.sifang.order.orders;

import static io.sifang.order.ApiOrder.anOrder;
import static io.sifang.testing.RealServers.asShop;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.sifang.testing.RealServers;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@QuarkusTestResource(RealServers.class)
class PhoneSearchTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          18401391234-5678          | 18401391234;18401391234转5678;+86 184 0139 1234 | 13912345678;18401391234-9999
          0571-88886666-123         | 88886666;057188886666;+86 571 8888 6666;88886666转123 | 021-88886666;86666123;7188886666
          +86 139-0000-4321         | 13900004321;１３９００００４３２１ | 00004321
          13700001111/010-66668888  | 13700001111;66668888 | 11101066668888
          +81 90-1234-5678          | +819012345678;090-1234-5678 | 19012345678
          137****0002               | 137****0002 | 13700000002;abc
          """)
  void aPhoneIsFoundByItsNumber(String phone, String hits, String misses) {
    String id = anOrder().withPhone(phone).place().getString("id");

    assertThat(hits.split(";", -1)).allMatch(typed -> found(typed).contains(id));
    assertThat(misses.split(";", -1)).noneMatch(typed -> found(typed).contains(id));
  }

  private static List<String> found(String phone) {
    return asShop("tea").queryParam("phone", phone).get("/orders").path("items.id");
  }
}
