package io.sifang.order.addresses;

import io.sifang.address.PastedLine;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A pasted line as the API shows it. */
@Schema(description = "A part that cannot be told for sure is null, and stays in the address")
public record SplitLine(
    @Schema(examples = "张三") @Nullable String name,
    @Schema(description = "With its extension, if it has one", examples = "13800000000")
        @Nullable String phone,
    @Schema(description = "Whatever is left of the line", examples = "浙江省杭州市西湖区文三路90号")
        String address,
    @Nullable String postalCode) {

  public static SplitLine of(PastedLine line) {
    return new SplitLine(line.name(), line.phone(), line.address(), line.postalCode());
  }

  /** Says nothing, so that a recipient cannot reach a log by accident. */
  @Override
  public String toString() {
    return "SplitLine[…]";
  }
}
