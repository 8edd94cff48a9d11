package io.sifang.order.routing.rates;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.sifang.model.Region;
import io.sifang.order.routing.freight.DivisionCodes;
import io.sifang.order.routing.freight.Rate;
import io.sifang.support.web.input.Text;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** One lane of a rate card, as it was entered. {@link RateRules} says whether it is valid. */
@Schema(name = "Rate")
@JsonInclude(NON_NULL)
public record RateItem(
    @NotNull @Schema(description = "The warehouse that the parcel leaves") Region region,
    @Text(max = MAX_CARRIER_LENGTH)
        @Schema(description = "A code, a name, or any local courier", examples = "ZTO")
        String carrier,
    @Text(max = 6)
        @Schema(
            description =
                "CN for the mainland, or 2, 4 or 6 digits of a division code. The longest wins",
            examples = "33")
        String to,
    @Range(max = Rate.MAX_GRAMS)
        @Schema(description = "This and the next three are needed unless there are bands")
        @Nullable Integer firstGrams,
    @Range(max = Rate.MAX_FEN) @Schema(description = "More than 0") @Nullable Integer firstFen,
    @Range(min = 1, max = Rate.MAX_GRAMS) @Nullable Integer stepGrams,
    @Range(max = Rate.MAX_FEN) @Schema(description = "For each further step that is begun")
        @Nullable Integer stepFen,
    @Size(max = MAX_BANDS, message = "mustHaveUpToEntries")
        @Schema(
            description =
                "By rising weight. A heavier parcel pays by the steps, or without them is not taken")
        @Nullable List<@NotNull @Valid Band> bands,
    @NotNull @Range(max = Rate.MAX_DAYS) @Schema(description = "From the warehouse to the door")
        Integer days) {
  public static final int MAX_CARRIER_LENGTH = 64;
  public static final int MAX_BANDS = 50;

  /** One price for every weight up to and including this one. */
  @Schema(name = "WeightBand")
  public record Band(
      @NotNull @Range(min = 1, max = Rate.MAX_GRAMS) Integer upToGrams,
      @NotNull @Range(max = Rate.MAX_FEN) @Schema(description = "More than 0") Integer fen) {}

  public Card card() {
    return new Card(region, carrier);
  }

  /** As {@link #to}, with 330100 as 3301. */
  public String area() {
    return DivisionCodes.withoutPadding(to);
  }

  public List<Band> bandsOrNone() {
    return requireNonNullElse(bands, List.of());
  }

  /** Empty unless all four of its fields are given. */
  public Optional<Rate.Steps> steps() {
    return firstGrams == null || firstFen == null || stepGrams == null || stepFen == null
        ? Optional.empty()
        : Optional.of(new Rate.Steps(firstGrams, firstFen, stepGrams, stepFen));
  }

  /** For a valid item. The carrier is given, since all rates and rules must spell it alike. */
  Rate asRate(String spelling) {
    return new Rate(
        region,
        spelling,
        to,
        bandsOrNone().stream().map(band -> new Rate.Band(band.upToGrams, band.fen)).toList(),
        steps().orElse(null),
        days);
  }
}
