package io.sifang.address.mentions;

import io.sifang.address.gazetteer.Sense;
import java.util.List;

/** A stretch of the text that spells a name. */
record Match(int start, int end, List<Sense> senses, boolean suffixed) {}
