package io.sifang.order.routing;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.sifang.model.Region;
import io.sifang.order.routing.freight.DivisionCodes;
import io.sifang.support.web.input.Text;
import jakarta.validation.constraints.NotNull;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Gives a region what matches: a country, a division-code prefix, or a postal-code prefix. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Zone(
    @Text(max = 2, required = false)
        @Schema(description = "ISO 3166-1 alpha-2. With postalCode, whose codes are meant.")
        @Nullable String country,
    @Text(max = 6, required = false) @Schema(description = "2, 4 or 6 digits of GB/T 2260")
        @Nullable String division,
    @Text(max = 10, required = false) @Nullable String postalCode,
    @NotNull Region region) {

  static final String MAINLAND = "CN";

  public static Zone ofDivision(String prefix, Region region) {
    return new Zone(null, prefix, null, region);
  }

  /** Equal for two zones that match the same addresses, such as 3301 and 330100. */
  public String match() {
    if (division != null) {
      return matchOfDivision(DivisionCodes.withoutPadding(division));
    }
    return matchOfPostalCode(
        country == null ? MAINLAND : country, postalCode == null ? "" : postalCode);
  }

  /** A division excludes a country and a postal code, and one of the three is needed. */
  public boolean hasOneKindOfMatch() {
    return (division == null) != (country == null && postalCode == null);
  }

  static String matchOfDivision(String prefix) {
    return "division " + prefix;
  }

  /** The empty prefix is the whole country. */
  static String matchOfPostalCode(String country, String prefix) {
    return country + " " + prefix;
  }
}
