package io.sifang.support.tables;

import java.util.Iterator;

/** A header and the rows below it, which can be read once. Empty rows are left out. */
public record Table(Header header, Iterator<Row> rows) {}
