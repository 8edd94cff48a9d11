package io.sifang.address.text;

/** The kinds of everyday word that tell how a name beside them is meant. See cues.tsv. */
public enum Cue {
  PROVINCE_SUFFIX,
  CITY_SUFFIX,
  PREFECTURE_SUFFIX,
  COUNTY_SUFFIX,
  TOWN_SUFFIX,
  /** May stand between a name and its suffix: 壮族, "autonomous". */
  SUFFIX_PART,
  /** Stands among the parts of an address and adds nothing: 中国, 市辖区. */
  FILLER,
  /** An address may begin after it: 地址, 寄到. */
  LEAD,
  STREET,
  /** Ends the name of a village, town or district. */
  SETTLEMENT,
  /** A part of a city that needs no name of its own: 开发区, 市区. */
  ZONE,
  BUILDING,
  /** Follows a person's name: 先生. */
  PERSON,
  /** Sold everywhere under the name of its home town: 小吃, 拉面. */
  TRADE,
  COMPANY,
  INSTITUTION,
  /** An outpost of a firm from elsewhere: 分公司. */
  BRANCH,
  /** Extends a street's name without making it another: the 东 of 南京东路, the 山 of 五台山路. */
  QUALIFIER,
  /** Looks like other cues but is an ordinary word: the 中山 of 南京中山路. */
  PLAIN,
  /** A district somewhere, and in any county town the word for a part of it: 东城区. */
  QUARTER,
  /** Stands where a part of the address is missing: 无, 不详. */
  PLACEHOLDER,
  /** Ends the name of a township or anything larger, whether or not the gazetteer knows it. */
  AREA,
  SURNAME;

  @SuppressWarnings("EnumOrdinal") // The bits never leave memory.
  int bit() {
    return 1 << ordinal();
  }
}
