package io.sifang.benchmark.throughput.load;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Whole HTTP requests, rendered beforehand from a fixed seed. Sending one costs a copy and a few
 * digits: its own reference, phone and house number.
 */
public final class OrderRequests {
  private static final int TEMPLATES = 8_192;
  private static final String REFERENCE = "############";
  private static final String PHONE = "@@@@@@@@@";
  private static final String HOUSE = "^^^";
  private static final List<String> NAMES = List.of("张三", "李四", "王小明", "赵丽", "欧阳娜");
  private static final String BODY =
      """
      {"reference":"%s-%s","recipient":{"name":"%s","phone":"13%s"},\
      "address":{"text":"%s%s%s号"},"items":[%s]}""";
  private static final String HEAD =
      """
      POST /orders HTTP/1.1\r
      Host: %s\r
      Authorization: Bearer %s\r
      Content-Type: application/json\r
      Content-Length: %d\r
      \r
      """;

  private record Template(ByteBuffer bytes, int reference, int phone, int house) {}

  private final Random random = new Random(1);
  private final List<Template> templates = new ArrayList<>();
  private final ByteBuffer request = ByteBuffer.allocateDirect(2_048);
  private final URI url;
  private long count;

  public OrderRequests(URI url, String key, Catalogue catalogue) {
    this.url = url;
    for (int i = 0; i < TEMPLATES; i++) {
      String body = body(catalogue, i % 2 == 0);
      String head = HEAD.formatted(url.getAuthority(), key, body.getBytes(UTF_8).length);
      byte[] bytes = (head + body).getBytes(UTF_8);
      String byByte = new String(bytes, US_ASCII);
      templates.add(
          new Template(
              ByteBuffer.wrap(bytes),
              byByte.indexOf(REFERENCE),
              byByte.indexOf(PHONE),
              byByte.indexOf(HOUSE)));
    }
  }

  InetSocketAddress address() {
    return new InetSocketAddress(url.getHost(), url.getPort());
  }

  /** Good until the next call. */
  ByteBuffer next() {
    Template template = templates.get((int) (count % TEMPLATES));
    request.clear().put(template.bytes().rewind()).flip();
    write(count++, template.reference(), REFERENCE.length());
    write(random.nextInt(1_000_000_000), template.phone(), PHONE.length());
    write(random.nextInt(100, 1_000), template.house(), HOUSE.length());
    return request;
  }

  private void write(long number, int offset, int digits) {
    long rest = number;
    for (int i = offset + digits - 1; i >= offset; i--, rest /= 10) {
      request.put(i, (byte) ('0' + rest % 10));
    }
  }

  private String body(Catalogue catalogue, boolean hot) {
    String items =
        IntStream.range(0, random.nextInt(1, 4))
            .map(line -> hot && line == 0 ? 0 : random.nextInt(1, Catalogue.SIZE))
            .mapToObj(catalogue::sku)
            .map(sku -> "{\"sku\":\"%s\",\"quantity\":%d}".formatted(sku, random.nextInt(1, 4)))
            .collect(joining(","));
    return BODY.formatted(
        catalogue.name().charAt(0),
        REFERENCE,
        any(NAMES),
        PHONE,
        any(Addresses.COUNTIES),
        any(Addresses.STREETS),
        HOUSE,
        items);
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
