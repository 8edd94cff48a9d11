package io.sifang.chaos.traffic;

import com.fasterxml.jackson.databind.JsonNode;

/** A service's final word on a call: neither a 503 nor a silence. */
record Reply(int status, JsonNode body) {
  boolean isYes() {
    return status / 100 == 2;
  }
}
