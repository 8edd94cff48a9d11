package io.sifang.e2e.support;

import static io.sifang.e2e.support.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A shop's server for webhooks, on loopback. */
public final class Receiver implements AutoCloseable {
  public record Request(Headers headers, String body) {}

  private final List<Request> accepted = new CopyOnWriteArrayList<>();
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
  private volatile boolean failing;

  public Receiver() throws IOException {
    server.createContext(
        "/",
        exchange -> {
          String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
          boolean accepts = !failing;
          if (accepts) {
            accepted.add(new Request(exchange.getRequestHeaders(), body));
          }
          exchange.sendResponseHeaders(accepts ? 204 : 500, -1);
          exchange.close();
        });
    server.start();
  }

  public String url() {
    return "http://localhost:" + server.getAddress().getPort() + "/sifang";
  }

  public void setFailing(boolean failing) {
    this.failing = failing;
  }

  public List<Request> accepted() {
    return accepted;
  }

  public Request awaitFirst() {
    return eventually().until(this::accepted, all -> !all.isEmpty()).get(0);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
