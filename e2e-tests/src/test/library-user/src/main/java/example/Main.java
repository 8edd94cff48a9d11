package example;

import io.sifang.address.AddressResolver;
import io.sifang.address.Resolution;
import io.sifang.model.BrokerNames;
import io.sifang.model.Region;

public class Main {
  public static void main(String[] args) {
    var placed = (Resolution.Placed) AddressResolver.load().resolve("杭州市西湖区文三路90号");
    System.out.println(placed.place().divisionCode() + " " + BrokerNames.queueOf(new Region("east")));
  }
}
