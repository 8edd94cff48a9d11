package io.sifang.address.readings;

import io.sifang.address.gazetteer.NameForm;
import io.sifang.address.mentions.Mention;
import io.sifang.address.mentions.ScannedAddress;
import io.sifang.address.text.Text;

/** An address that starts at a town or village may spell a far-off place by accident. */
final class Villages {
  private Villages() {}

  /** Whether this name, which nothing confirms, is only a piece of a town's or a village's. */
  static boolean contain(Link link, ScannedAddress scanned) {
    return !link.mention().isDeclared()
        && (isHeadOfVillage(link.mention(), scanned.text()) || beginsInTown(link, scanned));
  }

  /** 源泉镇村, 西城区社区 and 祁县营村 lie far from 源泉镇, 西城区 and 祁县. */
  private static boolean isHeadOfVillage(Mention mention, Text text) {
    int end = mention.end();
    boolean shortCounty = mention.length() == 2 && text.at(end - 1) == '县';
    return endsVillage(text, end)
        || (shortCounty && !text.isPhraseEdge(end) && endsVillage(text, end + 1));
  }

  /** Not so in 村头村 or 社区卫生院, which are in the place before them. */
  private static boolean endsVillage(Text text, int at) {
    if (text.isPhraseEdge(at)) {
      return false;
    }
    return text.at(at) == '村'
        ? "头尾前后心镇".indexOf(text.at(at + 1)) < 0
        : text.at(at) == '社' && text.at(at + 1) == '区' && "卫医服".indexOf(text.at(at + 2)) < 0;
  }

  /** The 镇江 of 龙门镇江滨路. */
  private static boolean beginsInTown(Link link, ScannedAddress scanned) {
    Mention mention = link.mention();
    for (Mention town : scanned.mentions()) {
      if (town.opens()
          && town.start() < mention.start()
          && town.overlaps(mention)
          && town.senses().get(0).form() == NameForm.LOCAL) {
        return link.form() != NameForm.FULL;
      }
    }
    return false;
  }
}
