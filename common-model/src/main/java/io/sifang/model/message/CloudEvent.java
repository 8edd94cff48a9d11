package io.sifang.model.message;

import java.time.Instant;

/** A CloudEvents 1.0 document in the structured JSON format. */
public record CloudEvent<T>(
    String specversion,
    String id,
    String source,
    String type,
    String subject,
    Instant time,
    String datacontenttype,
    T data) {

  public static final String MEDIA_TYPE = "application/cloudevents+json";

  public static <T> CloudEvent<T> of(
      String id, String source, String type, String subject, Instant time, T data) {
    return new CloudEvent<>("1.0", id, source, type, subject, time, "application/json", data);
  }
}
