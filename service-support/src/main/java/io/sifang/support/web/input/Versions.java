package io.sifang.support.web.input;

import io.quarkiverse.resteasy.problem.HttpProblem;
import io.sifang.support.text.Phrase;
import io.sifang.support.web.problems.Problems;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response.Status;
import java.util.Arrays;
import java.util.function.LongPredicate;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A resource's version as an ETag, and If-Match against it. */
public final class Versions {
  private Versions() {}

  public static String etag(long version) {
    return "\"" + version + "\"";
  }

  /** A 200 with the body, and its version as the ETag. */
  public static <T> RestResponse<T> tagged(T body, long version) {
    return RestResponse.ResponseBuilder.ok(body).header(HttpHeaders.ETAG, etag(version)).build();
  }

  /**
   * The versions that an If-Match allows; without the header, all. Takes the tag with or without
   * its quotes, and weak too: a proxy that compresses weakens it.
   */
  public static LongPredicate expectedBy(@Nullable String ifMatch) {
    return version ->
        ifMatch == null
            || Arrays.stream(ifMatch.split(",", -1))
                .map(tag -> tag.strip().replaceFirst("^W/", "").replace("\"", ""))
                .anyMatch(tag -> tag.equals("*") || tag.equals(String.valueOf(version)));
  }

  public static void requireMatch(String ifMatch, long version) {
    if (!expectedBy(ifMatch).test(version)) {
      throw stale(version);
    }
  }

  /** The 412 for a resource that is now at this version. */
  public static HttpProblem stale(long version) {
    return Problems.of(Status.PRECONDITION_FAILED, Phrase.of(m -> m.staleVersion(version)));
  }
}
