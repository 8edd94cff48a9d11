package io.sifang.chaos.traffic;

import org.jspecify.annotations.Nullable;

/** A request to whichever process of a service takes it. */
record Call(String service, String method, String path, @Nullable Object body) {}
